// Package auto opens the renderer that will finish a job soonest: a hardware
// GPU that passes a self-test, or else the processor. Both give the same bytes.
//
// Built without cgo, it always takes the processor.
package auto

import (
	"cmp"
	"math"

	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// Options describe the job. The zero value suits a long one.
type Options struct {
	// Pixels estimates what the job draws: the area of its layers, over all
	// frames. A small job is done before a GPU could start, so it gets none.
	Pixels int64

	Threads int // for the processor; 0 is every core
}

// A Renderer is the one that was chosen.
type Renderer struct {
	scene.Renderer
	Name   string // "cpu", "gl-fragment" or "gl-compute"
	Device string
	Reason string // why it was chosen, for a log
}

// New opens a renderer. Close it when done.
func New(opts Options) (*Renderer, error) {
	b, err := backend.Open(backend.Options{Work: cmp.Or(opts.Pixels, math.MaxInt64), Threads: opts.Threads})
	if err != nil {
		return nil, err
	}
	return &Renderer{Renderer: b.Renderer, Name: b.Name, Device: b.Device, Reason: b.Reason}, nil
}
