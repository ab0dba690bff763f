package fastpng

import (
	"encoding/binary"
	"fmt"
)

// A restorer undoes filters a whole pixel at a time, widening RGB to RGBA as it
// goes. For RGB the fourth lane holds rubbish, which touches no other lane and
// is covered by alpha.
type restorer struct {
	pixelSize int
	alpha     uint32 // ORed into each pixel
}

func pixelAt(b []byte, at int) uint32 { return binary.LittleEndian.Uint32(b[at : at+4]) }

func (r restorer) put(dst []byte, at int, pixel uint32) {
	binary.LittleEndian.PutUint32(dst[at:at+4], pixel|r.alpha)
}

// restore fills dst from a filter's number and the row after it, which must be
// followed by a spare byte. Both dst and above are RGBA.
func (r restorer) restore(dst, above, src []byte) error {
	var left uint64
	switch kind, src := src[0], src[1:]; kind {
	case filterNone:
		for d, s := 0, 0; d < len(dst); d, s = d+4, s+r.pixelSize {
			r.put(dst, d, pixelAt(src, s))
		}
	case filterSub:
		for d, s := 0, 0; d < len(dst); d, s = d+4, s+r.pixelSize {
			left = add(uint64(pixelAt(src, s)), left)
			r.put(dst, d, uint32(left))
		}
	case filterUp:
		for d, s := 0, 0; d < len(dst); d, s = d+4, s+r.pixelSize {
			r.put(dst, d, uint32(add(uint64(pixelAt(src, s)), uint64(pixelAt(above, d)))))
		}
	case filterAverage:
		for d, s := 0, 0; d < len(dst); d, s = d+4, s+r.pixelSize {
			left = add(uint64(pixelAt(src, s)), mean(left, uint64(pixelAt(above, d))))
			r.put(dst, d, uint32(left))
		}
	case filterPaeth:
		r.paeth(dst, above, src)
	default:
		return fmt.Errorf("a row has the unknown filter %d", kind)
	}
	return nil
}

// paeth predicts whichever of left, up and corner is nearest left+up-corner.
// That is the corner itself if it lies in the middle third between the other
// two, and otherwise the one that it is farther from.
func (r restorer) paeth(dst, above, src []byte) {
	var left, corner uint64
	for d, s := 0, 0; d < len(dst); d, s = d+4, s+r.pixelSize {
		up := widen(pixelAt(above, d))
		swap := (left ^ up) & atMost(left, up)
		low, high := up^swap, left^swap
		guess := corner ^ (corner^low)&atMost(2*high+low, 3*corner)
		guess ^= (guess ^ high) & atMost(3*corner, 2*low+high)
		left, corner = (guess+widen(pixelAt(src, s)))&wideBytes, up
		r.put(dst, d, narrow(left))
	}
}
