package scene

import (
	"image/color"
	"math"

	"example.com/glview/internal/core/pixel"
)

// Coord is a position or length in 256ths of a pixel.
type Coord int32

// Pixel is the length of one pixel, so 10*Pixel is ten of them.
const Pixel Coord = 256

// Px returns the Coord nearest to a number of pixels.
func Px(pixels float64) Coord { return Coord(toFixed(pixels, float64(Pixel))) }

// Pixels returns c in pixels.
func (c Coord) Pixels() float64 { return float64(float64(c) / float64(Pixel)) }

// Round returns the nearest whole pixel. Halves round up.
func (c Coord) Round() int { return (int(c) + int(Pixel/2)) >> 8 }

// Point is a position. Y points down.
type Point struct{ X, Y Coord }

// Pt returns the Point nearest to (x, y), given in pixels.
func Pt(x, y float64) Point { return Point{Px(x), Px(y)} }

// Angle is a clockwise turn in 65,536ths of a degree.
type Angle int32

// Degree is a turn of one degree.
const Degree Angle = 1 << 16

// Deg returns the Angle nearest to a number of degrees, less any full turns.
func Deg(degrees float64) Angle { return Angle(toFixed(math.Mod(degrees, 360), float64(Degree))) }

// Degrees returns a in degrees.
func (a Angle) Degrees() float64 { return float64(float64(a) / float64(Degree)) }

// Factor is a scale in 65,536ths. Negative factors mirror. The zero value
// stands for [Unscaled], so that a scale which was never set changes nothing.
type Factor int32

// Unscaled is the Factor that keeps a length as it is.
const Unscaled Factor = 1 << 16

// Times returns the Factor nearest to f. A scale of 0 gives the smallest
// Factor, not the zero value.
func Times(f float64) Factor {
	if fixed := toFixed(f, float64(Unscaled)); fixed != 0 {
		return Factor(fixed)
	}
	return 1
}

// Ratio returns f as an ordinary number.
func (f Factor) Ratio() float64 {
	if f == 0 {
		return 1
	}
	return float64(float64(f) / float64(Unscaled))
}

// Fade is 255 minus opacity, so that the zero value is fully visible.
type Fade uint8

// Opacity returns the Fade for an opacity from 0 (invisible) to 1 (solid).
func Opacity(value float64) Fade { return Fade(255 - min(max(toFixed(value, 255), 0), 255)) }

// Opacity returns the opacity from 0 to 255.
func (f Fade) Opacity() uint8 { return 255 - uint8(f) }

// A Tint multiplies colours. The zero value is white, and changes nothing.
type Tint struct{ r, g, b uint8 } // 255 minus each; an array would not stay in registers

// TintOf returns the Tint of a colour, whose alpha it ignores.
func TintOf(c color.NRGBA) Tint { return Tint{255 - c.R, 255 - c.G, 255 - c.B} }

// Color returns the tint's colour.
func (t Tint) Color() color.NRGBA {
	return color.NRGBA{R: 255 - t.r, G: 255 - t.g, B: 255 - t.b, A: 255}
}

// Times returns the product of two tints.
func (t Tint) Times(other Tint) Tint {
	a, b := t.Color(), other.Color()
	return TintOf(color.NRGBA{R: pixel.Mul(a.R, b.R), G: pixel.Mul(a.G, b.G), B: pixel.Mul(a.B, b.B)})
}

// toFixed rounds v*unit, halves up. It saturates, because what Go makes of an
// out-of-range float depends on the processor. The inner conversion stops
// arm64 from fusing the multiply with the add.
func toFixed(v, unit float64) int32 {
	if math.IsNaN(v) {
		return 0
	}
	return int32(min(max(math.Floor(float64(v*unit)+0.5), -math.MaxInt32), math.MaxInt32))
}
