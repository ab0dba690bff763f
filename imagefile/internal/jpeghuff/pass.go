package jpeghuff

import (
	"math/bits"

	"example.com/glview/imagefile/internal/jpegkernel"
)

// A Band is the part of each block that a scan holds.
type Band struct {
	First, Last int  // frequencies
	Low         int  // the lowest bit of their levels
	Refines     bool // it has that bit alone
}

// Whole is the band of a sequential file.
var Whole = Band{Last: lastFrequency}

// Frequencies returns a bit for each frequency in the band.
func (b Band) Frequencies() uint64 { return (2<<b.Last - 1) &^ (1<<b.First - 1) }

// A Pass adds a scan to blocks that may have some of their levels already.
type Pass struct {
	Stream
	Band
	at    Mark
	empty int // the blocks to come that have no new levels
}

// Restart forgets all that has been read, and goes to a position.
func (p *Pass) Restart(bit int) { p.at, p.empty = Mark{Bit: bit}, 0 }

// RanOut reports whether the data has, after which no more may be read.
func (p *Pass) RanOut() bool { return p.at.Bit > p.End }

// ReadMean reads the lowest frequency of a block.
func (p *Pass) ReadMean(b *jpegkernel.Block, t *Table, channel int) {
	if p.Refines {
		b[0] |= int16(p.take(1)) << p.Low
	} else {
		b[0] = t.readMean(p.Data, &p.at, channel) << p.Low
	}
}

// ReadLevels reads a block's other frequencies. Nonzero has a bit for each that is.
func (p *Pass) ReadLevels(b *jpegkernel.Block, nonzero *uint64, t *Table) {
	switch {
	case p.Refines:
		p.refine(b, nonzero, t)
	case p.empty > 0:
		p.empty--
	default:
		p.readFirstBits(b, nonzero, t)
	}
}

func (p *Pass) take(n int) int {
	v := windowAt(p.Data, p.at.Bit) >> 1 >> ((63 - n) & 63)
	p.at.Bit += n
	return int(v)
}

func (p *Pass) next(t *Table) (c code, level int16) {
	window := windowAt(p.Data, p.at.Bit)
	c = t.find(window)
	p.at.Bit += int(c.length)
	return c, c.level(window) << (p.Low & 15)
}

// runOf returns how many blocks a code ends, this one included.
func (p *Pass) runOf(c code) int {
	if p.Band == Whole {
		return 1
	}
	return 1<<c.zeros() + p.take(c.zeros())
}

func (p *Pass) readFirstBits(b *jpegkernel.Block, nonzero *uint64, t *Table) {
	for k := max(p.First, 1); k <= p.Last; k++ {
		c, level := p.next(t)
		if c.endsBlock() {
			p.empty = p.runOf(c) - 1
			return
		}
		if k += c.zeros(); level != 0 {
			k = min(k, lastFrequency)
			b[placeOf(k)] = level
			*nonzero |= 1 << (k & 63)
		}
	}
}

// refine reads levels that are just large enough to show now. The zeros before
// each are counted without the older levels among them, which get a bit each.
func (p *Pass) refine(b *jpegkernel.Block, nonzero *uint64, t *Table) {
	ahead, older := p.Frequencies(), *nonzero
	for p.empty == 0 && ahead != 0 {
		c, level := p.next(t)
		if c.endsBlock() {
			p.empty = p.runOf(c)
			break
		}
		zeros := ahead &^ older
		for range c.zeros() {
			zeros &= zeros - 1
		}
		passed := ahead & (zeros ^ (zeros - 1))
		p.sharpen(b, older&passed)
		ahead &^= passed
		if level != 0 && zeros != 0 {
			b[placeOf(bits.TrailingZeros64(zeros))] = level
			*nonzero |= zeros & -zeros
		}
	}
	if p.empty > 0 {
		p.sharpen(b, older&ahead)
		p.empty--
	}
}

// sharpen adds a bit to the size of some levels.
func (p *Pass) sharpen(b *jpegkernel.Block, frequencies uint64) {
	for ; frequencies != 0; frequencies &= frequencies - 1 {
		level := &b[placeOf(bits.TrailingZeros64(frequencies))]
		*level += (*level>>15 | 1) * int16(p.take(1)) << (p.Low & 15)
	}
}
