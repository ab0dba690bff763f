// Package stroke draws thin lines that fade along their length, as a picture.
//
// Each pixel takes the greatest coverage that any segment of a line gives it, so
// joints are round and no darker than the rest. Different lines lie over each other.
package stroke

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
)

// A Vertex is a point of a line, in pixels, and the line's opacity there.
type Vertex struct{ X, Y, Opacity float64 }

// Towards returns the vertex that is a share of the way to b.
func (a Vertex) Towards(b Vertex, share float64) Vertex {
	return Vertex{exact.Lerp(a.X, b.X, share), exact.Lerp(a.Y, b.Y, share), exact.Lerp(a.Opacity, b.Opacity, share)}
}

// A Pen gathers lines for a [Painter]. It reuses its memory, and its zero value is ready.
type Pen struct {
	canvas image.Rectangle
	reach  float64 // from a line's middle to where its coverage ends
	weight float64 // thins a line that is under a pixel wide

	line     int32 // a count, which tells one from the next
	color    color.NRGBA
	segments []segment
	bounds   image.Rectangle // of them all
}

// Begin forgets the lines so far. The new ones have a width, in pixels.
func (p *Pen) Begin(canvas image.Rectangle, width float64) {
	p.canvas, p.reach, p.weight = canvas, exact.Mul(max(width, 1)+1, 0.5), min(width, 1)
	p.segments, p.bounds = p.segments[:0], image.Rectangle{}
}

// Line starts a line, over those before it.
func (p *Pen) Line(c color.NRGBA) {
	p.line++
	p.color = c
}

// Segment adds to the line. Segments need not join, and may reach far off the canvas.
func (p *Pen) Segment(a, b Vertex) {
	fromX, toX := shareWithin(a.X, b.X, float64(p.canvas.Min.X)-p.reach, float64(p.canvas.Max.X)+p.reach)
	fromY, toY := shareWithin(a.Y, b.Y, float64(p.canvas.Min.Y)-p.reach, float64(p.canvas.Max.Y)+p.reach)
	from, to := max(fromX, fromY), min(toX, toY)
	if from > to {
		return
	}
	if from > 0 || to < 1 {
		a, b = a.Towards(b, from), a.Towards(b, to)
	}
	s := newSegment(a, b, p.reach, exact.Mul(p.weight, float64(p.color.A)))
	if s.box = s.box.Intersect(p.canvas); !s.box.Empty() {
		s.line, s.color = p.line, p.color
		p.segments, p.bounds = append(p.segments, s), p.bounds.Union(s.box)
	}
}

// shareWithin returns the part of the way from a to b that is between two limits.
func shareWithin(a, b, least, most float64) (from, to float64) {
	switch {
	case a >= least && a <= most && b >= least && b <= most:
		return 0, 1
	case a < least && b < least || a > most && b > most:
		return 1, 0
	}
	from, to = (least-a)/(b-a), (most-a)/(b-a)
	return math.Max(min(from, to), 0), math.Min(max(from, to), 1)
}
