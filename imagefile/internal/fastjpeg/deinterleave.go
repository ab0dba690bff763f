package fastjpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// A codedBlock is a block's mean level, and where the bits of the rest lie.
type codedBlock struct {
	dc       int32
	from, to int
}

// deinterleave sorts the blocks of a scan of several channels into rows, and
// adds a scan to each channel's file. Only the mean levels are coded anew,
// since each is relative to the block before it.
func (s *splitter) deinterleave(sc scan) error {
	units := covering(s.Size, s.unit.Mul(8))
	interval := s.interval
	if interval == 0 {
		interval = units.X * units.Y
	}
	if len(sc.intervals)*interval < units.X*units.Y {
		return io.ErrUnexpectedEOF
	}
	var r bitReader
	readers := make([]blockReader, len(sc.parts))
	for i, part := range sc.parts {
		shape := s.Channels[part.channel].blocks
		readers[i] = blockReader{
			dc: newLookup(part.dc), ac: newLookup(part.ac), shape: shape,
			across: units.X * shape.X, blocks: make([]codedBlock, units.X*shape.X*units.Y*shape.Y),
		}
	}
	for n := range units.X * units.Y {
		if n%interval == 0 {
			r.start(sc.intervals[n/interval])
		}
		for i := range readers {
			if n%interval == 0 {
				readers[i].level = 0
			}
			readers[i].readUnit(&r, sc, image.Pt(n%units.X, n/units.X))
		}
		if r.at > r.end {
			return errors.New("its coded data runs out")
		}
	}
	for i, part := range sc.parts {
		s.recode(sc, part, &readers[i], &r)
	}
	return nil
}

func (s *splitter) recode(sc scan, part scanPart, from *blockReader, r *bitReader) {
	// Each size of level is its own code, in five bits.
	const sizes, codeLength = 16, 5
	var codes [256]code
	part.dc = make([]byte, 16, 16+sizes)
	part.dc[codeLength-1] = sizes
	for size := range uint32(sizes) {
		codes[size] = code{size, codeLength}
		part.dc = append(part.dc, byte(size))
	}
	c := coder{out: s.startScan(sc, part, 0)}
	blocks := covering(s.sizeOf(s.Channels[part.channel]), image.Pt(8, 8))
	last := int32(0)
	for y := range blocks.Y {
		for _, b := range from.blocks[y*from.across:][:blocks.X] {
			if !sc.refines() {
				c.putLevel(&codes, 0, b.dc-last)
				last = b.dc
			}
			for r.at = b.from; r.at < b.to; {
				n := min(b.to-r.at, 16)
				c.put(code{r.read(n), uint32(n)})
			}
		}
	}
	file := c.finish(markerEnd)
	s.files[part.channel] = file[:len(file)-2]
}

// refines reports whether the scan adds a bit to levels that are known already.
func (sc scan) refines() bool { return sc.bits>>4 != 0 }

// A blockReader finds one channel's blocks in a scan.
type blockReader struct {
	dc, ac *lookup
	shape  image.Point // of its blocks in a unit
	across int
	blocks []codedBlock
	level  int32
}

func (b *blockReader) readUnit(r *bitReader, sc scan, unit image.Point) {
	for y := range b.shape.Y {
		for x := range b.shape.X {
			b.blocks[(unit.Y*b.shape.Y+y)*b.across+unit.X*b.shape.X+x] = b.readBlock(r, sc)
		}
	}
}

func (b *blockReader) readBlock(r *bitReader, sc scan) codedBlock {
	const sixteenZeros = 0xf0
	if sc.refines() {
		r.at++
		return codedBlock{from: r.at - 1, to: r.at}
	}
	size := int(r.symbol(b.dc) & 15)
	change := int32(r.read(size))
	if size > 0 && change < 1<<(size-1) {
		change -= 1<<size - 1
	}
	b.level += change
	from := r.at
	for i := 1; i <= int(sc.last); i++ {
		symbol := r.symbol(b.ac)
		if symbol&15 == 0 && symbol != sixteenZeros {
			break
		}
		i += int(symbol >> 4)
		r.at += int(symbol & 15)
	}
	return codedBlock{b.level, from, r.at}
}

// A lookup gives the code that any 16 bits start with. Where there is none, the length is 0.
type lookup [1 << 16]struct{ symbol, length uint8 }

func newLookup(table []byte) *lookup {
	var l lookup
	if table == nil {
		return &l
	}
	at, symbols := 0, table[16:]
	for i, count := range table[:16] {
		for _, symbol := range symbols[:count] {
			for end := min(at+1<<(15-i), len(l)); at < end; at++ {
				l[at].symbol, l[at].length = symbol, uint8(i+1)
			}
		}
		symbols = symbols[count:]
	}
	return &l
}

// A bitReader holds the intervals that it has started, end to end. Reading past
// the last, or a code that does not exist, leaves at beyond end.
type bitReader struct {
	data    []byte
	at, end int // in bits
}

func (r *bitReader) start(coded []byte) {
	r.at = 8 * len(r.data)
	r.data = append(r.data, bytes.ReplaceAll(coded, []byte{0xff, 0}, []byte{0xff})...)
	r.end = 8 * len(r.data)
	r.data = append(r.data, 0, 0, 0, 0)
}

func (r *bitReader) read(n int) uint32 {
	at := min(r.at, r.end)
	r.at += n
	return binary.BigEndian.Uint32(r.data[at/8:]) << (at % 8) >> (32 - n)
}

func (r *bitReader) symbol(l *lookup) uint8 {
	entry := l[r.read(16)]
	r.at += int(entry.length) - 16
	if entry.length == 0 {
		r.at = r.end + 1
	}
	return entry.symbol
}
