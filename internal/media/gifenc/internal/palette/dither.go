package palette

import (
	"image/color"
	"sync/atomic"
)

// A Dither shows each colour as a pattern of the two palette colours on either
// side of it. A pixel's index depends on its colour and place alone, so the
// pattern holds still in an animation, where diffused error would crawl.
// Several goroutines may use it at once.
type Dither struct {
	*Palette
	pairs [cells]atomic.Uint32 // found on demand: known | second<<8 | first
}

const known = 1 << 16

// bayer is the 8×8 ordered-dither matrix.
const bayer = "\x00\x20\x08\x28\x02\x22\x0a\x2a" +
	"\x30\x10\x38\x18\x32\x12\x3a\x1a" +
	"\x0c\x2c\x04\x24\x0e\x2e\x06\x26" +
	"\x3c\x1c\x34\x14\x3e\x1e\x36\x16" +
	"\x03\x23\x0b\x2b\x01\x21\x09\x29" +
	"\x33\x13\x3b\x1b\x31\x11\x39\x19" +
	"\x0f\x2f\x07\x27\x0d\x2d\x05\x25" +
	"\x3f\x1f\x37\x17\x3d\x1d\x35\x15"

// Index returns the palette index for colour c at (x, y).
func (d *Dither) Index(c color.NRGBA, x, y int) uint8 {
	cell := &d.pairs[cellOf(c)]
	pair := cell.Load()
	if pair == 0 {
		pair = d.pair(rgb{int32(c.R&^3 | 2), int32(c.G&^3 | 2), int32(c.B&^3 | 2)})
		cell.Store(pair)
	}
	first := d.colours[uint8(pair)]
	span := d.colours[uint8(pair>>8)].minus(first)
	threshold := 2*int32(bayer[y&7<<3|x&7]) + 1 // in 128ths of the span
	if 128*rgbOf(c).minus(first).dot(span) > threshold*span.dot(span) {
		pair >>= 8
	}
	return uint8(pair)
}

// pair returns the colour nearest to c, and the one nearest to its mirror image.
func (d *Dither) pair(c rgb) uint32 {
	first, _ := d.nearest(c, -1)
	second, _ := d.nearest(c.minus(d.colours[first].minus(c)), first)
	return known | uint32(second)<<8 | uint32(first)
}
