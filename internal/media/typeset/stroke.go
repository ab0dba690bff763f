package typeset

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
)

// distance returns how far a point is from the nearest one on the edge.
func (e edge) distance(x, y float64) float64 {
	dx, dy := float64(e.to.x)-float64(e.from.x), float64(e.to.y)-float64(e.from.y)
	x, y = x-float64(e.from.x), y-float64(e.from.y)
	along := (exact.Mul(x, dx) + exact.Mul(y, dy)) / max(exact.Mul(dx, dx)+exact.Mul(dy, dy), 1e-9)
	along = min(max(along, 0), 1)
	return exact.Hypot(x-exact.Mul(along, dx), y-exact.Mul(along, dy))
}

// stroke raises an area of a coverage to that of all points within a radius of
// the edges, which it reorders. It halves the area until that is all inside or
// all outside, so a thick line costs little more than a thin one.
func stroke(coverage *image.Alpha, area image.Rectangle, edges []edge, radius float64) {
	x, y := exact.Mul(float64(area.Min.X+area.Max.X), 0.5), exact.Mul(float64(area.Min.Y+area.Max.Y), 0.5)
	toCorner := exact.Mul(exact.Hypot(float64(area.Dx()-1), float64(area.Dy()-1)), 0.5)
	near, nearest := 0, math.Inf(1)
	for i, e := range edges {
		if d := e.distance(x, y); d-toCorner < radius+0.5 {
			edges[near], edges[i] = e, edges[near]
			near, nearest = near+1, min(nearest, d)
		}
	}
	if near == 0 || area.Empty() {
		return
	}
	if inside := radius + 0.5 - nearest - toCorner; inside >= 1 || toCorner == 0 {
		raiseArea(coverage, area, uint8(exact.Round(exact.Mul(min(inside, 2*radius, 1), 255))))
		return
	}
	first, second := area, area
	if area.Dx() > area.Dy() {
		first.Max.X = area.Min.X + area.Dx()/2
		second.Min.X = first.Max.X
	} else {
		first.Max.Y = area.Min.Y + area.Dy()/2
		second.Min.Y = first.Max.Y
	}
	stroke(coverage, first, edges[:near], radius)
	stroke(coverage, second, edges[:near], radius)
}

func raiseArea(coverage *image.Alpha, area image.Rectangle, level uint8) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := coverage.Pix[coverage.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			row[x] = max(row[x], level)
		}
	}
}
