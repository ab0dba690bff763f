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
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// A Vertex is a point of a line, in pixels, and the line's opacity there.
type Vertex struct{ X, Y, Opacity float64 }

// Towards returns the vertex that is a share of the way to b.
func (a Vertex) Towards(b Vertex, share float64) Vertex {
	return Vertex{exact.Lerp(a.X, b.X, share), exact.Lerp(a.Y, b.Y, share), exact.Lerp(a.Opacity, b.Opacity, share)}
}

// bandRows is the height of the bands that the cores take in turn.
const bandRows = 32

// A Pen gathers lines and then draws them. It reuses its memory, and its zero value is ready.
type Pen struct {
	canvas image.Rectangle
	reach  float64 // from a line's middle to where its coverage ends
	weight float64 // thins a line that is under a pixel wide

	line     int32
	color    color.NRGBA
	segments []segment
	bounds   image.Rectangle // of them all
	bands    []band
}

// Begin forgets the lines so far. The new ones have a width, in pixels.
func (p *Pen) Begin(canvas image.Rectangle, width float64) {
	p.canvas, p.reach, p.weight = canvas, exact.Mul(max(width, 1)+1, 0.5), min(width, 1)
	p.line, p.segments, p.bounds = 0, p.segments[:0], image.Rectangle{}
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

// Draw returns the lines as a new image, and where its corner is on the canvas.
// The image is nil if no line shows.
func (p *Pen) Draw() (_ *image.NRGBA, corner image.Point, _ error) {
	if p.bounds.Empty() {
		return nil, corner, nil
	}
	size := p.bounds.Size()
	if err := memory.Check(4 * size.X * size.Y); err != nil {
		return nil, corner, err
	}
	img, grid := raster.New(size)
	p.sortIntoBands()
	parallel.Each(len(p.bands), func(i int) {
		rows := image.Rect(0, i*bandRows, size.X, min((i+1)*bandRows, size.Y))
		p.bands[i].draw(p.segments, grid.Sub(rows), rows.Add(p.bounds.Min))
	})
	return img, p.bounds.Min, nil
}

func (p *Pen) sortIntoBands() {
	count := (p.bounds.Dy() + bandRows - 1) / bandRows
	p.bands = p.bands[:cap(p.bands)]
	p.bands = append(p.bands, make([]band, max(count-len(p.bands), 0))...)[:count]
	for i := range p.bands {
		p.bands[i].segments = p.bands[i].segments[:0]
	}
	for i := range p.segments {
		box := p.segments[i].box.Sub(p.bounds.Min)
		for b := box.Min.Y / bandRows; b*bandRows < box.Max.Y; b++ {
			p.bands[b].segments = append(p.bands[b].segments, int32(i))
		}
	}
}
