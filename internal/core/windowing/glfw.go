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

// NewWindow makes a hidden window with a core context of version 3.3 or later.
// Call it within [Do], after [Start].
func NewWindow(size image.Point) (w *glfw.Window, err error) {
	for hint, value := range map[glfw.Hint]int{
		// macOS has no other kind of modern context.
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
		glfw.DepthBits: 0, glfw.StencilBits: 0, glfw.Visible: glfw.False, glfw.AutoIconify: glfw.False,
	} {
		glfw.WindowHint(hint, value)
	}
	glfw.WindowHintString(glfw.X11ClassName, "glview")
	glfw.WindowHintString(glfw.X11InstanceName, "glview")
	// Some drivers give just the version asked for, and compute shaders need 4.3.
	for _, major := range []int{4, 3} {
		glfw.WindowHint(glfw.ContextVersionMajor, major)
		glfw.WindowHint(glfw.ContextVersionMinor, 3)
		if w, err = glfw.CreateWindow(size.X, size.Y, "glview", nil, nil); w != nil {
			return w, nil
		}
	}
	return nil, fmt.Errorf("the display offers no OpenGL 3.3 window (%w)", cmp.Or(err, errors.ErrUnsupported))
}
