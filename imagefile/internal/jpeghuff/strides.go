package jpeghuff

// Most codes are a few bits long, and each lookup has to wait for the last. So
// these tables take several at a stride.

// A Coding is how one channel's blocks are coded in a sequential file.
type Coding struct {
	dc, ac Table
	pairs  [1 << shortBits]pair
	leaps  [1 << leapBits]leap
}

// A pair is the next two levels, or one of them twice. It holds only if its
// second comes before the block's last frequency, since after that the bits are
// another block's.
type pair struct {
	length        uint8
	first, second uint8 // frequencies onwards
	advance       uint8 // second, or more if the block then ends
	levels        [2]int16
}

// A leap passes over as many levels as its bits give the lengths of.
type leap struct {
	length  uint8
	advance uint8 // plus blockEnds, if it does
}

const (
	leapBits = 12

	lastFrequency = 63
	tooFar        = 64 // an advance that never holds
	blockEnds     = 128
)

// NewCoding takes the tables for mean levels and for the other frequencies.
func NewCoding(dc, ac Spec) *Coding {
	c := &Coding{dc: *NewTable(dc), ac: *NewTable(ac)}
	for i := range c.pairs {
		c.pairs[i] = c.ac.pairAt(uint64(i) << (64 - shortBits))
	}
	for i := range c.leaps {
		c.leaps[i] = c.ac.leapAt(uint64(i) << (64 - leapBits))
	}
	return c
}

func (t *Table) pairAt(window uint64) pair {
	var p pair
	for count := 0; ; count++ {
		rest := window << p.length
		c := t.find(rest)
		if p.length+c.length > shortBits || count == len(p.levels) && !c.endsBlock() {
			break
		}
		p.length += c.length
		if c.endsBlock() {
			// With no level before it, this puts a zero where there is one already.
			p.first, p.second, p.advance = max(p.first, 1), max(p.second, 1), blockEnds
			break
		}
		p.second += uint8(c.zeros()) + 1
		p.advance, p.levels[1] = p.second, c.level(rest)
		if count == 0 {
			p.first, p.levels[0] = p.second, p.levels[1]
		}
	}
	if p.length == 0 {
		p.second = tooFar
	}
	return p
}

func (t *Table) leapAt(window uint64) leap {
	var l leap
	for l.advance < tooFar-16 {
		c := t.find(window << l.length)
		if int(l.length+c.length)-c.size() > leapBits {
			break
		}
		l.length += c.length
		if c.endsBlock() {
			l.advance += blockEnds
		} else {
			l.advance += uint8(c.zeros()) + 1
		}
	}
	if l.length == 0 {
		l.advance = tooFar
	}
	return l
}
