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
		*nonzero |= p.refine(b, *nonzero, t)
	case p.empty > 0:
		p.empty--
	default:
		*nonzero |= p.readFirstBits(b, t)
	}
}

// take returns the next n bits, of which there may be up to 57.
func (p *Pass) take(n int) uint64 {
	v := windowAt(p.Data, p.at.Bit) >> 1 >> ((63 - n) & 63)
	p.at.Bit += n
	return v
}

// runOf returns how many blocks a code ends, this one included.
func (p *Pass) runOf(c code) int {
	if p.Band == Whole {
		return 1
	}
	return 1<<c.zeros() + int(p.take(c.zeros()))
}

func (p *Pass) readFirstBits(b *jpegkernel.Block, t *Table) (nonzero uint64) {
	data, bit := p.Data, p.at.Bit
	for k := max(p.First, 1); k <= p.Last; k++ {
		window := windowAt(data, bit)
		c := t.find(window)
		bit += int(c.length)
		if c.endsBlock() {
			p.at.Bit = bit
			p.empty = p.runOf(c) - 1
			return nonzero
		}
		if k += c.zeros(); c.size() != 0 {
			k = min(k, lastFrequency)
			b[placeOf(k)] = c.level(window) << (p.Low & 15)
			nonzero |= 1 << (k & 63)
		}
	}
	p.at.Bit = bit
	return nonzero
}

// refine reads levels that are just large enough to show now. The zeros before
// each are counted without the older levels among them, which get a bit each.
// Those bits are gathered and added at the end, in one loop and not many.
func (p *Pass) refine(b *jpegkernel.Block, older uint64, t *Table) (newer uint64) {
	zeros, ahead := p.Frequencies()&^older, p.Frequencies()&older
	var extra uint64
	for p.empty == 0 && zeros|ahead != 0 {
		window := windowAt(p.Data, p.at.Bit)
		c := t.find(window)
		p.at.Bit += int(c.length)
		if c.endsBlock() {
			p.empty = p.runOf(c)
			break
		}
		zeros = withoutLowest(zeros, c.zeros())
		place := zeros & -zeros
		if place != 0 && c.size() != 0 {
			b[placeOf(bits.TrailingZeros64(place))] = c.level(window) << (p.Low & 15)
			newer |= place
		}
		extra = p.gather(extra, ahead&(place-1))
		zeros, ahead = zeros&^place, ahead&^(place-1)
	}
	if p.empty > 0 {
		extra = p.gather(extra, ahead)
		p.empty--
	}
	sharpen(b, p.Frequencies()&older, extra, int16(1)<<(p.Low&15))
	return newer
}

// withoutLowest clears the n lowest bits that are set. For the usual few it does not branch.
func withoutLowest(set uint64, n int) uint64 {
	for ; n > 3; n-- {
		set &= set - 1
	}
	set &= set - uint64((n+3)>>2)
	set &= set - uint64(n>>1)
	return set & (set - uint64((n+1)>>2))
}

// gather adds a bit to the low end of extra for each of some frequencies.
func (p *Pass) gather(extra, frequencies uint64) uint64 {
	n := bits.OnesCount64(frequencies)
	if n > 32 {
		extra, n = extra<<32|p.take(32), n-32
	}
	return extra<<(n&63) | p.take(n)
}

// sharpen makes levels larger by a step where they have a bit in extra.
func sharpen(b *jpegkernel.Block, frequencies, extra uint64, step int16) {
	extra <<= -bits.OnesCount64(frequencies) & 63
	for ; frequencies != 0; frequencies &= frequencies - 1 {
		level := &b[placeOf(bits.TrailingZeros64(frequencies))]
		*level += (*level>>15 | 1) * (step & int16(int64(extra)>>63))
		extra <<= 1
	}
}
