package fastjpeg

import (
	"encoding/binary"
	"math/bits"
)

// A code is a run of fewer than 32 bits.
type code struct{ bits, length uint32 }

// tables say how one kind of channel is quantised and coded.
type tables struct {
	order      [64]uint8 // the places in a block, from low frequency to high
	reciprocal [64]int64 // of each one's divisor in that order, with 32 fraction bits
	dc, ac     [256]code
}

// newTables reads the tables of a header that image/jpeg wrote.
func newTables(h header) (luma, colour *tables) {
	var both [2]tables
	for rest := h.divisors; len(rest) > 0; rest = rest[1+64:] {
		t := &both[rest[0]]
		t.order = zigzag()
		for i, at := range t.order {
			t.reciprocal[i] = 1 << (32 + 28 - fractionBits) / (int64(rest[1+i]) * gain(int(at)))
		}
	}
	for rest := h.codes; len(rest) > 0; {
		codes := &both[rest[0]&15].dc
		if rest[0]>>4 != 0 {
			codes = &both[rest[0]&15].ac
		}
		var next code
		counts := rest[1:17]
		rest = rest[17:]
		for _, count := range counts {
			next = code{next.bits << 1, next.length + 1}
			for _, symbol := range rest[:count] {
				codes[symbol] = next
				next.bits++
			}
			rest = rest[count:]
		}
	}
	return &both[0], &both[1]
}

// zigzag walks a block's diagonals, up and down by turns.
func zigzag() [64]uint8 {
	order := make([]uint8, 0, 64)
	for sum := range 15 {
		for i := max(0, sum-7); i <= min(sum, 7); i++ {
			x, y := i, sum-i
			if sum%2 == 1 {
				x, y = y, x
			}
			order = append(order, uint8(8*y+x))
		}
	}
	return [64]uint8(order)
}

// A coder gathers the coded data between two markers.
type coder struct {
	out     []byte
	pending uint64 // the low count bits are not yet in out
	count   uint32
	stuffed int // the zeros in out that are no data
}

// position returns the bits that have been put.
func (c *coder) position() int { return 8*(len(c.out)-c.stuffed) + int(c.count) }

// putBlock codes a block of samples, and returns the mean level to which the
// next block's is relative.
func (c *coder) putBlock(b *block, t *tables, lastDC int32) (dc int32) {
	const endOfBlock, sixteenZeros = 0x00, 0xf0
	b.transform()
	var levels block
	var nonzero uint64
	for i := len(levels) - 1; i >= 0; i-- {
		level := int32((int64(b[t.order[i]&63])*t.reciprocal[i] + 1<<31) >> 32)
		levels[i], nonzero = level, nonzero<<1|uint64(uint32(level|-level)>>31)
	}
	c.putLevel(&t.dc, 0, levels[0]-lastDC)
	last := 0
	for nonzero &^= 1; nonzero != 0; nonzero &= nonzero - 1 {
		i := bits.TrailingZeros64(nonzero)
		zeros := i - last - 1
		for ; zeros >= 16; zeros -= 16 {
			c.put(t.ac[sixteenZeros])
		}
		c.putLevel(&t.ac, zeros, levels[i&63])
		last = i
	}
	if last < len(levels)-1 {
		c.put(t.ac[endOfBlock])
	}
	return levels[0]
}

// putLevel codes a run of zeros and the size of the level after it, then the
// level itself, in ones' complement.
func (c *coder) putLevel(codes *[256]code, zeros int, level int32) {
	sign := level >> 31
	level += sign
	size := uint32(bits.Len32(uint32(level^sign))) & 15
	prefix := codes[uint8(zeros<<4)|uint8(size)]
	c.put(code{prefix.bits<<size | uint32(level)&(1<<size-1), prefix.length + size})
}

func (c *coder) put(v code) {
	c.pending = c.pending<<(v.length&31) | uint64(v.bits)
	if c.count += v.length; c.count >= 32 {
		c.drain()
	}
}

// drain moves whole bytes to out, following each 0xff with a zero so that it is
// not taken for a marker.
func (c *coder) drain() {
	for ; c.count >= 8; c.count -= 8 {
		b := byte(c.pending >> ((c.count - 8) & 63))
		if c.out = append(c.out, b); b == 0xff {
			c.out = append(c.out, 0)
			c.stuffed++
		}
	}
}

// finish pads the data, ends it with a marker, and returns it. It lasts until
// the coder is used again.
func (c *coder) finish(marker byte) []byte {
	c.put(code{0x7f, 7})
	c.drain()
	done := binary.BigEndian.AppendUint16(c.out, 0xff00|uint16(marker))
	*c = coder{out: done[:0]}
	return done
}
