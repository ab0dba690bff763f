package vp8l

import (
	"iter"
	"math/bits"
)

// A match is a run of pixels that repeats an earlier one.
type match struct{ at, length, distance int32 }

const (
	nearCodes       = 120 // distances that name a neighbour
	longestMatch    = 4096
	longestDistance = 1<<20 - nearCodes
)

// matches looks left, above, and at the last place that began with the same three pixels.
func (p picture) matches() (all []match) {
	hashBits := min(bits.Len(uint(len(p.pix))), 17)
	latest := make([]int32, 1<<hashBits)
	for at := 0; at+2 < len(p.pix); {
		hash := (p.pix[at]*0x9e3779b1 + p.pix[at+1]*0x85ebca6b + p.pix[at+2]*0xc2b2ae35) >> (32 - hashBits)
		best := match{at: int32(at)}
		// A far match takes more bits to name, so it must be longer.
		for _, try := range [...]struct{ distance, least int }{{1, 3}, {p.size.X, 3}, {at - int(latest[hash]), 6}} {
			if try.distance < 1 || try.distance > min(at, longestDistance) {
				continue
			}
			if n := commonLength(p.pix[at:min(at+longestMatch, len(p.pix))], p.pix[at-try.distance:]); n >= int(best.length)+try.least {
				best.length, best.distance = int32(n), int32(try.distance)
			}
		}
		latest[hash] = int32(at)
		if best.length > 0 {
			all = append(all, best)
		}
		at += max(int(best.length), 1)
	}
	return all
}

func commonLength(a, b []uint32) int {
	for i, v := range a {
		if v != b[i] {
			return i
		}
	}
	return len(a)
}

// runs yields the pixels before each match, and the match. The last has no length.
func (p picture) runs(matches []match) iter.Seq2[[]uint32, match] {
	return func(yield func([]uint32, match) bool) {
		at := int32(0)
		for _, m := range matches {
			if !yield(p.pix[at:m.at], m) {
				return
			}
			at = m.at + m.length
		}
		yield(p.pix[at:], match{})
	}
}

func (p picture) distanceCode(m match) int32 {
	switch int(m.distance) {
	case p.size.X:
		return 1
	case 1:
		return 2
	}
	return m.distance + nearCodes
}

// prefixOf splits a length or a distance into a symbol and plain bits.
func prefixOf(v int32) (symbol int, extra uint32, extraBits int) {
	rest := uint32(v - 1)
	if rest < 4 {
		return int(rest), 0, 0
	}
	extraBits = bits.Len32(rest) - 2
	return 2*extraBits + int(rest>>extraBits), rest & (1<<extraBits - 1), extraBits
}

// putPicture codes pixels. Only the main picture could have several sets of codes.
func (w *bitWriter) putPicture(p picture, main bool) {
	const lengthSymbols, distanceSymbols = 24, 40
	w.flag(false) // no cache of colours
	if main {
		w.flag(false)
	}
	green, red, blue, alpha, far := newCode(256+lengthSymbols), newCode(256), newCode(256), newCode(256), newCode(distanceSymbols)
	matches := p.matches()
	for pixels, m := range p.runs(matches) {
		for _, c := range pixels {
			green[uint8(c>>8)].count++
			red[uint8(c>>16)].count++
			blue[uint8(c)].count++
			alpha[c>>24].count++
		}
		if m.length > 0 {
			length, _, _ := prefixOf(m.length)
			distance, _, _ := prefixOf(p.distanceCode(m))
			green[256+length].count++
			far[distance].count++
		}
	}
	for _, c := range []code{green, red, blue, alpha, far} {
		w.putCode(c)
	}
	for pixels, m := range p.runs(matches) {
		for _, c := range pixels {
			w.putSymbol(green[uint8(c>>8)])
			w.putSymbol(red[uint8(c>>16)])
			w.putSymbol(blue[uint8(c)])
			w.putSymbol(alpha[c>>24])
		}
		if m.length > 0 {
			w.putNumber(green[256:], m.length)
			w.putNumber(far, p.distanceCode(m))
		}
	}
}

func (w *bitWriter) putNumber(c code, v int32) {
	symbol, extra, extraBits := prefixOf(v)
	w.putSymbol(c[symbol])
	w.put(extra, extraBits)
}
