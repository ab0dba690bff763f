package jpegkernel

import (
	"image/color"

	"example.com/glview/internal/base/raster"
)

// UnitSide is the width and height of a [Unit], in pixels.
const UnitSide = 16

// A Pair is two blocks side by side: eight rows of sixteen.
type Pair [128]int16

// PairOrder gives the place of each frequency of a [Pair]'s left block, from low
// to high. The right block's is 8 further on.
var PairOrder = zigzag(func(across, down int) int { return 16*across + down })

// A Unit is a square of pixels as quantised frequencies: four blocks of luma, and
// one of each chroma.
type Unit struct {
	Pairs   [3]Pair
	Nonzero [6]uint64 // for each block, a bit for each frequency from low to high
}

// A Quantiser holds the reciprocals of a unit's divisors, with 15 fraction bits.
type Quantiser [3][128]uint16

// NewQuantiser takes divisors from low frequency to high.
func NewQuantiser(luma, chroma *[64]uint16) *Quantiser {
	var q Quantiser
	for pair, divisors := range [...]*[64]uint16{luma, luma, chroma} {
		for i, divisor := range divisors {
			reciprocal := (1<<15 + divisor/2) / divisor
			q[pair][PairOrder[i]], q[pair][PairOrder[i]+8] = reciprocal, reciprocal
		}
	}
	return &q
}

// sampleBits is the fraction bits of samples and frequencies. With any more, the
// transform would overflow 16 bits.
const sampleBits = 4

func forward(u *Unit, src raster.Grid, q *Quantiser) {
	u.load(src)
	for block := range u.Nonzero {
		pair, side := &u.Pairs[block/2], block%2*8
		var halfway Pair
		for x := range 8 {
			forwardColumn(halfway[16*x:], 1, pair, side+x)
		}
		for y := range 8 {
			forwardColumn(pair[side+y:], 16, &halfway, y)
		}
		u.Nonzero[block] = quantise(pair, side, &q[block/2])
	}
}

// load converts the pixels to samples that are centred on zero.
func (u *Unit) load(src raster.Grid) {
	luma := func(c *color.NRGBA) int16 {
		return int16((9798*int32(c.R)+19235*int32(c.G)+3735*int32(c.B))>>(15-sampleBits)) - 128<<sampleBits
	}
	for y := range 8 {
		upper, lower := (*[UnitSide]color.NRGBA)(src.Row(2*y)), (*[UnitSide]color.NRGBA)(src.Row(2*y+1))
		lumas, chromas := (*[32]int16)(u.Pairs[y/4][y%4*32:]), (*[16]int16)(u.Pairs[2][16*y:])
		for x := range 8 {
			p, q, s, t := &upper[2*x], &upper[2*x+1], &lower[2*x], &lower[2*x+1]
			lumas[2*x], lumas[2*x+1], lumas[2*x+16], lumas[2*x+17] = luma(p), luma(q), luma(s), luma(t)

			// The matrix is linear, so four pixels are summed before it.
			r := int32(p.R) + int32(q.R) + int32(s.R) + int32(t.R)
			g := int32(p.G) + int32(q.G) + int32(s.G) + int32(t.G)
			b := int32(p.B) + int32(q.B) + int32(s.B) + int32(t.B)
			chromas[x] = int16((16384*b - 5529*r - 10855*g) >> (17 - sampleBits))
			chromas[x+8] = int16((16384*r - 13720*g - 2664*b) >> (17 - sampleBits))
		}
	}
}

// Half the cosines of so many sixteenths of π, and √½, with 15 fraction bits.
const (
	cos1, cos2, cos3, cos4, cos5, cos6, cos7 = 16069, 15137, 13623, 11585, 9102, 6270, 3196
	rootHalf                                 = 23170
)

func times(v, factor int32) int32 { return (v*factor + 1<<14) >> 15 }

// forwardColumn transforms column x of src by Chen's method, into every step'th place of dst.
func forwardColumn(dst []int16, step int, src *Pair, x int) {
	v := func(y int) int32 { return int32(src[16*y+x&15]) }
	s0, s1, s2, s3 := v(0)+v(7), v(1)+v(6), v(2)+v(5), v(3)+v(4)
	d0, d1, d2, d3 := v(0)-v(7), v(1)-v(6), v(2)-v(5), v(3)-v(4)

	outer, inner := times(s0+s3, cos4), times(s1+s2, cos4)
	dst[0], dst[4*step] = int16(outer+inner), int16(outer-inner)
	dst[2*step], dst[6*step] = rotate(s0-s3, s1-s2, cos2, cos6)

	sum, difference := times(d1+d2, rootHalf), times(d1-d2, rootHalf)
	dst[step], dst[7*step] = rotate(d0+sum, d3+difference, cos1, cos7)
	dst[5*step], dst[3*step] = rotate(d0-sum, d3-difference, cos5, cos3)
}

func rotate(a, b, cos, sin int32) (int16, int16) {
	return int16(times(a, cos) + times(b, sin)), int16(times(a, sin) - times(b, cos))
}

// quantise rounds one block of a pair to whole divisors, with ties away from zero.
func quantise(pair *Pair, side int, reciprocals *[128]uint16) (nonzero uint64) {
	for i := len(PairOrder) - 1; i >= 0; i-- {
		at := (int(PairOrder[i]) + side) & 127
		sign := int32(pair[at]) >> 31
		size := ((int32(pair[at])^sign-sign)*int32(reciprocals[at]) + 1<<(14+sampleBits)) >> (15 + sampleBits)
		pair[at] = int16(size ^ sign - sign)
		nonzero = nonzero<<1 | uint64(uint32(-size)>>31)
	}
	return nonzero
}
