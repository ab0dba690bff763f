package jpeghuff

import "example.com/glview/imagefile/internal/jpegkernel"

// A Mark is all that a coder knows between two units.
type Mark struct {
	Bit   int
	Means [4]int16 // of each channel's last block, to which the next is relative
}

// A Member is one of the blocks in a unit.
type Member struct {
	Coding  *Coding
	Channel int
}

// A Sequence is a stream of units whose blocks are coded whole.
type Sequence struct {
	Stream
	Members []Member
}

// Read fills clear blocks with the units from a mark on, and moves the mark.
func (s *Sequence) Read(at *Mark, blocks []jpegkernel.Block) { fastest.read(s, at, blocks) }

// Skip moves a mark on by so many units. It stops just past the end.
func (s *Sequence) Skip(at *Mark, units int) { fastest.skip(s, at, units) }

// loops are the inner loops in one instruction set.
type loops struct {
	read func(s *Sequence, at *Mark, blocks []jpegkernel.Block)
	skip func(s *Sequence, at *Mark, units int)
	put  func(w *Writer, u *jpegkernel.Unit)
}

var fastest = fastestLoops()

func portable() loops { return loops{read: readUnits, skip: skipUnits, put: putUnit} }

func readUnits(s *Sequence, at *Mark, blocks []jpegkernel.Block) {
	for ; len(blocks) >= len(s.Members); blocks = blocks[len(s.Members):] {
		for i, m := range s.Members {
			blocks[i][0] = m.Coding.dc.readMean(s.Data, at, m.Channel)
			at.Bit = m.Coding.readLevels(s.Data, at.Bit, &blocks[i])
		}
		at.Bit = min(at.Bit, s.End+1)
	}
}

func skipUnits(s *Sequence, at *Mark, units int) {
	for range units {
		for _, m := range s.Members {
			m.Coding.dc.readMean(s.Data, at, m.Channel)
			at.Bit = m.Coding.skipLevels(s.Data, at.Bit)
		}
		at.Bit = min(at.Bit, s.End+1)
	}
}

func (t *Table) readMean(data []byte, at *Mark, channel int) int16 {
	window := windowAt(data, at.Bit)
	c := t.find(window)
	at.Bit += int(c.length)
	at.Means[channel] += c.level(window)
	return at.Means[channel]
}

// readLevels returns where the block ends. Each lookup uses what is left of the
// window before, so that it need not wait for its own to load.
func (c *Coding) readLevels(data []byte, bit int, b *jpegkernel.Block) int {
	rest := windowAt(data, bit)
	for k := 0; k < lastFrequency; {
		p, window := &c.pairs[rest>>(64-shortBits)], windowAt(data, bit)
		length := p.length
		if k+int(p.second) < lastFrequency {
			b[placeOf(k+int(p.first))], b[placeOf(k+int(p.second))] = p.levels[0], p.levels[1]
			k += int(p.advance)
		} else {
			one := c.ac.find(window)
			if length = one.length; one.endsBlock() {
				return bit + int(length)
			}
			k += one.zeros() + 1
			b[placeOf(min(k, lastFrequency))] = one.level(window)
		}
		bit, rest = bit+int(length), window<<(length&63)
	}
	return bit
}

func placeOf(frequency int) uint8 { return jpegkernel.BlockOrder[frequency&63] & 63 }

// skipLevels is readLevels with no block.
func (c *Coding) skipLevels(data []byte, bit int) int {
	rest := windowAt(data, bit)
	for k := 0; k < lastFrequency; {
		l, window := c.leaps[rest>>(64-leapBits)], windowAt(data, bit)
		if (k+int(l.advance))&^blockEnds >= lastFrequency {
			one := c.ac.find(window)
			if one.endsBlock() {
				return bit + int(one.length)
			}
			l = leap{one.length, uint8(one.zeros() + 1)}
		}
		k += int(l.advance)
		bit, rest = bit+int(l.length), window<<(l.length&63)
	}
	return bit
}
