package warp

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/pixel"
)

// FineBits is how many more fraction bits U and V carry than a sampler uses,
// so that a step's rounding does not add up across a large canvas.
const FineBits = 16

const (
	texelUnit = float64(1 << (pixel.TexelBits + FineBits))
	edgeUnit  = float64(1 << pixel.EdgeBits)
)

// A Plane is a quantity that changes linearly over the canvas.
type Plane struct{ Origin, PerX, PerY int64 }

// At returns its value at the centre of pixel (x, y).
func (p Plane) At(x, y int) int64 { return p.Origin + p.PerX*int64(x) + p.PerY*int64(y) }

// A Map leads from canvas pixels back into a layer.
type Map struct {
	U, V          Plane // position within the texture
	Left, Top     Plane // distance from two sides
	Width, Height int64 // distance from those to the other two
}

// Map returns the Map for a texture of this size stretched over the pose.
func (p *Pose) Map(texture image.Point) Map {
	w, h := math.Abs(p.Width), math.Abs(p.Height)
	// A turned sliver could step so far that a shader's 32 bits overflow.
	// What that limit distorts is thinner than a 64th of its texture.
	limit := math.Inf(1)
	if !p.square() {
		limit = max(64, (1<<21)/(w+h+4))
	}
	step := func(texels int, length float64) float64 {
		n := float64(texels)
		return math.Copysign(min(n/math.Abs(length), n, limit), length)
	}
	du, dv := step(texture.X, p.Width), step(texture.Y, p.Height)
	return Map{
		U:      p.plane(texelUnit, float64(texture.X), exact.Mul(du, p.Cos), exact.Mul(du, p.Sin)),
		V:      p.plane(texelUnit, float64(texture.Y), exact.Mul(dv, -p.Sin), exact.Mul(dv, p.Cos)),
		Left:   p.plane(edgeUnit, w, p.Cos, p.Sin),
		Top:    p.plane(edgeUnit, h, -p.Sin, p.Cos),
		Width:  int64(exact.Round(exact.Mul(w, edgeUnit))),
		Height: int64(exact.Round(exact.Mul(h, edgeUnit))),
	}
}

// plane returns the Plane that is half of span at the pose's centre. The
// slopes are rounded first, so that their error grows from there and not from
// the canvas's corner.
func (p *Pose) plane(unit, span, perX, perY float64) Plane {
	perX, perY = exact.Round(exact.Mul(perX, unit)), exact.Round(exact.Mul(perY, unit))
	origin := exact.Mul(half(span), unit) + exact.Mul(perX, 0.5-p.CentreX) + exact.Mul(perY, 0.5-p.CentreY)
	return Plane{int64(exact.Round(origin)), int64(perX), int64(perY)}
}

// Texel returns the position in the texture of pixel (x, y).
func (m *Map) Texel(x, y int) (u, v int64) {
	return m.U.At(x, y) >> FineBits, m.V.At(x, y) >> FineBits
}

// Edges returns the distances of pixel (x, y) from the layer's sides.
func (m *Map) Edges(x, y int) pixel.Edges {
	left, top := m.Left.At(x, y), m.Top.At(x, y)
	return pixel.Edges{Left: left, Right: m.Width - left, Top: top, Bottom: m.Height - top}
}

// Footprint returns the texels of a texture that the pixels of box can read.
func (m *Map) Footprint(box image.Rectangle, texture image.Point) image.Rectangle {
	return footprint(box, texture, m.Texel)
}

// The map is linear, so a box's corners reach furthest.
func footprint(box image.Rectangle, texture image.Point, texel func(x, y int) (u, v int64)) (reach image.Rectangle) {
	for _, y := range [...]int{box.Min.Y, box.Max.Y - 1} {
		for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
			u, v := texel(x, y)
			left, right, _ := pixel.Neighbours(u, texture.X)
			top, bottom, _ := pixel.Neighbours(v, texture.Y)
			reach = reach.Union(image.Rect(left, top, right+1, bottom+1))
		}
	}
	return reach
}
