package fastjpeg

import (
	"image/color"

	"example.com/glview/internal/base/raster"
)

const (
	unitSide     = 16
	fractionBits = 8 // of a block's samples
)

// A block is 8×8 samples centred on zero, or their frequencies.
type block [64]int32

// A unit is a square of pixels: four blocks of luma and one of each chroma.
type unit struct {
	y      [4]block
	cb, cr block
}

// load converts the pixels from (x0, y0) on, repeating the last row and column
// where the picture ends.
func (u *unit) load(src raster.Grid, x0, y0 int) {
	var spare [2][unitSide]color.NRGBA
	row := func(y int) *[unitSide]color.NRGBA {
		pixels := src.Row(min(y0+y, src.Size.Y-1))[x0:]
		if len(pixels) >= unitSide {
			return (*[unitSide]color.NRGBA)(pixels)
		}
		padded := &spare[y%2]
		raster.Fill(padded[copy(padded[:], pixels):], pixels[len(pixels)-1])
		return padded
	}
	for y := range 8 {
		upper, lower := row(2*y), row(2*y+1)
		for x := range 8 {
			p, q, s, t := &upper[2*x], &upper[2*x+1], &lower[2*x], &lower[2*x+1]
			out, at := &u.y[y>>2*2+x>>2], y&3*16+x&3*2
			out[at], out[at+1], out[at+8], out[at+9] = lumaOf(p), lumaOf(q), lumaOf(s), lumaOf(t)

			// The matrix is linear, so four pixels are summed before it.
			r := int32(p.R) + int32(q.R) + int32(s.R) + int32(t.R)
			g := int32(p.G) + int32(q.G) + int32(s.G) + int32(t.G)
			b := int32(p.B) + int32(q.B) + int32(s.B) + int32(t.B)
			u.cb[8*y+x] = (32768*b - 11059*r - 21709*g) >> (18 - fractionBits)
			u.cr[8*y+x] = (32768*r - 27439*g - 5329*b) >> (18 - fractionBits)
		}
	}
}

func lumaOf(c *color.NRGBA) int32 {
	return (19595*int32(c.R) + 38470*int32(c.G) + 7471*int32(c.B) - 128<<16) >> (16 - fractionBits)
}

// transform takes the block's cosine transform by Arai, Agui and Nakajima's
// method, which saves most products by leaving each frequency too large by a
// factor of its own. Quantising takes that [gain] out.
func (b *block) transform() {
	var across block
	across.fromRowsOf(b)
	b.fromRowsOf(&across)
}

// gain returns the factor left in a frequency, with 28 fraction bits.
func gain(at int) int64 {
	axis := [8]int64{16384, 22725, 21407, 19266, 16384, 12873, 8867, 4520} // 1, then √2·cos(kπ/16)
	return 8 * axis[at/8] * axis[at%8]
}

// fromRowsOf transforms each row of src into a column of b.
func (b *block) fromRowsOf(src *block) {
	const cos2, cos4, cos6 = 60547, 46341, 25080 // of so many sixteenths of π
	times := func(v int32, factor int64) int32 { return int32(int64(v) * factor >> 16) }
	for i := range 8 {
		v := (*[8]int32)(src[8*i:])
		s0, s1, s2, s3 := v[0]+v[7], v[1]+v[6], v[2]+v[5], v[3]+v[4]
		d0, d1, d2, d3 := v[0]-v[7], v[1]-v[6], v[2]-v[5], v[3]-v[4]

		outer, inner, slope := s0+s3, s1+s2, s0-s3
		bend := times(s1-s2+slope, cos4)
		b[i], b[i+32], b[i+16], b[i+48] = outer+inner, outer-inner, slope+bend, slope-bend

		shared, middle := times(d3+d2-d1-d0, cos6), times(d2+d1, cos4)
		low, high := times(d1+d0, cos2+cos6)+shared, times(d3+d2, cos2-cos6)+shared
		b[i+8], b[i+56], b[i+40], b[i+24] = d0+middle+low, d0+middle-low, d0-middle+high, d0-middle-high
	}
}
