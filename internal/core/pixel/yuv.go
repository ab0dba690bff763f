package pixel

import (
	"encoding/binary"
	"image/color"
)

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

// The chroma of grey, in 8 bits and in 10.
const (
	Neutral     = 128
	DeepNeutral = 512
)

// MixChroma returns chroma between four samples, in 16ths of a level from neutral.
func MixChroma(topLeft, topRight, bottomLeft, bottomRight, fx, fy, neutral int32) int32 {
	left, right := topLeft*(4-fy)+bottomLeft*fy, topRight*(4-fy)+bottomRight*fy
	return left*(4-fx) + right*fx - 16*neutral
}

// DeepMax is the greatest sample of 10 bits.
const DeepMax = 1023

// DeepSample returns sample i of a plane in 10 bits. A deep plane has two bytes
// for each, the low one first.
func DeepSample(plane []uint8, i int, deep bool) int32 {
	if deep {
		return int32(binary.LittleEndian.Uint16(plane[2*i:])) & DeepMax
	}
	return int32(plane[i]) << 2
}

// A plane is resized down its columns, keeping ColumnBits beyond its 10 and
// room to overshoot, and then along its rows.
const (
	ColumnBits = 4
	ColumnMax  = 1<<15 - 1
)

// RoundColumn divides the weights out of a filter's sum down a column.
func RoundColumn(sum int32) uint16 {
	return uint16(clamp(roundOff(sum, FilterBits-ColumnBits), 0, ColumnMax))
}

// RoundRow does the same along a row, and leaves 10 bits.
func RoundRow(sum int32) uint16 {
	return uint16(clamp(roundOff(sum, FilterBits+ColumnBits), 0, DeepMax))
}

// YUVBits is the precision of a [YUVDecoder]'s sums.
const YUVBits = 17

// A YUVDecoder holds the coefficients from YUV to RGB.
type YUVDecoder struct {
	Luma, Offset int32 // the offset takes off black, and rounds
	Cb, Cr       RGB   // for chroma from MixChroma
}

// NewYUVDecoder takes the shares of red and blue in luma, in ten-thousandths.
// If widened, the samples are of 8 bits with two more after the point.
func NewYUVDecoder(red, blue int, fullRange, widened bool) YUVDecoder {
	in := levels{black: 16, luma: 219, chroma: 224}
	if fullRange {
		in = levels{luma: 255, chroma: 255}
	}
	if widened {
		in = levels{in.black << 2, in.luma << 2, in.chroma << 2}
	}
	return newYUVDecoder(red, blue, in, 255)
}

// NewSignalDecoder is like [NewYUVDecoder], but for [YUVDecoder.Signal].
func NewSignalDecoder(red, blue int, fullRange, deep bool) YUVDecoder {
	in := levels{black: 16 << 2, luma: 219 << 2, chroma: 224 << 2}
	switch {
	case fullRange && deep:
		in = levels{luma: DeepMax, chroma: DeepMax}
	case fullRange:
		in = levels{luma: 255 << 2, chroma: 255 << 2}
	}
	return newYUVDecoder(red, blue, in, SignalMax)
}

// levels are the sample for black, and how many steps luma and chroma span.
type levels struct{ black, luma, chroma int }

func newYUVDecoder(red, blue int, in levels, white int) YUVDecoder {
	const one = 10_000
	ratio := func(n, d int) int32 { return int32((2*n + d) / (2 * d)) }
	gain := func(own, share, of int) int32 {
		return ratio(2*(one-own)*share*white<<(YUVBits-4), one*of*in.chroma)
	}
	luma, green := ratio(white<<YUVBits, in.luma), one-red-blue
	return YUVDecoder{
		Luma: luma, Offset: 1<<(YUVBits-1) - luma*int32(in.black),
		Cb: RGB{0, -gain(blue, blue, green), gain(blue, 1, 1)},
		Cr: RGB{gain(red, 1, 1), -gain(red, red, green), 0},
	}
}

// RGB converts one pixel.
func (d *YUVDecoder) RGB(y, cb, cr int32) color.NRGBA {
	return d.decode(y, cb, cr, 255).withAlpha(255)
}

// Signal converts one pixel of 10 bits, for a [ToneMap].
func (d *YUVDecoder) Signal(y, cb, cr int32) RGB { return d.decode(y, cb, cr, SignalMax) }

func (d *YUVDecoder) decode(y, cb, cr, white int32) (c RGB) {
	for i := range c {
		c[i] = clamp((y*d.Luma+d.Offset+cb*d.Cb[i]+cr*d.Cr[i])>>YUVBits, 0, white)
	}
	return c
}
