// Package backend opens a renderer by name, and decides what "auto" means.
package backend

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"example.com/glview/cpu"
	"example.com/glview/cpuref"
	"example.com/glview/gl"
	"example.com/glview/internal/check/baseline"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/scene"
)

// Options say which backend to open.
type Options struct {
	Name    string // empty is auto
	Device  int    // a GL device's number; 0 is the best
	Threads int    // for cpu; 0 is every core
	Work    int64  // for auto: the work that a GPU would take over, in pixels of plain layers

	Kernels string    // for cpu: an instruction set; empty is the fastest
	Tuning  gl.Tuning // for gl
	Inexact bool      // the baseline may be named

	// Timeout, if set, is how long the backend may take over any one call.
	// It cannot be used with Context.
	Timeout time.Duration

	// Context, if set, finds the functions of the caller's current OpenGL
	// context, in which a GL backend then draws.
	Context    func(name string) unsafe.Pointer
	Background gl.Background // for Context
}

// A Backend is an open renderer.
type Backend struct {
	scene.Renderer
	Name           string // never auto or gl
	Device, Driver string
	Software       bool   // it is OpenGL, but runs on the processor
	Reason         string // why auto took it
	Inexact        bool   // it is the baseline, whose pixels are only close
	Card           *Card  // nil unless it is OpenGL

	threads int // for cpu
	watch   *watchdog
}

// Label names the backend and, for OpenGL, its device.
func (b *Backend) Label() string {
	if b.Card == nil {
		return b.Name
	}
	return fmt.Sprintf("%s on device %d", b.Name, b.Card.Number)
}

// Baseline names the usual way of drawing with OpenGL, which glview is timed against.
const Baseline = "baseline"

// Tested returns the backends that are checked against ref.
func Tested() []string { return []string{"cpu", "gl-fragment", "gl-compute"} }

// Open opens a backend. One that is asked for by name never falls back.
func Open(opts Options) (*Backend, error) {
	opening := watchdog{task: "opening " + cmp.Or(opts.Name, "auto"), limit: opts.Timeout}
	if opts.Device > 0 {
		opening.task += fmt.Sprintf(" on device %d", opts.Device)
	}
	b, err := await(&opening, func() (*Backend, error) { return openNamed(opts) })
	if err == nil && opts.Timeout > 0 {
		b.Watch(opts.Timeout)
	}
	return b, err
}

func openNamed(opts Options) (*Backend, error) {
	switch name := strings.ToLower(opts.Name); name {
	case "", "auto":
		return auto(opts)
	case "ref":
		return &Backend{Renderer: cpuref.New(), Name: name, Device: "plain Go", Driver: runtime.Version()}, nil
	case "cpu":
		r, err := cpu.New(cpu.Options{Threads: opts.Threads, Instructions: opts.Kernels})
		if err != nil {
			return nil, err
		}
		return &Backend{Renderer: r, Name: name, Device: r.Device(), Driver: runtime.Version(), threads: opts.Threads}, nil
	case "gl":
		return openGL(gl.Best, opts)
	case "gl-fragment":
		return openGL(gl.Fragment, opts)
	case "gl-compute":
		return openGL(gl.Compute, opts)
	case Baseline:
		return openBaseline(opts)
	}
	return nil, fmt.Errorf("there is no backend %q: use auto, gl, gl-fragment, gl-compute, cpu or ref", opts.Name)
}

func openGL(pipeline gl.Pipeline, opts Options) (*Backend, error) {
	open := gl.New
	if opts.Context != nil {
		open = func(o gl.Options) (*gl.Renderer, error) { return gl.NewInContext(opts.Context, o) }
	}
	r, err := open(gl.Options{Pipeline: pipeline, Device: max(opts.Device, 0), Tuning: opts.Tuning, Background: opts.Background})
	if err != nil {
		return nil, err
	}
	name := "gl-fragment"
	if r.Pipeline() == gl.Compute {
		name = "gl-compute"
	}
	return onCard(r, name, r.Device()), nil
}

func openBaseline(opts Options) (*Backend, error) {
	if !opts.Inexact {
		return nil, errors.New("the baseline's pixels are not exact, so only 'glview bench' takes it: use gl")
	}
	// It is to run on the device that gl would choose.
	chooser, err := gl.New(gl.Options{Device: opts.Device})
	if err != nil {
		return nil, err
	}
	device := chooser.Device()
	chooser.Close()
	r, err := baseline.New(device.Number)
	if err != nil {
		return nil, err
	}
	b := onCard(r, Baseline, device)
	b.Inexact = true
	return b, nil
}

func onCard(r scene.Renderer, name string, d gl.Device) *Backend {
	card := &Card{Number: d.Number, Name: d.Name, Vendor: d.Vendor, Driver: d.Driver, Software: d.Software(), UUID: d.UUID, Node: d.Node}
	return &Backend{Renderer: r, Name: name, Device: d.Name, Driver: d.Driver, Software: card.Software, Card: card}
}

// GPUWork is the least job for which auto tries a GPU. The cpu backend draws
// about this many pixels in the second that a context, its shaders and the
// self-test can take.
const GPUWork = 20_000_000_000

func auto(opts Options) (*Backend, error) {
	if opts.Device > 0 {
		return openGL(gl.Best, opts) // naming a device asks for OpenGL
	}
	whyNot := errors.New("the job is too small to repay a GPU's start-up")
	if opts.Work >= GPUWork {
		var b *Backend
		if b, whyNot = TrustedGPU(opts); whyNot == nil {
			b.Reason = "it is a hardware GPU, and passes the self-test"
			return b, nil
		}
	}
	opts.Name = "cpu"
	b, err := openNamed(opts)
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
	for _, c := range conformance.SelfTests() {
		failures, err := conformance.Check(c, []scene.Renderer{b})
		if err != nil {
			return err
		}
		if failures[0] != nil {
			return fmt.Errorf("%s fails the self-test: %v", b.Device, failures[0].Difference)
		}
	}
	return nil
}

// DeviceNumbers lists the OpenGL devices, those that do not work included.
func (o Options) DeviceNumbers() ([]int, error) {
	devices, err := await(&watchdog{task: "listing the OpenGL devices", limit: o.Timeout}, gl.Devices)
	numbers := make([]int, len(devices))
	for i, d := range devices {
		numbers[i] = d.Number
	}
	return numbers, err
}
