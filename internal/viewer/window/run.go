//go:build cgo && !headless

package window

import (
	"cmp"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/core/windowing"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/viewer"
	"example.com/glview/internal/viewer/task"
)

// Run shows a viewer until its user quits. It sets the viewer's Wake, Patience and Speaker.
func Run(viewing viewer.Options, drawing backend.Options) error {
	return windowing.Do(func() error { return runHere(viewing, drawing) })
}

// How long quick work is waited for: the viewer's turn, and within or after it
// a frame and its drawing. Past that, the window goes on without.
const turnPatience, framePatience = 60 * time.Millisecond, 20 * time.Millisecond

func runHere(viewing viewer.Options, drawing backend.Options) error {
	if err := windowing.Start(); err != nil {
		return fmt.Errorf("%w: check DISPLAY, or %s", err, useRender)
	}
	defer glfw.Terminate()
	bell := new(bell)
	defer bell.silence()
	viewing.Wake, viewing.Patience, viewing.Speaker = bell.ring, framePatience, openSound
	l := &loop{bell: bell, turn: task.Task{Patience: time.Nanosecond, Wake: bell.ring}}
	l.painter.drawing = task.Task{Patience: framePatience, Wake: bell.ring}
	l.painter.checking = task.Task{Patience: time.Millisecond, Wake: bell.ring}
	defer l.close()

	// The scene loads while the driver does. If it fails quickly, no window is seen.
	var loaded *viewer.Viewer
	var err error
	l.turn.Start(func() { loaded, err = viewer.New(viewing) }, func() { l.viewer, l.err = loaded, err })
	opening := l.open(drawing)
	l.turn.WaitFor(noticeable)
	l.turn.Patience = turnPatience
	if err := cmp.Or(l.err, opening); err != nil {
		return err
	}
	return l.run()
}

// A bell wakes the loop from any goroutine, for as long as GLFW is there.
type bell struct {
	mu     sync.Mutex
	silent bool
	rung   atomic.Bool // since the viewer last began a turn
}

func (b *bell) ring() {
	b.rung.Store(true)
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
	if l.pane != nil {
		l.pane.Hide() // work under way may take a while to stop
	}
	if l.viewer != nil && !l.abandoned {
		l.turn.Wait()
		l.viewer.Close()
	}
	if l.painter.stage != nil {
		l.painter.use(nil)
		l.painter.stage.aside.Close()
	}
	if l.background != nil {
		l.background.Stop()
	}
}
