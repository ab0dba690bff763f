package editor

import (
	"image"
	"math"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// A Box is the rectangle that a user takes a layer to be.
type Box struct {
	Own    Space // takes the layer's points, from (0, 0) to (1, 1), to its canvas
	Canvas Space // takes the pixels of that to the picture

	// On its canvas: where `at` puts it, and what `rotate` turns it about.
	Place, Pivot timeline.Vec
	Rotate       float64
}

// Middle is the point in the middle of any box.
var Middle = timeline.Vec{X: 0.5, Y: 0.5}

// At returns where one of the layer's points is on the picture.
func (b Box) At(point timeline.Vec) timeline.Vec { return b.Canvas.Out(b.Own.Out(point)) }

// Size returns the lengths of its sides, on its canvas.
func (b Box) Size() timeline.Vec {
	return timeline.Vec{X: Length(b.Own.across), Y: Length(b.Own.down)}
}

// Corners returns its corners on the picture, in order round it.
func (b Box) Corners() [4]timeline.Vec { return b.Own.Within(b.Canvas).corners() }

func (s Space) corners() [4]timeline.Vec {
	return [4]timeline.Vec{s.corner, s.Out(timeline.Vec{X: 1}), s.Out(timeline.Vec{X: 1, Y: 1}), s.Out(timeline.Vec{Y: 1})}
}

// Extent returns the least and the greatest coordinates of some points.
func Extent(points ...timeline.Vec) (least, most timeline.Vec) {
	least, most = points[0], points[0]
	for _, p := range points {
		least, most = timeline.Vec{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, timeline.Vec{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return least, most
}

// Box returns where a layer is at a time, whether or not it shows then. It is false for
// fog, sound, instances, a picture that a map places, and a layer of no size.
func (d *Document) Box(layer int, time float64) (Box, bool) { return boxOf(d.draft, layer, time) }

func boxOf(d *scenedoc.Draft, layer int, time float64) (b Box, ok bool) {
	p := d.Placing(layer, time)
	if b.Own, ok = rectangleOf(p.Layer, p.Canvas, p.Time); !ok {
		return b, false
	}
	b.Place, b.Rotate = p.Layer.Place(p.Time), float64(p.Layer.Rotate.At(p.Time))
	if b.Pivot = b.Place; len(p.Layer.Anchor) == 0 {
		whole, _ := frameOf(p.Layer, p.Canvas, p.Time, image.Pt(1, 1))
		b.Pivot = whole.Out(Middle)
	}
	for b.Canvas = Canvas(); p.Parent >= 0 && ok; p = d.Placing(p.Parent, time) {
		var holder Space
		holder, ok = holderOf(d, p, time)
		b.Canvas = b.Canvas.Within(holder)
	}
	return b, ok
}

// holderOf returns the space of the group or mask that a layer is in.
func holderOf(d *scenedoc.Draft, p scenedoc.Placing, time float64) (Space, bool) {
	holder := d.Placing(p.Parent, time)
	group := holder.Layer.Group
	if p.IsMask {
		group = holder.Layer.MaskGroup
	}
	return frameOf(holder.Layer, holder.Canvas, holder.Time, group.Size)
}

// frameOf returns the space of so many pixels, stretched over a layer.
func frameOf(l *timeline.Layer, canvas image.Point, time float64, pixels image.Point) (Space, bool) {
	c, ok := l.Corners(canvas, time)
	return Space{c[0], Times(Sub(c[1], c[0]), 1/float64(pixels.X)), Times(Sub(c[3], c[0]), 1/float64(pixels.Y))}, ok
}

// rectangleOf goes round what a group holds, unless the group has edges of its own.
func rectangleOf(l *timeline.Layer, canvas image.Point, time float64) (Space, bool) {
	if l.Instances != nil || l.Covers != nil {
		return Space{}, false
	}
	var held []timeline.Vec
	if g := l.Group; g != nil && !g.Overflow.Empty() {
		held = heldBy(g, max(l.Inside(time), 0))
	}
	if len(held) == 0 {
		return frameOf(l, canvas, time, image.Pt(1, 1))
	}
	least, most := Extent(held...)
	pixels, ok := frameOf(l, canvas, time, l.Group.Size)
	return Space{least, timeline.Vec{X: most.X - least.X}, timeline.Vec{Y: most.Y - least.Y}}.Within(pixels), ok
}

// heldBy returns the corners of a group's layers, or none if one draws but has no corners.
func heldBy(g *timeline.Group, time float64) (corners []timeline.Vec) {
	for i := range g.Layers {
		l := &g.Layers[i]
		if s, ok := rectangleOf(l, g.Canvas, time); ok {
			four := s.corners()
			corners = append(corners, four[:]...)
		} else if l.Instances != nil || l.Covers != nil {
			return nil
		}
	}
	return corners
}

// isSharp reports whether a rectangle is upright, with sides of whole pixels.
func (s Space) isSharp() bool {
	isWhole := func(v float64) bool { return math.Abs(v-math.Round(v)) < 1e-6 }
	return (s.across.X == 0 || s.across.Y == 0) && isWhole(Length(s.across)) && isWhole(Length(s.down))
}
