package timeline

import (
	"image"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/headings"
	"example.com/glview/internal/core/warp"
)

// Corners returns where the layer's own top-left, top-right, bottom-right and
// bottom-left corners are on a canvas at a time, whether or not it shows then. Of
// instances it takes the first. It is false for fog, sound and a layer of no size.
func (l *Layer) Corners(canvas image.Point, time float64) (corners [4]Vec, ok bool) {
	solid := *l
	solid.Opacity, solid.Tint = nil, nil
	drawn, ok := solid.sketch(canvas, time)
	if !ok {
		return corners, false
	}
	first, shape := drawn.Placements[0], warp.ShapeOf(drawn, canvas)
	if l.Headings > 0 {
		first.Rotate = headings.Angle(headings.Index(first.Rotate.Degrees(), l.Headings), l.Headings)
	}
	p := shape.Pose(&first)
	for i, side := range [4]Vec{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}} {
		v := side.times(Vec{p.Width, p.Height})
		corners[i] = Vec{p.CentreX + exact.Mul(v.X, p.Cos) - exact.Mul(v.Y, p.Sin), p.CentreY + exact.Mul(v.X, p.Sin) + exact.Mul(v.Y, p.Cos)}
	}
	return corners, true
}
