//go:build cgo && !linux

package glcontext

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/core/windowing"
)

// Count returns 1: without EGL, the system chooses the device.
func Count() (int, error) { return 1, nil }

// Node returns "", as only Linux has DRM files.
func Node(int) string { return "" }

// UUID returns "", as the one device needs no telling apart.
func UUID() string { return "" }

// A Context is of the first version in [glversion.Wanted] that the driver has. It belongs to a
// window that is never shown.
type Context struct{ window *glfw.Window }

// Open makes a context on the system's device, current on this thread.
func Open(int) (*Context, error) {
	c := new(Context)
	// GLFW is never terminated: all contexts share it.
	err := windowing.Do(func() (err error) {
		if err = windowing.Start(); err == nil {
			c.window, err = windowing.NewWindow(image.Pt(1, 1))
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("OpenGL needs a desktop and a GPU driver here: %w", err)
	}
	return c, c.makeCurrent()
}

func (c *Context) makeCurrent() error {
	c.window.MakeContextCurrent()
	return nil
}

// share makes a context that shares objects with c, and is not yet current.
func (c *Context) share() (*Context, error) {
	glfw.DetachCurrentContext() // Windows cannot share one that another thread is using
	defer c.window.MakeContextCurrent()
	other := new(Context)
	return other, windowing.Do(func() (err error) {
		other.window, err = windowing.NewSharing(c.window)
		return err
	})
}

// ProcAddress finds an OpenGL function, on the thread that opened the context.
func (*Context) ProcAddress(name string) unsafe.Pointer { return glfw.GetProcAddress(name) }

// Close destroys the context, on the thread that opened it.
func (c *Context) Close() {
	glfw.DetachCurrentContext()
	_ = windowing.Do(func() error {
		c.window.Destroy()
		return nil
	})
}
