// Package cpu is the fast processor renderer. It cuts the canvas into bands,
// which the cores share out, and runs all layers over a few rows while those
// are in cache. Once a scene's pictures are prepared, a frame allocates nothing.
package cpu

import (
	"cmp"
	"fmt"
	"image"
	"runtime"
	"slices"
	"strings"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// Options choose how a Renderer uses the processor. They never change a pixel.
type Options struct {
	Threads      int    // for all that Draw does, effects and keys included; 0 uses every core
	Instructions string // one of [InstructionSets]; empty takes the fastest
}

// A Renderer implements [scene.Renderer].
type Renderer struct {
	kernels  kernel.Set
	pool     *parallel.Pool
	painters []*painter // one for each worker
	host     *texture.Host
	planner  *plan.Planner
	sprites  spriteCache

	job job
}

// InstructionSets names the kernels that this processor can run, slowest first.
func InstructionSets() []string {
	var names []string
	for _, set := range kernel.Sets() {
		names = append(names, set.Name)
	}
	return names
}

// New returns a Renderer, which must be closed.
func New(opts Options) (*Renderer, error) {
	sets := kernel.Sets()
	chosen := len(sets) - 1
	if opts.Instructions != "" {
		chosen = slices.IndexFunc(sets, func(s kernel.Set) bool { return strings.EqualFold(s.Name, opts.Instructions) })
	}
	if chosen < 0 {
		return nil, fmt.Errorf("this processor has no %q kernels; it has %s", opts.Instructions, strings.Join(InstructionSets(), ", "))
	}
	if opts.Threads < 0 {
		return nil, fmt.Errorf("cannot use %d threads", opts.Threads)
	}
	// Workers wait by spinning, so more of them than cores would be slower.
	threads := min(cmp.Or(opts.Threads, runtime.GOMAXPROCS(0)), runtime.GOMAXPROCS(0))
	r := &Renderer{kernels: sets[chosen], pool: parallel.NewPool(threads)}
	r.host = texture.NewHost()
	r.host.Threads, r.host.Kernels = threads, r.kernels.Passes
	r.host.DrawGroup = func(f *scene.Frame, area image.Rectangle, dst raster.Grid) { r.draw(f, area, dst, nil, nil) }
	r.planner, r.job.Renderer = plan.NewPlanner(r.host.Graph), r
	// Plain Go is never held up by memory, so packing would not help it.
	r.sprites = spriteCache{kernels: &r.kernels, host: r.host, packs: chosen > 0, fogs: map[fogKey]bool{}, lastFogs: map[fogKey]bool{}}
	for range threads {
		r.painters = append(r.painters, &painter{job: &r.job})
	}
	return r, nil
}

// Device describes the kernels and threads in use.
func (r *Renderer) Device() string {
	if len(r.painters) == 1 {
		return r.kernels.Name + ", 1 thread"
	}
	return fmt.Sprintf("%s, %d threads", r.kernels.Name, len(r.painters))
}

// NewCanvas implements [scene.Renderer].
func (r *Renderer) NewCanvas(size image.Point) (scene.Canvas, error) {
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	img, pixels := raster.New(size)
	return &canvas{renderer: r, img: img, pixels: pixels}, nil
}

// Close implements [scene.Renderer].
func (r *Renderer) Close() {
	if r.pool != nil {
		r.pool.Close()
	}
	*r = Renderer{}
}
