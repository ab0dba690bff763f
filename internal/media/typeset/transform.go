package typeset

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
)

// A Transform takes a point (x, y) of a block to (A*x + C*y + X, B*x + D*y + Y).
type Transform struct{ A, B, C, D, X, Y float64 }

// Scaled returns the transform that only enlarges.
func Scaled(x, y float64) Transform { return Transform{A: x, D: y} }

// Upright is the transform that changes nothing.
var Upright = Scaled(1, 1)

// Apply returns where a point goes.
func (t Transform) Apply(x, y float64) (float64, float64) {
	return exact.Mul(t.A, x) + exact.Mul(t.C, y) + t.X, exact.Mul(t.B, x) + exact.Mul(t.D, y) + t.Y
}

// Bounds returns the pixels that a rectangle reaches.
func (t Transform) Bounds(r image.Rectangle) image.Rectangle {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, corner := range cornersOf(r) {
		x, y := t.Apply(float64(corner.X), float64(corner.Y))
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	return image.Rect(int(math.Floor(left)), int(math.Floor(top)), int(math.Ceil(right)), int(math.Ceil(bottom)))
}

func cornersOf(r image.Rectangle) [4]image.Point {
	return [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// times returns the transform followed by an enlargement.
func (t Transform) times(k float64) Transform {
	return Transform{exact.Mul(t.A, k), exact.Mul(t.B, k), exact.Mul(t.C, k), exact.Mul(t.D, k), exact.Mul(t.X, k), exact.Mul(t.Y, k)}
}

func (t Transform) determinant() float64 { return exact.Mul(t.A, t.D) - exact.Mul(t.B, t.C) }

// zoom returns how much lengths grow, on average.
func (t Transform) zoom() float64 { return math.Sqrt(math.Abs(t.determinant())) }

func (t Transform) inverse() Transform {
	back := Transform{A: t.D, B: -t.B, C: -t.C, D: t.A}.times(1 / t.determinant())
	back.X, back.Y = back.Apply(-t.X, -t.Y)
	return back
}
