package viewer

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

const leastZoom, mostZoom = 1.0 / 256, 256.0

// A camera places the picture in the view, which is the part of the framebuffer
// that the panels leave. It holds on to the middle of the view, so that the
// picture stays put when the window or the panels change. Its zero value fits.
type camera struct {
	view    image.Rectangle
	picture image.Point

	free   bool // the user has panned or zoomed
	zoom   float64
	centre mgl64.Vec2 // the point of the picture that is in the middle of the view
}

func vec(p image.Point) mgl64.Vec2 { return mgl64.Vec2{float64(p.X), float64(p.Y)} }

func half(p image.Point) mgl64.Vec2 {
	return mgl64.Vec2{float64(float64(p.X) / 2), float64(float64(p.Y) / 2)}
}

// aim tells the camera what it looks at. A fitted picture keeps a margin.
func (c *camera) aim(view image.Rectangle, picture image.Point, margin int) {
	c.free = c.free && picture == c.picture
	c.view, c.picture = view, picture
	if c.free {
		return
	}
	room := vec(view.Inset(margin).Size())
	zoom := min(room.X()/float64(picture.X), room.Y()/float64(picture.Y))
	if zoom > 3 { // pixels this large would be seen to be uneven
		zoom = math.Floor(zoom)
	}
	c.zoom, c.centre = mgl64.Clamp(zoom, leastZoom, mostZoom), half(picture)
}

func (c *camera) fit() { c.free = false }

func (c *camera) actualSize() { c.free, c.zoom, c.centre = true, 1, half(c.picture) }

func (c *camera) middle() ui.Point {
	m := half(c.view.Min.Add(c.view.Max))
	return ui.Point{X: m.X(), Y: m.Y()}
}

// corner returns where the picture's top-left corner is, in whole pixels.
func (c *camera) corner() ui.Point {
	m := c.middle()
	return ui.Point{X: exact.Round(m.X - exact.Mul(c.centre.X(), c.zoom)), Y: exact.Round(m.Y - exact.Mul(c.centre.Y(), c.zoom))}
}

func (c *camera) transform() mgl64.Mat3 {
	corner := c.corner()
	return mgl64.Translate2D(corner.X, corner.Y).Mul3(mgl64.Scale2D(c.zoom, c.zoom))
}

func (c *camera) toScreen(x, y float64) ui.Point {
	corner := c.corner()
	return ui.Point{X: corner.X + exact.Mul(x, c.zoom), Y: corner.Y + exact.Mul(y, c.zoom)}
}

// space takes the picture's pixels to the screen's.
func (c *camera) space() editor.Space { return editor.Scaled(timeline.Vec(c.corner()), c.zoom) }

// shows reports whether a position on the screen is in the view, with a margin.
func (c *camera) shows(p timeline.Vec, margin float64) bool {
	return image.Pt(int(p.X), int(p.Y)).In(c.view.Inset(int(margin)))
}

// pixelAt returns the pixel of the picture that is shown at p, and whether there is one.
func (c *camera) pixelAt(p ui.Point) (image.Point, bool) {
	corner := c.corner()
	along := func(offset float64) int { return int(math.Floor((math.Floor(offset) + 0.5) / c.zoom)) }
	pixel := image.Pt(along(p.X-corner.X), along(p.Y-corner.Y))
	return pixel, pixel.In(image.Rectangle{Max: c.picture})
}

// pan moves the picture by pixels of the screen, but never out of sight.
func (c *camera) pan(dx, dy float64) {
	c.free = true
	for axis, by := range [2]float64{dx, dy} {
		reach := exact.Mul(vec(c.view.Size())[axis], 0.45) / c.zoom
		c.centre[axis] = mgl64.Clamp(c.centre[axis]-by/c.zoom, -reach, vec(c.picture)[axis]+reach)
	}
}

// magnify multiplies the zoom, and keeps what is at p where it is.
func (c *camera) magnify(factor float64, p ui.Point) {
	zoom := mgl64.Clamp(exact.Mul(c.zoom, factor), leastZoom, mostZoom)
	if whole := exact.Round(zoom); math.Abs(zoom-whole) < 1e-6 {
		zoom = whole // in and out again returns to exactly 1:1
	}
	m, growth := c.middle(), zoom/c.zoom-1
	c.zoom = zoom
	c.pan(exact.Mul(m.X-p.X, growth), exact.Mul(m.Y-p.Y, growth))
}
