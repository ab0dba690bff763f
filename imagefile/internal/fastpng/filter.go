package fastpng

import (
	"encoding/binary"
	"image/color"

	"example.com/glview/internal/base/raster"
)

// The filters, each of which predicts a byte from its neighbours.
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
	filterPaeth
)

// wordSize is the bytes filtered at a time. Rows have as many to spare at the
// end, so that no loop needs a tail.
const wordSize = 8

func word(b []byte, at int) uint64 { return binary.LittleEndian.Uint64(b[at : at+wordSize]) }

// pack stores the channels of pixels that the layout has.
func pack(dst []byte, pixels []color.NRGBA, layout Layout) {
	switch src := raster.Bytes(pixels); layout {
	case Grey:
		for x, c := range pixels {
			dst[x] = c.R
		}
	case RGB:
		for ; len(src) >= wordSize; src, dst = src[8:], dst[6:] {
			pair := word(src, 0)
			binary.LittleEndian.PutUint64(dst, pair&0xffffff|pair>>32<<24)
		}
		copy(dst[:3], src)
	case RGBA:
		copy(dst, src)
	}
}

// A window is a packed row beside the bytes that predict it.
type window struct{ row, left, above []byte }

// choose returns the filter that leaves the least in a sample of the row's n
// bytes. Paeth is not tried: it costs several times as much, and gains little.
func (w window) choose(n int) byte {
	const step = 7 * wordSize
	var sub, up, average int
	for i := 0; i < n; i += step {
		v, left, above := word(w.row, i), word(w.left, i), word(w.above, i)
		sub += magnitude(subtract(v, left))
		up += magnitude(subtract(v, above))
		average += magnitude(subtract(v, mean(left, above)))
	}
	switch min(sub, up, average) {
	case up:
		return filterUp
	case sub:
		return filterSub
	default:
		return filterAverage
	}
}

// filter writes a filter's number and then the row's n bytes through it.
func (w window) filter(dst []byte, n int) {
	kind := w.choose(n)
	dst[0], dst = kind, dst[1:]
	a, b := w.left, w.above // the mean of a thing and itself is that thing
	switch kind {
	case filterSub:
		b = a
	case filterUp:
		a = b
	}
	for i := 0; i < n; i += wordSize {
		binary.LittleEndian.PutUint64(dst[i:i+wordSize], subtract(word(w.row, i), mean(word(a, i), word(b, i))))
	}
}
