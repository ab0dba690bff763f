package jpeghuff

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"example.com/glview/imagefile/internal/jpegkernel"
)

// A Book gives the code for each symbol of one kind of channel.
type Book struct{ dc, ac [256]prefix }

// A prefix is a code, with room after it for its level.
type prefix struct{ bits, length uint32 }

// NewBook takes the tables for mean levels and for the other frequencies.
func NewBook(dc, ac Spec) *Book {
	prefixes := func(s Spec) (all [256]prefix) {
		for symbol, w := range s.words() {
			size := int(symbol & 15)
			all[symbol] = prefix{uint32(w.bits >> (16 - w.length) << size), uint32(w.length + size)}
		}
		return all
	}
	return &Book{prefixes(dc), prefixes(ac)}
}

// A Writer gathers coded units.
type Writer struct {
	Mark
	books [2]*Book // for luma and for chroma
	data  []byte   // zero after the last bit, to the end of that byte
}

// NewWriter returns an empty Writer.
func NewWriter(luma, chroma *Book) *Writer { return &Writer{books: [2]*Book{luma, chroma}} }

// Put codes a unit.
func (w *Writer) Put(u *jpegkernel.Unit) {
	const longestUnit = 6 * 256
	w.reserve(longestUnit)
	fastest.put(w, u)
}

func (w *Writer) reserve(bytes int) {
	if need := w.Bit/8 + bytes + 8; need > len(w.data) {
		w.data = slices.Grow(w.data, 2*need)[:2*need]
	}
}

// Copy puts the bits between two marks in what an earlier [Writer.Finish] returned.
func (w *Writer) Copy(from []byte, start, end Mark) {
	const most = 56
	w.reserve((end.Bit - start.Bit) / 8)
	for bit := start.Bit; bit < end.Bit; bit += most {
		length := min(end.Bit-bit, most)
		w.put(windowAt(from[:cap(from)], bit)>>(64-length), length)
	}
	w.Means = end.Means
}

// Finish pads the bits to whole bytes and returns them. The Writer starts again,
// in the memory of spare.
func (w *Writer) Finish(spare []byte) []byte {
	w.reserve(8)
	w.put(0x7f, 7)
	done := w.data[:w.Bit/8]
	w.Mark, w.data = Mark{}, spare[:cap(spare)]
	return done
}

// pending returns the bits of the last byte, if it is not full.
func (w *Writer) pending() uint64 { return uint64(w.data[w.Bit>>3]) >> (8 - w.Bit&7) }

func (w *Writer) put(v uint64, length int) { _, w.Bit = put(w.data, w.pending(), w.Bit, v, length) }

// put stores a whole word each time, so that it needs no branch.
func put(data []byte, pending uint64, bit int, v uint64, length int) (uint64, int) {
	pending = pending<<(length&63) | v
	binary.BigEndian.PutUint64(data[bit>>3:], pending<<(-(bit&7+length)&63))
	return pending, bit + length
}

func putUnit(w *Writer, u *jpegkernel.Unit) {
	for block, nonzero := range u.Nonzero {
		levels, side, channel := &u.Pairs[block/2], block%2*8, max(block-3, 0)
		book := w.books[block/4]
		w.put(codeOf(&book.dc, 0, levels[side]-w.Means[channel]))
		w.Means[channel] = levels[side]
		w.putLevels(&book.ac, levels, side, nonzero&^1)
	}
}

func (w *Writer) putLevels(codes *[256]prefix, levels *jpegkernel.Pair, side int, nonzero uint64) {
	data, pending, bit, last := w.data, w.pending(), w.Bit, 0
	for ; nonzero != 0; nonzero &= nonzero - 1 {
		k := bits.TrailingZeros64(nonzero)
		zeros := k - last - 1
		for ; zeros >= 16; zeros -= 16 {
			pending, bit = put(data, pending, bit, uint64(codes[sixteenZeros].bits), int(codes[sixteenZeros].length))
		}
		v, length := codeOf(codes, zeros, levels[(int(jpegkernel.PairOrder[k&63])+side)&127])
		pending, bit = put(data, pending, bit, v, length)
		last = k
	}
	if last < lastFrequency {
		_, bit = put(data, pending, bit, uint64(codes[endOfBlock].bits), int(codes[endOfBlock].length))
	}
	w.Bit = bit
}

// codeOf returns the bits for a run of zeros and the level after it.
func codeOf(codes *[256]prefix, zeros int, level int16) (v uint64, length int) {
	sign := int32(level) >> 31
	stored := int32(level) + sign
	size := bits.Len32(uint32(stored^sign)) & 15
	p := codes[uint8(zeros<<4|size)]
	return uint64(p.bits | uint32(stored)&(1<<size-1)), int(p.length)
}
