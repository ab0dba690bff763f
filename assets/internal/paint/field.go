package paint

import (
	"math"

	"example.com/glview/internal/base/exact"
)

// A Field gives a height to every point.
type Field func(Point) float64

// Swell returns smooth random hills and hollows, from -1 to 1, that are about
// `across` wide.
func (d Dice) Swell(across float64) Field {
	const side = 64
	var grid [side][side]float64
	for y := range grid {
		for x := range grid[y] {
			grid[y][x] = d.Between(-1, 1)
		}
	}
	between := func(v float64) (before, after int, share float64) {
		whole := math.Floor(v / across)
		t := v/across - whole
		return int(whole) & (side - 1), int(whole+1) & (side - 1), exact.Mul(exact.Mul(t, t), 3-t-t)
	}
	// A slanted grid is harder to spot.
	slant := Polar(1, d.Between(0, 360))
	return func(p Point) float64 {
		left, right, x := between(p.dot(slant))
		top, bottom, y := between(p.dot(Point{-slant.Y, slant.X}))
		return exact.Lerp(exact.Lerp(grid[top][left], grid[top][right], x), exact.Lerp(grid[bottom][left], grid[bottom][right], x), y)
	}
}

// A Band is the colour of a Field from one height up.
type Band struct {
	From  float64
	Color Color
}

// Contours returns the tints of a relief map. The bands go from low to high.
func (f Field) Contours(bands ...Band) Ink {
	// An edge takes only a few shades, which halves the size of a PNG.
	const shades = 4
	return InkFunc(func(p Point) (tint Color) {
		here := f(p)
		slope := max(exact.Hypot(f(Point{p.X + 1, p.Y})-here, f(Point{p.X, p.Y + 1})-here), 1e-9)
		for _, band := range bands {
			share := min((here-band.From)/slope+0.5, 1)
			if share <= 0 {
				break
			}
			tint = tint.Mix(band.Color, exact.Round(exact.Mul(share, shades))/shades)
		}
		return tint
	})
}
