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
func NewWindow(size image.Point) (*glfw.Window, error) {
	var first error
	for _, version := range glversion.Wanted {
		w, err := newWindow(size, version, nil)
		if err == nil || errors.Is(err, errNoFormat) {
			return w, err
		}
		first = cmp.Or(first, err)
	}
	return nil, fmt.Errorf("the display offers neither OpenGL 3.3 nor OpenGL ES 3.1 (%w)", first)
}

// NewSharing is [NewWindow] for a context that shares objects with another's, and draws nothing.
func NewSharing(with *glfw.Window) (*glfw.Window, error) {
	same := glversion.Version{
		ES:    with.GetAttrib(glfw.ClientAPI) == glfw.OpenGLESAPI,
		Major: with.GetAttrib(glfw.ContextVersionMajor), Minor: with.GetAttrib(glfw.ContextVersionMinor),
	}
	return newWindow(image.Pt(1, 1), same, with)
}

var errNoFormat = errors.New("the display has no pixel format for OpenGL, as in many virtual machines")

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
	name := "glview"
	if shared != nil { // so that a desktop's tools do not take it for the real one
		name = "shader-compiler"
	}
	glfw.WindowHintString(glfw.X11ClassName, name)
	glfw.WindowHintString(glfw.X11InstanceName, name)
	defer func() { // go-gl takes this for a programmer's mistake
		switch cause := recover(); {
		case isFormatUnavailable(cause):
			err = errNoFormat
		case cause != nil:
			panic(cause)
		}
	}()
	if w, err = glfw.CreateWindow(size.X, size.Y, name, nil, shared); w == nil {
		return nil, cmp.Or(err, errors.ErrUnsupported) // the system's own errors are only logged
	}
	return w, nil
}

func isFormatUnavailable(cause any) bool {
	err, ok := cause.(*glfw.Error)
	return ok && err.Code == glfw.FormatUnavailable
}
