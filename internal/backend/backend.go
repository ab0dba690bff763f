// Package backend opens a renderer by name, and decides what "auto" means.
package backend

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unsafe"

	"example.com/glview/cpu"
	"example.com/glview/cpuref"
	"example.com/glview/gl"
	"example.com/glview/internal/conformance"
	"example.com/glview/scene"
)

// Options say which backend to open.
type Options struct {
	Name    string // empty is auto
	Device  int    // a GL device's number; 0 is the best
	Threads int    // for cpu; 0 is every core
	Work    int64  // for auto: the pixels that the job's layers cover, over all frames

	// Context, if set, finds the functions of the caller's current OpenGL
	// context, in which a GL backend then draws.
	Context func(name string) unsafe.Pointer
}

// A Backend is an open renderer.
type Backend struct {
	scene.Renderer
	Name           string // never auto or gl
	Device, Driver string
	Software       bool   // it is OpenGL, but runs on the processor
	Reason         string // why auto took it
}

// Tested returns the backends that are checked against ref.
func Tested() []string { return []string{"cpu", "gl-fragment", "gl-compute"} }

// Open opens a backend. One that is asked for by name never falls back.
func Open(opts Options) (*Backend, error) {
	switch name := strings.ToLower(opts.Name); name {
	case "", "auto":
		return auto(opts)
	case "ref":
		return &Backend{Renderer: cpuref.New(), Name: name, Device: "plain Go", Driver: runtime.Version()}, nil
	case "cpu":
		r, err := cpu.New(cpu.Options{Threads: opts.Threads})
		if err != nil {
			return nil, err
		}
		return &Backend{Renderer: r, Name: name, Device: r.Device(), Driver: runtime.Version()}, nil
	case "gl":
		return openGL(gl.Best, opts)
	case "gl-fragment":
		return openGL(gl.Fragment, opts)
	case "gl-compute":
		return openGL(gl.Compute, opts)
	}
	return nil, fmt.Errorf("there is no backend %q: use auto, gl, gl-fragment, gl-compute, cpu or ref", opts.Name)
}

func openGL(pipeline gl.Pipeline, opts Options) (*Backend, error) {
	open := gl.New
	if opts.Context != nil {
		open = func(o gl.Options) (*gl.Renderer, error) { return gl.NewInContext(opts.Context, o) }
	}
	r, err := open(gl.Options{Pipeline: pipeline, Device: max(opts.Device, 0)})
	if err != nil {
		return nil, err
	}
	d, name := r.Device(), "gl-fragment"
	if r.Pipeline() == gl.Compute {
		name = "gl-compute"
	}
	return &Backend{Renderer: r, Name: name, Device: d.Name, Driver: d.Driver, Software: d.Software()}, nil
}

// gpuWork is the least job for which auto tries a GPU. The cpu backend draws
// about this many pixels in the second that a context, its shaders and the
// self-test can take.
const gpuWork = 20_000_000_000

func auto(opts Options) (*Backend, error) {
	if opts.Device > 0 {
		return openGL(gl.Best, opts) // naming a device asks for OpenGL
	}
	whyNot := errors.New("the job is too small to repay a GPU's start-up")
	if opts.Work >= gpuWork {
		var b *Backend
		if b, whyNot = TrustedGPU(opts); whyNot == nil {
			b.Reason = "it is a hardware GPU, and passes the self-test"
			return b, nil
		}
	}
	opts.Name = "cpu"
	b, err := Open(opts)
	if err == nil {
		b.Reason = whyNot.Error()
	}
	return b, err
}

// TrustedGPU opens OpenGL if it is hardware and passes the self-test.
func TrustedGPU(opts Options) (*Backend, error) {
	b, err := openGL(gl.Best, opts)
	if err != nil {
		return nil, err
	}
	if b.Software {
		err = fmt.Errorf("%s is a software renderer, slower than cpu", b.Device)
	} else {
		err = selfTest(b)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func selfTest(b *Backend) error {
	failures, err := conformance.Check(conformance.SelfTest(), []scene.Renderer{b})
	if err == nil && failures[0] != nil {
		return fmt.Errorf("%s fails the self-test: %v", b.Device, failures[0].Difference)
	}
	return err
}
