package pixel

import "image/color"

// A ChromaAxis places pixel x at (x*Step - Lag)/4 in a plane of chroma.
type ChromaAxis struct{ Step, Lag int32 }

// NewChromaAxis returns the axis for whole or halved chroma.
func NewChromaAxis(halved, centred bool) ChromaAxis {
	switch {
	case !halved:
		return ChromaAxis{Step: 4}
	case centred:
		return ChromaAxis{Step: 2, Lag: 1}
	}
	return ChromaAxis{Step: 2}
}

// Length returns the chroma samples for a number of pixels.
func (a ChromaAxis) Length(pixels int) int { return (pixels*int(a.Step) + 3) / 4 }

// Neighbours returns the samples either side of a pixel, and the weight of the
// second in quarters.
func (a ChromaAxis) Neighbours(x, length int) (first, second int, weight int32) {
	at := int32(x)*a.Step - a.Lag
	return max(int(at>>2), 0), min(int(at>>2)+1, length-1), at & 3
}

// MixChroma returns chroma between four samples, in 16ths of a level from neutral.
func MixChroma(topLeft, topRight, bottomLeft, bottomRight uint8, fx, fy int32) int32 {
	left, right := int32(topLeft)*(4-fy)+int32(bottomLeft)*fy, int32(topRight)*(4-fy)+int32(bottomRight)*fy
	return left*(4-fx) + right*fx - 128*16
}

// YUVBits is the precision of a [YUVDecoder]'s sums.
const YUVBits = 17

// A YUVDecoder holds the coefficients from YUV to RGB.
type YUVDecoder struct {
	Luma, Offset int32 // the offset takes off black, and rounds
	Cb, Cr       RGB   // for chroma from MixChroma
}

// NewYUVDecoder takes the shares of red and blue in luma, in ten-thousandths.
func NewYUVDecoder(red, blue int, fullRange bool) YUVDecoder {
	const one = 10_000
	black, lumaRange, chromaRange := 16, 219, 224
	if fullRange {
		black, lumaRange, chromaRange = 0, 255, 255
	}
	ratio := func(n, d int) int32 { return int32((2*n + d) / (2 * d)) }
	gain := func(own, share, of int) int32 {
		return ratio(2*(one-own)*share*255<<(YUVBits-4), one*of*chromaRange)
	}
	luma, green := ratio(255<<YUVBits, lumaRange), one-red-blue
	return YUVDecoder{
		Luma: luma, Offset: 1<<(YUVBits-1) - luma*int32(black),
		Cb: RGB{0, -gain(blue, blue, green), gain(blue, 1, 1)},
		Cr: RGB{gain(red, 1, 1), -gain(red, red, green), 0},
	}
}

// RGB converts one pixel.
func (d *YUVDecoder) RGB(y uint8, cb, cr int32) color.NRGBA {
	var c RGB
	for i := range c {
		c[i] = clamp((int32(y)*d.Luma+d.Offset+cb*d.Cb[i]+cr*d.Cr[i])>>YUVBits, 0, 255)
	}
	return c.withAlpha(255)
}
