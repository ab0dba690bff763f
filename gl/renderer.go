//go:build cgo

package gl

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A host is where a context is current: a thread of our own, or the caller's.
type host interface {
	Do(call func() error) error
	Stop()
}

// A Renderer implements [scene.Renderer].
type Renderer struct {
	host     host
	device   Device
	pipeline Pipeline
	limits   Limits

	tuning, stackTuning Tuning

	planner        *plan.Planner
	graph          *texture.Graph
	pool           pool
	records, lists store
	buffers        [bindingsUsed]storageBuffer
	programs       map[variant]*program
	compiler       compiler
	stacksSeen     map[stack]bool
	vertices       uint32 // empty, but a core context must have one bound
	before         panel  // what a fragment pass reads of its own target
	batch          batch

	spare   []sparePanel
	passing []passing // made for the passes that are under way
	frame   int
	unsent  int   // samples that the driver may not have submitted
	err     error // the first in this frame
	traffic int   // bytes of texels and records that have crossed the bus
}

// New opens a device, with no window or display server, and returns a
// Renderer, which must be closed.
func New(opts Options) (*Renderer, error) {
	t, device, err := openDevice(opts.Device)
	if err != nil {
		return nil, err
	}
	r, err := newRenderer(t, device, opts)
	if err == nil {
		r.compiler = compiler{open: t.Share}
	}
	return r, err
}

func newRenderer(h host, device Device, opts Options) (*Renderer, error) {
	r := &Renderer{host: h, device: device, compiler: compiler{background: opts.Background}}
	r.graph = texture.NewGraph(func(storage any) { r.release(storage.(*surface)) })
	if err := r.do(func() error { return r.setUp(opts) }); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *Renderer) setUp(opts Options) error {
	if err := opts.Tuning.Check(); err != nil {
		return err
	}
	switch r.pipeline = opts.Pipeline; {
	case r.pipeline == Compute && !r.device.HasCompute:
		return fmt.Errorf("compute shaders need OpenGL 4.3, but %s has %s: use the fragment backend", r.device.Name, r.device.Driver)
	case r.pipeline == Best && r.device.HasCompute:
		r.pipeline = Compute
	case r.pipeline != Compute:
		r.pipeline = Fragment
	}
	r.limits = r.device.Limits.Lowered(opts.Limits)
	r.pool.store = r.newStore(poolUnit, 1)
	r.pool.empty()
	r.records, r.lists = r.newStore(recordsUnit, 4), r.newStore(listsUnit, 1)
	r.planner = plan.NewPlanner(r.graph)
	r.tuning, r.stackTuning = opts.Tuning.orUsual(r.device), opts.Tuning.forStack(r.device)
	r.programs, r.stacksSeen = map[variant]*program{}, map[stack]bool{}
	gl.GenVertexArrays(1, &r.vertices)
	return nil
}

// Device returns the device in use.
func (r *Renderer) Device() Device { return r.device }

// Pipeline returns the pipeline in use: [Fragment] or [Compute].
func (r *Renderer) Pipeline() Pipeline { return r.pipeline }

func (r *Renderer) compositeEntry() entry {
	if r.pipeline == Compute {
		return computeEntry
	}
	return fragmentEntry
}

// do runs a call with the context current, and reports what OpenGL made of it.
func (r *Renderer) do(call func() error) error {
	if r.host == nil {
		return errors.New("the renderer is closed")
	}
	return r.host.Do(func() error { return cmp.Or(call(), glcontext.Err()) })
}

// endFrame frees what has been idle, and returns the frame's first failure.
func (r *Renderer) endFrame() error {
	const spareFrames = 8
	err := cmp.Or(r.err, glcontext.Err())
	if r.err = nil; err != nil { // textures may be half made
		r.graph.Clear()
		r.pool.empty()
	}
	r.planner.EndFrame()
	r.frame++
	r.freeSpare(r.frame - spareFrames)
	return err
}

// NewCanvas implements [scene.Renderer].
func (r *Renderer) NewCanvas(size image.Point) (scene.Canvas, error) {
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	c := &canvas{renderer: r, size: size, surface: new(surface)}
	if err := r.do(c.allocate); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close implements [scene.Renderer].
func (r *Renderer) Close() {
	if r.host != nil {
		_ = r.host.Do(r.free)
		r.host.Stop()
	}
	*r = Renderer{}
}

func (r *Renderer) free() error {
	_ = r.awaitCompiler()
	r.compiler.stop()
	for _, p := range r.programs {
		p.Delete()
	}
	r.pool.free()
	r.records.free()
	r.lists.free()
	for i := range r.buffers {
		r.buffers[i].free()
	}
	r.before.free()
	r.graph.Clear()
	r.freeSpare(r.frame + 1)
	gl.DeleteVertexArrays(1, &r.vertices)
	return nil
}
