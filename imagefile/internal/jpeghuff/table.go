// Package jpeghuff reads and writes the Huffman coding of JPEG's blocks. It works
// on bare bits, with no markers in them and no zero after each 0xff.
//
// Reading never fails. A code that does not exist counts as symbol 0, as in
// libjpeg, and data that runs out shows as a position past the end.
package jpeghuff

import (
	"encoding/binary"
	"iter"
)

// A Spec is a Huffman table as a file holds it: how many codes there are of each
// length from 1 to 16, and then their symbols.
type Spec []byte

// A symbol is how many frequencies are zero, then the bits in the next one's level.
const (
	endOfBlock   = 0x00
	sixteenZeros = 0xf0
)

// A word is one of a table's codes, at the top of 16 bits.
type word struct{ bits, length int }

// words yields each symbol and its code, as far as there is room for them.
func (s Spec) words() iter.Seq2[byte, word] {
	return func(yield func(byte, word) bool) {
		next, symbols := 0, s[16:]
		for i, count := range s[:16] {
			for _, symbol := range symbols[:count] {
				if next >= 1<<16 || !yield(symbol, word{next, i + 1}) {
					return
				}
				next += 1 << (15 - i)
			}
			symbols = symbols[count:]
		}
	}
}

// shortBits is the longest code that one lookup finds.
const shortBits = 11

// A Table finds the code that some bits start with.
type Table struct {
	short [1 << shortBits]code // zero where the code is longer

	// Longer codes follow all the short ones. These are by their 16 bits, less firstLong.
	long      []code
	firstLong int
}

// A code is a symbol, and the bits that it takes together with its level.
type code struct{ length, symbol uint8 }

// NewTable returns the table for reading a spec's codes.
func NewTable(s Spec) *Table {
	t := new(Table)
	for symbol, w := range s.words() {
		c, span := code{uint8(w.length) + symbol&15, symbol}, 1<<(16-w.length)
		if w.length > shortBits {
			for range span {
				t.long = append(t.long, c)
			}
			continue
		}
		t.firstLong = w.bits + span
		for i := w.bits >> (16 - shortBits); i < t.firstLong>>(16-shortBits); i++ {
			t.short[i] = c
		}
	}
	t.long = append(t.long, code{length: 16}) // for all that do not exist
	return t
}

// find returns the code at the top of window.
func (t *Table) find(window uint64) code {
	if c := t.short[window>>(64-shortBits)]; c.length != 0 {
		return c
	}
	return t.long[min(int(window>>48)-t.firstLong, len(t.long)-1)]
}

func (c code) zeros() int { return int(c.symbol >> 4) }
func (c code) size() int  { return int(c.symbol & 15) }

// endsBlock reports whether the rest of the block's frequencies are zero.
func (c code) endsBlock() bool { return c.size() == 0 && c.symbol != sixteenZeros }

// level returns the number after the code, which is in ones' complement if it is negative.
func (c code) level(window uint64) int16 {
	all := 1<<c.size() - 1
	v := int(window>>(-c.length&63)) & all
	return int16(v - (v+v-all)>>63&all)
}

// windowAt returns at least 57 bits from a position on, at the top of a word.
func windowAt(data []byte, bit int) uint64 {
	return binary.BigEndian.Uint64(data[bit>>3:]) << (bit & 7)
}

// Padding is how many bytes must follow coded data. It holds the largest unit, so
// only the start of each needs checking.
const Padding = 64 * 256

// A Stream is coded data.
type Stream struct {
	Data []byte // at least [Padding] bytes longer than End says
	End  int    // in bits
}
