//go:build cgo

package gl

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/plan"
	"example.com/glview/scene"
)

// A Renderer implements [scene.Renderer].
type Renderer struct {
	thread   *thread
	device   Device
	pipeline Pipeline
	limits   Limits

	planner        plan.Planner
	pool           pool
	records, lists store
	programs       map[variant]*program
	vertices       uint32 // empty, but a core context must have one bound
	before         panel  // what a fragment pass reads of its own target
	batch          batch
}

// New opens a device, with no window or display server, and returns a
// Renderer, which must be closed.
func New(opts Options) (*Renderer, error) {
	t, device, err := openDevice(opts.Device)
	if err != nil {
		return nil, err
	}
	r := &Renderer{thread: t, device: device}
	if err := t.do(func() error { return r.setUp(opts) }); err != nil {
		t.stop()
		return nil, err
	}
	return r, nil
}

func (r *Renderer) setUp(opts Options) error {
	switch r.pipeline = opts.Pipeline; {
	case r.pipeline == Compute && !r.device.HasCompute:
		return fmt.Errorf("compute shaders need OpenGL 4.3, but %s has %s: use the fragment backend", r.device.Name, r.device.Driver)
	case r.pipeline == Best && r.device.HasCompute:
		r.pipeline = Compute
	case r.pipeline != Compute:
		r.pipeline = Fragment
	}
	r.limits = r.device.Limits.Lowered(opts.Limits)
	r.pool.store = newStore(poolUnit, 1, r.limits)
	r.pool.empty()
	r.records, r.lists = newStore(recordsUnit, 4, r.limits), newStore(listsUnit, 1, r.limits)
	r.programs = map[variant]*program{}
	gl.GenVertexArrays(1, &r.vertices)
	return glError()
}

// Device returns the device in use.
func (r *Renderer) Device() Device { return r.device }

// Pipeline returns the pipeline in use: [Fragment] or [Compute].
func (r *Renderer) Pipeline() Pipeline { return r.pipeline }

// do runs a call with the context current, and reports what OpenGL made of it.
func (r *Renderer) do(call func() error) error {
	if r.thread == nil {
		return errors.New("the renderer is closed")
	}
	return r.thread.do(func() error { return cmp.Or(call(), glError()) })
}

// NewCanvas implements [scene.Renderer].
func (r *Renderer) NewCanvas(size image.Point) (scene.Canvas, error) {
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	c := &canvas{renderer: r, size: size}
	if err := r.do(c.allocate); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close implements [scene.Renderer].
func (r *Renderer) Close() {
	if r.thread != nil {
		r.thread.stop() // the context takes its objects with it
	}
	*r = Renderer{}
}
