//go:build cgo && !headless

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/windowing"
	"example.com/glview/internal/job/backend"
)

// inWindow returns opts for drawing in the window's context. If they may lead to
// OpenGL it gets a second context to compile in, so that playing never stalls.
func (l *loop) inWindow(opts backend.Options, mayBeGL bool) backend.Options {
	opts.Context = glfw.GetProcAddress
	if !mayBeGL {
		return opts
	}
	if hidden, err := windowing.NewSharing(l.pane.Window); err == nil {
		l.background, _ = glcontext.Serve(func() (func(), error) {
			hidden.MakeContextCurrent()
			return glfw.DetachCurrentContext, nil
		})
		opts.Background = l.background
	}
	return opts
}
