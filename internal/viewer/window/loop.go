//go:build cgo && !headless

package window

import (
	"cmp"
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/viewer"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/internal/viewer/ui"
)

// A loop carries events to a viewer, and what it displays to the window.
//
// The viewer takes its turns on another goroutine. While one lasts, events are
// kept for the next, and the window goes on showing what it has.
type loop struct {
	viewer  *viewer.Viewer // nil until its inputs are open
	turn    task.Task
	events  []viewer.Event
	display *viewer.Display // during a turn, its frames are not to be read
	bell    *bell

	pane       *pane
	measures   viewer.Resize
	painter    painter
	badge      badge
	background *glcontext.Thread // where the compositor compiles, or nil
	wantsGPU   bool              // auto chose the compositor, and a GPU is yet to be tried
	exposed    bool              // the system has lost the window's pixels
	waiting    bool              // for events
	abandoned  bool              // the user would not wait for the turn to end
	err        error
}

// send keeps an event for the viewer. Of a run of moves only the last is kept,
// or a slow drag would fall ever further behind.
func (l *loop) send(e viewer.Event) {
	switch last := len(l.events) - 1; e.(type) {
	case viewer.Pointer:
		if last >= 0 && isMove(l.events[last]) {
			l.events = l.events[:last]
		}
	case viewer.CloseRequest:
		l.abandoned = l.turn.Age() > time.Second && !l.display.Unsaved
	}
	l.events = append(l.events, e)
}

func isMove(e viewer.Event) bool {
	_, is := e.(viewer.Pointer)
	return is
}

func (l *loop) resize() {
	// A minimised window has no size on some systems.
	if m := measure(l.pane.Window); m.Framebuffer.X > 0 && m.Framebuffer.Y > 0 {
		l.measures = m
		l.send(m)
	}
}

func (l *loop) run() error {
	l.display = &viewer.Display{Title: "glview", Surround: ui.Surround.NRGBA()}
	l.pane.open(viewer.PreferredSize)
	l.resize()
	l.pane.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { l.resize() })
	l.pane.SetContentScaleCallback(func(*glfw.Window, float32, float32) { l.resize() })
	l.pane.SetRefreshCallback(func(*glfw.Window) { l.refresh() })
	listen(l.pane.Window, l.send)
	l.send(l.painter.stats())

	for {
		wake := l.step()
		if l.err != nil || l.display.Quit || l.abandoned {
			return l.err
		}
		l.pane.dress(l.display)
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
	if l.waiting && runtime.GOOS != "linux" {
		l.step()
		glfw.PostEmptyEvent() // the viewer may ask for more than pixels
	}
}

// step brings the window up to date, and returns when the next step is due.
func (l *loop) step() (wake time.Time) {
	if l.viewer == nil {
		l.turn.Poll()
	}
	if l.viewer != nil && !l.turn.Busy() {
		l.startTurn()
	}
	l.turn.Poll()
	if l.err != nil || l.display.Quit {
		return wake
	}
	d, now := l.display, time.Now()
	if l.viewer != nil && !l.turn.Busy() {
		l.err, wake = l.painter.update(d), d.Wake
		if len(l.events) > 0 || l.bell.rung.Load() {
			wake = now
		}
	}
	busy := l.busy()
	l.err = cmp.Or(l.err, l.present(busy, now))

	// What the viewer makes of a reply shows with its next frame, or soon.
	if soon := now.Add(badgeTick / 2); (len(l.painter.replies) > 0 || busy.Words != "") && (wake.IsZero() || wake.After(soon)) {
		wake = soon
	}
	l.events, l.painter.replies = append(l.events, l.painter.replies...), nil
	return wake
}

func (l *loop) startTurn() {
	events := l.events
	l.events = nil
	l.bell.rung.Store(false)
	var d *viewer.Display
	l.turn.Start(func() {
		for _, e := range events {
			l.viewer.Handle(e)
		}
		d = l.viewer.Display(time.Now())
	}, func() {
		if l.display = d; d.Copied != "" {
			l.pane.SetClipboardString(d.Copied)
		}
	})
}

func (l *loop) busy() viewer.Busy {
	switch drawing := &l.painter.drawing; {
	case l.viewer == nil:
		return viewer.Busy{Words: "Opening", Age: l.turn.Age()}
	case l.turn.Busy():
		return viewer.Busy{Words: l.viewer.Doing(), Age: l.turn.Age()}
	case drawing.Age() > l.display.Busy.Age:
		return viewer.Busy{Words: "Drawing the frame", Age: drawing.Age()}
	}
	return l.display.Busy
}

func (l *loop) present(busy viewer.Busy, now time.Time) error {
	size, view := l.measures.Framebuffer, l.display.View
	if view.Empty() {
		view = image.Rectangle{Max: size}
	}
	if err := l.painter.updateBadge(l.badge.frame(busy, max(l.measures.Scale, 0.5), now), view); err != nil {
		return err
	}
	changed, err := l.painter.repaint(l.display, size)
	if changed || l.exposed {
		l.exposed = false
		l.painter.screen.copyToWindow()
		l.pane.SwapBuffers()
	}
	return err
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
