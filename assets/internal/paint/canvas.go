package paint

import (
	"image"
	"slices"

	"example.com/glview/internal/base/exact"
)

// A Canvas is a view of some pixels. Place and Inside return further views
// of the same pixels, so there is no state to save and restore.
type Canvas struct {
	pixels        []Color
	bounds        image.Rectangle
	origin, scale Point
	clips         []*image.Alpha
}

// NewCanvas returns a clear canvas.
func NewCanvas(width, height int) Canvas {
	return Canvas{pixels: make([]Color, width*height), bounds: image.Rect(0, 0, width, height), scale: Point{1, 1}}
}

// Place returns a view with its origin at a point, and its units scaled.
func (c Canvas) Place(origin Point, scale float64) Canvas {
	c.origin = c.origin.Add(origin.Scale(c.scale.X, c.scale.Y))
	c.scale = c.scale.Scale(scale, scale)
	return c
}

// Mirror returns a view whose x axis runs the other way.
func (c Canvas) Mirror() Canvas {
	c.scale.X = -c.scale.X
	return c
}

// Inside returns a view that paints only within s.
func (c Canvas) Inside(s Shape) Canvas {
	c.clips = append(slices.Clip(c.clips), c.cover(s))
	return c
}

// Fill paints each shape in turn, with smooth edges.
func (c Canvas) Fill(ink Ink, shapes ...Shape) {
	for _, s := range shapes {
		c.Inside(s).Wash(ink)
	}
}

// Decorate fills s with whatever draw paints. Unlike coats laid one by one
// Inside s, the lower ones do not show as a line round the edge.
func (c Canvas) Decorate(s Shape, draw func(Canvas)) {
	c = c.Inside(s)
	box := c.clips[len(c.clips)-1].Rect
	coats := Canvas{pixels: make([]Color, box.Dx()*box.Dy()), bounds: box, origin: c.origin, scale: c.scale}
	draw(coats)
	c.Wash(InkFunc(func(p Point) Color { return coats.At(p.Scale(c.scale.X, c.scale.Y).Add(c.origin)) }))
}

// Wash paints the whole view.
func (c Canvas) Wash(ink Ink) {
	box := c.bounds
	for _, clip := range c.clips {
		box = box.Intersect(clip.Rect)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			share := 1.0
			for _, clip := range c.clips {
				share = exact.Mul(share, float64(clip.AlphaAt(x, y).A)/255)
			}
			if share > 0 {
				p := Point{float64(x) + 0.5, float64(y) + 0.5}.Sub(c.origin)
				pixel := c.pixel(x, y)
				*pixel = ink.At(Point{p.X / c.scale.X, p.Y / c.scale.Y}).Fade(share).over(*pixel)
			}
		}
	}
}

// At returns the nearest pixel to p, whatever the view. It makes a Canvas an
// Ink, for painting one picture onto another.
func (c Canvas) At(p Point) Color {
	b := c.bounds
	return *c.pixel(min(max(int(p.X), b.Min.X), b.Max.X-1), min(max(int(p.Y), b.Min.Y), b.Max.Y-1))
}

func (c Canvas) pixel(x, y int) *Color {
	return &c.pixels[(y-c.bounds.Min.Y)*c.bounds.Dx()+x-c.bounds.Min.X]
}

func (c Canvas) cover(s Shape) *image.Alpha {
	return coverage(s.Scale(c.scale.X, c.scale.Y).Move(c.origin), c.bounds)
}
