package pixel

import "image/color"

// These are the screen keyer's formulas before its network, which is
// in package matte. Shares are in 256ths. No quotient has a negative operand or
// one above 2^24, so GLSL defines it and SIMD can take it in floats.

// A Keyer holds the keyer's constants. All are 32-bit, for GLSL and SIMD.
type Keyer struct {
	Left, Right, Spill RGB
	Tint               RGB   // taking 1/256 of it off a colour lowers its cast by 1
	HueLeft, HueRight  int32 // 256ths that make the products with Left and Right equal for the screen's hue
	Linear, Blue       int32 // 1 or 0
	Noise              int32
	Floor              int32 // coverage up to this is noise
	Black, ClipSlope   int32 // of the ramp from clear to solid
	Despill            int32
}

// RGB is a colour with room for arithmetic.
type RGB [3]int32

// Channels widens a colour.
func Channels(c color.NRGBA) RGB { return RGB{int32(c.R), int32(c.G), int32(c.B)} }

// Dot returns the sum of the channels' products.
func (c RGB) Dot(w RGB) int32 { return c[0]*w[0] + c[1]*w[1] + c[2]*w[2] }

func (c RGB) withAlpha(alpha int32) color.NRGBA {
	return color.NRGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: uint8(alpha)}
}

func clamp(v, low, high int32) int32 { return min(max(v, low), high) }

// saturated packs four numbers, each clamped to a byte.
func saturated(r, g, b, a int32) color.NRGBA {
	return color.NRGBA{R: uint8(clamp(r, 0, 255)), G: uint8(clamp(g, 0, 255)), B: uint8(clamp(b, 0, 255)), A: uint8(clamp(a, 0, 255))}
}

// side returns c's product with weights, as a share of the plate's.
func side(c, plate, weights RGB) int32 {
	whole := max(plate.Dot(weights), 1)
	return (clamp(c.Dot(weights), -4*whole, 2*whole)+4*whole)*256/whole - 1024
}

// Share returns how much of the plate's screen there seems to be in c: 256 for
// the screen itself, 0 for greys, and less for colours opposed to it.
func (k *Keyer) Share(c, plate RGB) int32 {
	return min(side(c, plate, k.Left), side(c, plate, k.Right))
}

// Relight returns the gain, up to fourfold, that makes c as bright as the plate.
func (k *Keyer) Relight(c, plate RGB) int32 {
	return min(plate.Dot(k.Spill)*256/max(c.Dot(k.Spill), 1), 1024)
}

// Light returns a colour, times 16, in the terms in which it was mixed.
// Squaring stands in for a camera's curve.
func (k *Keyer) Light(c RGB) RGB {
	if k.Linear == 0 {
		return RGB{16 * c[0], 16 * c[1], 16 * c[2]}
	}
	return RGB{(c[0]*c[0] + 8) >> 4, (c[1]*c[1] + 8) >> 4, (c[2]*c[2] + 8) >> 4}
}

// Estimate is the first estimate of coverage, which is right for a grey
// subject. It is 32 for none and 160 for all, with room to overshoot.
func (k *Keyer) Estimate(c, plate RGB) int32 {
	return clamp(160-k.Share(k.Light(c), k.Light(plate))>>1, 0, 255)
}

// Cast returns the strength of the screen's hue in c.
func (k *Keyer) Cast(c RGB) int32 { return max(min(c.Dot(k.Left), c.Dot(k.Right)), 0) }

// asGreen swaps a blue screen's green and blue, either way, so that the network
// has only one colour of screen to learn.
func (k *Keyer) asGreen(c RGB) RGB {
	if k.Blue != 0 {
		return RGB{c[0], c[2], c[1]}
	}
	return c
}

// WithCast returns c with twice its cast as its alpha. A pinhole in a red
// coat leaves no trace in a mean colour, but does in a mean cast.
func (k *Keyer) WithCast(c color.NRGBA) color.NRGBA {
	c.A = uint8(min(2*k.Cast(Channels(c)), 255))
	return c
}

// Features returns the network's inputs for a colour from WithCast.
// tools/keyer/features.py is its twin.
func (k *Keyer) Features(cast, plate color.NRGBA) [4]color.NRGBA {
	c, p := Channels(cast), Channels(plate)
	left, right, relight := side(c, p, k.Left), side(c, p, k.Right), k.Relight(c, p)
	estimate := k.Estimate(c, p)
	c, p = k.asGreen(c), k.asGreen(p)
	return [4]color.NRGBA{
		saturated(c[0], c[1], c[2], int32(cast.A)),
		saturated(160-left*5>>4, 160-right*5>>4, relight>>2, estimate),
		saturated(c[0]-p[0]+128, c[1]-p[1]+128, c[2]-p[2]+128, 160-min(left, right)*relight>>9),
		saturated(64*k.Linear, 64*k.Blue, 4*k.Noise, 255-max(left, right)*relight>>9),
	}
}
