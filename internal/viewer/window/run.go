//go:build cgo && !headless

package window

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sync/errgroup"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/windowing"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/viewer"
)

// Run shows a viewer until its user quits. It sets the viewer's Wake.
func Run(viewing viewer.Options, drawing backend.Options) error {
	return windowing.Do(func() error { return runHere(viewing, drawing) })
}

func runHere(viewing viewer.Options, drawing backend.Options) error {
	if err := windowing.Start(); err != nil {
		return fmt.Errorf("%w: check DISPLAY, or %s", err, useRender)
	}
	defer glfw.Terminate()
	var bell bell
	defer bell.silence()
	viewing.Wake = bell.ring

	// The scene loads while the driver does.
	l := &loop{painter: painter{checker: checker{wake: bell.ring}}}
	defer l.close()
	var loading errgroup.Group
	loading.Go(func() (err error) {
		l.viewer, err = viewer.New(viewing)
		return err
	})
	opening := l.open(drawing)
	if err := cmp.Or(loading.Wait(), opening); err != nil {
		return err
	}
	return l.run()
}

// A bell wakes the loop from any goroutine, for as long as GLFW is there.
type bell struct {
	mu     sync.Mutex
	silent bool
}

func (b *bell) ring() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.silent {
		glfw.PostEmptyEvent()
	}
}

func (b *bell) silence() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.silent = true
}

// A loop carries events to a viewer, and what it displays to the window.
type loop struct {
	viewer     *viewer.Viewer
	pane       *pane
	painter    painter
	background *glcontext.Thread // where the compositor compiles, or nil
	wantsGPU   bool              // auto chose the compositor, and a GPU is yet to be tried
	exposed    bool              // the system has lost the window's pixels
	waiting    bool              // for events, and so using none of the viewer's frames
	err        error             // from painting meanwhile
}

func (l *loop) open(drawing backend.Options) (err error) {
	if l.pane, err = newPane(); err != nil {
		return err
	}
	if l.painter.stage, err = newStage(glfw.GetProcAddress); err != nil {
		return err
	}
	return l.openCompositor(drawing)
}

func (l *loop) close() {
	if l.viewer != nil {
		l.viewer.Close()
	}
	if l.painter.stage != nil {
		l.painter.use(nil)
	}
	if l.background != nil {
		l.background.Stop()
	}
}

func (l *loop) run() error {
	l.pane.open(l.viewer.PreferredSize())
	resize := func() {
		// A minimised window has no size on some systems.
		if m := measure(l.pane.Window); m.Framebuffer.X > 0 && m.Framebuffer.Y > 0 {
			l.viewer.Handle(m)
		}
	}
	resize()
	l.pane.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { resize() })
	l.pane.SetContentScaleCallback(func(*glfw.Window, float32, float32) { resize() })
	l.pane.SetRefreshCallback(func(*glfw.Window) { l.refresh() })
	listen(l.pane.Window, l.viewer.Handle)
	l.viewer.Handle(l.painter.stats())

	for {
		d := l.viewer.Display(time.Now())
		if d.Quit {
			return nil
		}
		wake := d.Wake
		if err := cmp.Or(l.err, l.present(d)); err != nil {
			return err
		}
		l.pane.dress(d)
		// What the viewer makes of a reply shows with its next frame, or soon.
		if soon := time.Now().Add(50 * time.Millisecond); l.reply() && (wake.IsZero() || wake.After(soon)) {
			wake = soon
		}
		l.tryGPU()
		l.waiting = true
		await(wake)
		l.waiting = false
	}
}

// refresh answers the system's call for the window's pixels. While a user drags its
// edge, macOS and Windows stay inside [await], so it cannot be left to the loop.
func (l *loop) refresh() {
	l.exposed = true
	if !l.waiting || runtime.GOOS == "linux" {
		return
	}
	if d := l.viewer.Display(time.Now()); !d.Quit {
		l.err = cmp.Or(l.err, l.present(d))
		glfw.PostEmptyEvent() // d may ask for more than pixels
	}
}

func (l *loop) present(d *viewer.Display) error {
	changed, err := l.painter.paint(d)
	if changed || l.exposed {
		l.exposed = false
		l.painter.screen.copyToWindow()
		l.pane.SwapBuffers()
	}
	return err
}

// reply tells the viewer what painting found, and reports whether it found anything.
func (l *loop) reply() bool {
	replies := l.painter.replies
	l.painter.replies = nil
	for _, e := range replies {
		l.viewer.Handle(e)
	}
	return len(replies) > 0
}

// await handles events, sleeping until there is one or until a time that is not zero.
func await(wake time.Time) {
	switch left := time.Until(wake); {
	case wake.IsZero():
		glfw.WaitEvents()
	case left > 0:
		glfw.WaitEventsTimeout(left.Seconds())
	default:
		glfw.PollEvents()
	}
}
