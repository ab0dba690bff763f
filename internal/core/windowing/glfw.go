//go:build cgo && (!headless || !linux)

package windowing

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/core/glversion"
)

// Start readies GLFW, unless it is ready. Call it within [Do].
func Start() (err error) {
	noDisplay := errors.New("there is no display to open a window on")
	// With no display Init only logs the cause, and the next call panics.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = noDisplay
		}
	}()
	// In a macOS bundle GLFW would change folder, and relative paths would break.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w: %w", noDisplay, err)
	}
	glfw.DefaultWindowHints()
	return nil
}

// NewWindow makes a hidden window, with a context of the first version in
// [glversion.Wanted] that the display has. Call it within [Do], after [Start].
func NewWindow(size image.Point) (*glfw.Window, error) { return newBest(size, nil) }

// NewSharing is [NewWindow] for a context that shares objects with another's, and draws nothing.
func NewSharing(with *glfw.Window) (*glfw.Window, error) { return newBest(image.Pt(1, 1), with) }

func newBest(size image.Point, shared *glfw.Window) (*glfw.Window, error) {
	var first error
	for _, version := range glversion.Wanted {
		w, err := newWindow(size, version, shared)
		if err == nil {
			return w, nil
		}
		first = cmp.Or(first, err)
		if errors.Is(err, errNoFormat) {
			break
		}
	}
	return nil, fmt.Errorf("the display offers neither OpenGL 3.3 nor OpenGL ES 3.1 (%w)", first)
}

var errNoFormat = errors.New("it has no pixel format for OpenGL, as in many virtual machines")

func newWindow(size image.Point, version glversion.Version, shared *glfw.Window) (w *glfw.Window, err error) {
	hints := map[glfw.Hint]int{
		glfw.ContextVersionMajor: version.Major, glfw.ContextVersionMinor: version.Minor,
		glfw.DepthBits: 0, glfw.StencilBits: 0, glfw.Visible: glfw.False, glfw.AutoIconify: glfw.False,
	}
	if version.ES {
		hints[glfw.ClientAPI], hints[glfw.ContextCreationAPI] = glfw.OpenGLESAPI, glfw.EGLContextAPI
	} else { // macOS has no other kind of modern context
		hints[glfw.OpenGLProfile], hints[glfw.OpenGLForwardCompatible] = glfw.OpenGLCoreProfile, glfw.True
	}
	glfw.DefaultWindowHints()
	for hint, value := range hints {
		glfw.WindowHint(hint, value)
	}
	glfw.WindowHintString(glfw.X11ClassName, "glview")
	glfw.WindowHintString(glfw.X11InstanceName, "glview")
	defer func() { // go-gl takes this for a programmer's mistake
		switch cause := recover(); {
		case isFormatUnavailable(cause):
			err = errNoFormat
		case cause != nil:
			panic(cause)
		}
	}()
	if w, err = glfw.CreateWindow(size.X, size.Y, "glview", nil, shared); w == nil {
		return nil, cmp.Or(err, errors.ErrUnsupported) // the system's own errors are only logged
	}
	return w, nil
}

func isFormatUnavailable(cause any) bool {
	err, ok := cause.(*glfw.Error)
	return ok && err.Code == glfw.FormatUnavailable
}
