// Package pixel holds the formulas that define a pixel, in integers.
// Each has a twin of the same name in package shaders and, where it has earned
// one, in the assembly generator.
package pixel

import (
	"image/color"
	"math"
)

// Div255 returns t/255 rounded to nearest. 255 is odd, so there are no ties.
func Div255(t uint32) uint32 { return (t + 127) / 255 }

// Mul multiplies two shares of 255.
func Mul(a, b uint8) uint8 { return uint8(Div255(uint32(a) * uint32(b))) }

// Root returns the square root of v, rounded down. IEEE 754 makes it exact.
func Root(v int32) int32 { return int32(math.Sqrt(float64(v))) }

// A Sample is a colour times its coverage c, unrounded. A holds 255*c.
// Filtering happens in this form, so that clear texels lend no colour.
type Sample struct{ R, G, B, A uint16 }

// Cover returns the Sample for a texel drawn at an opacity.
func Cover(texel color.NRGBA, opacity uint8) Sample {
	c := uint16(Mul(texel.A, opacity))
	return Sample{uint16(texel.R) * c, uint16(texel.G) * c, uint16(texel.B) * c, 255 * c}
}

// Coverage returns c, from 0 to 255.
func (s Sample) Coverage() uint8 { return uint8(Div255(uint32(s.A))) }

// Straight returns the sample's colour, with its coverage as alpha.
func (s Sample) Straight() color.NRGBA { return Over(s, color.NRGBA{}) }

// Tinted multiplies a sample's colour by a tint's, in 16 bits. White changes nothing.
func Tinted(s Sample, tint color.NRGBA) Sample {
	times := func(v uint16, level uint8) uint16 { return uint16((uint32(v) + 1) * uint32(level) * 257 >> 16) }
	return Sample{times(s.R, tint.R), times(s.G, tint.G), times(s.B, tint.B), s.A}
}

// Pack returns a pixel as one word, red lowest, as it lies in memory.
func Pack(c color.NRGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

// Unpack is the way back.
func Unpack(rgba uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgba), G: uint8(rgba >> 8), B: uint8(rgba >> 16), A: uint8(rgba >> 24)}
}

// Over lays s over the canvas pixel d.
func Over(s Sample, d color.NRGBA) color.NRGBA {
	c := uint32(s.Coverage())
	if c == 0 {
		return d
	}
	if d.A == 255 {
		channel := func(s uint16, d uint8) uint8 { return uint8(Div255(uint32(s) + uint32(d)*(255-c))) }
		return color.NRGBA{R: channel(s.R, d.R), G: channel(s.G, d.G), B: channel(s.B, d.B), A: 255}
	}
	// The canvas's colour counts only as far as it is there. Dividing by the
	// total weight gives a straight colour again. All of it fits 24 bits.
	below := uint32(d.A) * (255 - c)
	total := uint32(s.A) + below
	channel := func(s uint16, d uint8) uint8 { return uint8((255*uint32(s) + uint32(d)*below + total/2) / total) }
	return color.NRGBA{R: channel(s.R, d.R), G: channel(s.G, d.G), B: channel(s.B, d.B), A: uint8(Div255(total))}
}

// Mix256 is ((s-d)*c >> 8) + d, rearranged so that nothing is negative.
// The classic blend knows no canvas alpha, so where there is some it is Over.
func Mix256(s Sample, d color.NRGBA) color.NRGBA {
	if d.A != 255 {
		return Over(s, d)
	}
	c := uint32(s.Coverage())
	channel := func(s uint16, d uint8) uint8 { return uint8((uint32(s) + uint32(d)*(256-c)) >> 8) }
	return color.NRGBA{R: channel(s.R, d.R), G: channel(s.G, d.G), B: channel(s.B, d.B), A: 255}
}
