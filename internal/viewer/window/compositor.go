//go:build cgo && !headless

package window

import (
	"errors"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/gl"
	"example.com/glview/internal/job/backend"
)

// openCompositor opens the renderer that draws the first frame. For auto that is
// always cpu, which starts at once.
func (l *loop) openCompositor(opts backend.Options) (err error) {
	if opts.Device > 0 {
		return errors.New("a window draws on the device of its display, so view takes no --device")
	}
	opts = l.inWindow(opts, strings.HasPrefix(strings.ToLower(opts.Name), "gl"))
	l.painter.stage.compositor, err = backend.Open(opts)
	l.wantsGPU = err == nil && l.painter.stage.compositor.Reason != ""
	return err
}

// tryGPU lets the window's GPU take over from cpu, if it can be trusted.
func (l *loop) tryGPU() {
	if !l.wantsGPU || l.turn.Busy() || l.painter.drawing.Busy() {
		return
	}
	l.wantsGPU = false
	if gpu, err := backend.TrustedGPU(l.inWindow(backend.Options{}, true)); err == nil {
		l.painter.use(gpu)
		glfw.PostEmptyEvent()
	}
}

// onGL returns b's renderer if its canvases live in the window's context.
func onGL(b *backend.Backend) (*gl.Renderer, bool) {
	r, isGL := b.Renderer.(*gl.Renderer)
	return r, isGL
}
