// Package fax unpacks black-and-white rows that are coded as in ITU-T T.4 and T.6.
package fax

import (
	"errors"
	"io"
	"slices"
	"sync"
)

// A Coding is one of the kinds that TIFF allows.
type Coding int

// The codings.
const (
	Runs        Coding = iota // each row starts on a byte
	Group3                    // each row follows an end-of-line code
	Group3Mixed               // and a bit that says whether it is relative to the row above
	Group4                    // each row is relative to the one above
)

var errDamaged = errors.New("a row of the fax is damaged")

// lookups are for white, then black.
var lookups = sync.OnceValue(func() [2]*lookup { return [2]*lookup{newLookup(whiteCodes), newLookup(blackCodes)} })

// Decode fills dst, which must be zero, with rows that each start on a byte. Black is 1.
func Decode(dst, src []byte, width int, coding Coding) error {
	d := decoder{src: src, width: width, lookups: lookups()}
	for row := range slices.Chunk(dst, (width+7)/8) {
		d.above, d.edges = d.edges, d.above[:0]
		d.above = append(d.above, width, width, width) // so that a search for either colour ends
		read := d.plainRow
		if d.startRow(coding) {
			read = d.relativeRow
		}
		ok := read()
		if d.at > 8*len(src) {
			return io.ErrUnexpectedEOF
		}
		if !ok {
			return errDamaged
		}
		for pair := range slices.Chunk(append(d.edges, width), 2) {
			for x := pair[0]; x < pair[len(pair)-1]; x++ {
				row[x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	return nil
}

type decoder struct {
	src     []byte
	at      int // in bits
	width   int
	lookups [2]*lookup

	edges, above []int // where the colour changes, from white at first
}

// peek returns up to 16 bits, with zeros past the end.
func (d *decoder) peek(n int) uint32 {
	var window uint32
	for i, b := range d.src[min(d.at/8, len(d.src)):min(d.at/8+3, len(d.src))] {
		window |= uint32(b) << (24 - 8*i)
	}
	return window << (d.at % 8) >> (32 - n)
}

// skip passes over a code if it comes next.
func (d *decoder) skip(code uint32, length int) bool {
	if d.peek(length) != code {
		return false
	}
	d.at += length
	return true
}

// startRow reports whether the row is relative to the one above.
func (d *decoder) startRow(coding Coding) bool {
	switch coding {
	case Runs:
		d.at = (d.at + 7) &^ 7
		return false
	case Group4:
		return true
	}
	// An end of line is at least eleven zeros, and a one.
	if d.peek(11) == 0 {
		for d.at <= 8*len(d.src) && !d.skip(1, 1) {
			d.at++
		}
	}
	if coding == Group3 {
		return false
	}
	relative := d.peek(1) == 0
	d.at++
	return relative
}

// run reads the next run, which starts at x, and returns its end.
func (d *decoder) run(x int) (end int, ok bool) {
	for {
		code := d.lookups[len(d.edges)%2][d.peek(longestCode)]
		d.at += int(code.length)
		x += int(code.run)
		if code.length == 0 || x > d.width {
			return x, false
		}
		if code.run < 64 {
			d.edges = append(d.edges, x)
			return x, true
		}
	}
}

func (d *decoder) plainRow() bool {
	x, ok := 0, true
	for ok && x < d.width {
		x, ok = d.run(x)
	}
	return ok
}

func (d *decoder) relativeRow() bool {
	// above[next] is the first edge right of x that changes to the other colour.
	for x, next, ok := -1, 0, true; x < d.width; {
		next = max(next-4, 0) // the last edge may have been up to three left of its own
		for d.above[next] <= x || next%2 != len(d.edges)%2 {
			next++
		}
		switch {
		case d.skip(1, 4): // pass under a run above
			x = d.above[next+1]
		case d.skip(1, 3): // two plain runs
			if x, ok = d.run(max(x, 0)); ok {
				x, ok = d.run(x)
			}
		default:
			shift, known := d.shift()
			edge := d.above[next] + shift
			x, ok = edge, known && edge >= max(x, 0) && edge <= d.width
			d.edges = append(d.edges, edge)
		}
		if !ok {
			return false
		}
	}
	return true
}

// shift reads how far an edge is from the one above it.
func (d *decoder) shift() (pixels int, ok bool) {
	if d.skip(1, 1) {
		return 0, true
	}
	for i, length := range [...]int{3, 6, 7} {
		if d.skip(3, length) {
			return i + 1, true
		}
		if d.skip(2, length) {
			return -i - 1, true
		}
	}
	return 0, false
}
