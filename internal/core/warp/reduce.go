package warp

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// Texture returns the size that a cell is reduced to before p is sampled from
// it. Four texels cannot average a larger area, so a layer that shrinks is
// first resized properly, to at most a fifth more than it covers.
func (s *Shape) Texture(p *scene.Placement) image.Point {
	if s.Filter == scene.Nearest {
		return s.Cell
	}
	return image.Pt(min(rung(s.Size.X, p.ScaleX), s.Cell.X), min(rung(s.Size.Y, p.ScaleY), s.Cell.Y))
}

// rung scales length by the next quarter power of two at or above scale.
// A zoom thus needs few sizes, and an unscaled layer gets exactly its own.
func rung(length int, scale scene.Factor) int {
	if scale == 0 || scale == scene.Unscaled {
		return length
	}
	fraction, exponent := math.Frexp(math.Abs(scale.Ratio()))
	for _, step := range [...]float64{0.5, 0.5946, 0.7071, 0.8409, 1} {
		if fraction <= step {
			fraction = step
			break
		}
	}
	return int(min(math.Ceil(exact.Mul(float64(length), math.Ldexp(fraction, exponent))), scene.MaxSide))
}

// Drawn returns about the size that p covers: if exactly, to the nearest pixel,
// and otherwise one of the few sizes that [Shape.Texture] would take.
func (s *Shape) Drawn(p *scene.Placement, exactly bool) image.Point {
	if !exactly {
		return image.Pt(rung(s.Size.X, p.ScaleX), rung(s.Size.Y, p.ScaleY))
	}
	scaled := func(length int, scale scene.Factor) int {
		return int(min(max(exact.Round(exact.Mul(float64(length), math.Abs(scale.Ratio()))), 1), scene.MaxSide))
	}
	return image.Pt(scaled(s.Size.X, p.ScaleX), scaled(s.Size.Y, p.ScaleY))
}
