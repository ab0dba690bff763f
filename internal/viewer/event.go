package viewer

import (
	"image"
	"time"
)

// An Event is something that happened to the window; see [Viewer.Handle].
type Event interface{ apply(*Viewer) }

// Resize gives the window's measures. It is the first event that a viewer needs.
type Resize struct {
	Framebuffer image.Point // in pixels
	Window      image.Point // in the units of [Pointer]
	Scale       float64     // pixels to a point of the interface: the content scale
}

// Pointer says where the pointer has moved, in the window's units.
type Pointer struct{ X, Y float64 }

// Leave says that the pointer has left the window.
type Leave struct{}

// Button says that a mouse button went down or up where the pointer last was.
type Button struct {
	Which MouseButton
	Down  bool
}

// A MouseButton is one of the three buttons.
type MouseButton uint8

// The buttons.
const (
	Left MouseButton = iota
	Right
	Middle
)

// Scroll is a turn of the wheel, in notches. Positive Y is away from the user.
type Scroll struct{ X, Y float64 }

// Key is a press or repeat of a key that types nothing, or of any key with Ctrl.
// Name is a lower-case letter or digit, or one of left, right, up, down, home,
// end, pageup, pagedown, enter, escape, backspace, delete, tab, f1, f2, f5 and f11.
// Other keys may be sent too, and are passed over.
type Key struct {
	Name        string
	Ctrl, Shift bool // Command counts as Ctrl
}

// Modifiers says which of these keys are now held. Command counts as Ctrl.
type Modifiers struct{ Ctrl, Shift, Alt bool }

// Char is a typed character, the space included.
type Char rune

// Paste holds the clipboard's text, when the user asks for it.
type Paste string

// DoubleClick follows the [Button] that is the second press of a double click.
type DoubleClick struct{}

// Drop holds the paths of files dropped on the window.
type Drop []string

// CloseRequest asks to quit. [Display.Quit] says when the viewer agrees.
type CloseRequest struct{}

// Stats are what the status line says of the renderer.
type Stats struct {
	Backend, Device string
	Software        bool          // no GPU composites the frame
	FrameTime       time.Duration // of the last frame that was composited
}

// Differences is the outcome of comparing the frame with the reference.
type Differences struct{ Pixels int }

// Failure is an error of the window's, which is shown until the scene changes.
type Failure struct{ Err error }
