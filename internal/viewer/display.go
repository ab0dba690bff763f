package viewer

import (
	"image"
	"image/color"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/scene"
)

// A Display is all that the window is to show. Its frames are for reading only,
// and Panels only until the viewer is next called. Positions are in framebuffer
// pixels from the top-left corner.
//
// The window fills itself with Surround, puts the picture over its backdrop
// where Transform says, and lays Panels over everything.
type Display struct {
	Frame    *scene.Frame // the picture; nil when there is none, as in the gallery
	Before   *scene.Frame // only for [Wipe]; as large as Frame
	Revision uint64       // changes whenever Frame or Before does

	Mode  Mode
	WipeX int // the first column that shows Frame; those to its left show Before

	// Transform takes the picture's pixels to the framebuffer's. It scales both
	// axes alike and shifts by whole pixels; at 1:1 the scale is exactly 1.
	Transform mgl64.Mat3

	Surround color.NRGBA
	Backdrop Backdrop
	Grid     Grid
	Panels   *scene.Frame // as large as the framebuffer, on a clear background

	View    image.Rectangle // the room between the panels
	Busy    Busy
	Unsaved bool // something would be lost if the program ended now

	Title      string
	Cursor     Cursor
	Copied     string // unless empty, is for the clipboard
	FullScreen bool
	Quit       bool

	// Wake is when to call [Viewer.Display] again if no event comes first. It is
	// zero when nothing will change by itself.
	Wake time.Time
}

// A Backdrop is the checkerboard behind clear pixels. For a plain colour, both
// of its colours are the same.
type Backdrop struct {
	Even, Odd color.NRGBA
	Square    int // the side of a square
}

// A Grid is drawn on pixels that are much enlarged. The zero value is none.
type Grid struct {
	Line int // the width of the lines between them
	Em   int // the size in which their values are written; 0 if there is no room
}

// A Mode is a way of looking at the frame.
type Mode uint8

// The modes.
const (
	Result     Mode = iota
	Matte           // alpha as grey
	Flaws           // the matte, with nearly clear and nearly solid pixels in colour
	Wipe            // Before beside Frame
	Difference      // against the reference, magnified; answer with [Differences]
)

// A Cursor is a shape for the pointer.
type Cursor uint8

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Crosshair
	ResizeAcross
	Caret
	ResizeUpright
	ResizeFalling // towards the bottom right
	ResizeRising
	Turn
)
