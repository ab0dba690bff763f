package live

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// Bare frames have no times, and ffmpeg's Matroska holds each back until the next
// comes. So frames and sound arrive in NUT, of which this reads what ffmpeg writes.

const (
	nutSignature = "nut/multimedia container\x00"

	mainHeader   = 0x4e4d7a561f5f04ad
	streamHeader = 0x4e5311405bf2f9db
	syncPoint    = 0x4e4be4adeeca4569
)

// These say which fields a frame's header has.
const (
	hasTime     = 1 << 3
	hasStream   = 1 << 4
	hasSize     = 1 << 5
	hasChecksum = 1 << 6
	hasReserved = 1 << 7
	hasPrefix   = 1 << 10
	hasMatch    = 1 << 11
	hasFlags    = 1 << 12
)

var errMalformed = errors.New("ffmpeg sent something other than frames and sound")

// A nutReader reads packets in the order that they were written.
type nutReader struct {
	stream *bufio.Reader
	err    error // the first, after which every number is 0

	nutHeaders
}

// A nutPacket is one frame, or a run of samples. Its body must be read before the next.
type nutPacket struct {
	stream int
	time   float64
	size   int
	body   io.Reader
}

func (r *nutReader) next() (nutPacket, error) {
	if r.codes == nil {
		r.skip(int64(len(nutSignature)))
	}
	for r.err == nil {
		if first := r.byte(); first != 'N' && r.err == nil {
			return r.frame(first)
		}
		r.readHeader()
	}
	return nutPacket{}, r.err
}

// readHeader reads all but the first byte of whatever is not a frame.
func (r *nutReader) readHeader() {
	const longest, longestUnchecked, checksum = 1 << 24, 4096, 4
	kind := binary.BigEndian.Uint64(append([]byte{'N'}, r.bytes(7)...))
	size := r.number()
	if size > longestUnchecked {
		r.skip(checksum)
	}
	if size > longest {
		r.err = errMalformed
	}
	if body := r.bytes(size); r.err == nil {
		r.err = r.read(kind, &nutReader{stream: bufio.NewReaderSize(bytes.NewReader(body), len(body))})
	}
}

func (r *nutReader) frame(first byte) (nutPacket, error) {
	if int(first) >= len(r.codes) {
		return nutPacket{}, errMalformed
	}
	c := r.codes[first]
	field := func(flag, usual int64) int64 {
		if c.flags&flag == 0 {
			return usual
		}
		return r.number()
	}
	c.flags ^= field(hasFlags, 0)
	c.stream = field(hasStream, c.stream)
	coded := field(hasTime, 0)
	c.size += c.sizeStep * field(hasSize, 0)
	field(hasMatch, 0)
	c.prefix = field(hasPrefix, c.prefix)
	for range field(hasReserved, c.reserved) {
		r.number()
	}
	if c.flags&hasChecksum != 0 {
		r.skip(4)
	}
	if r.err != nil {
		return nutPacket{}, r.err
	}
	if c.stream >= int64(len(r.clocks)) || c.prefix >= int64(len(r.prefixes)) {
		return nutPacket{}, errMalformed
	}
	clock := &r.clocks[c.stream]
	if c.flags&hasTime != 0 {
		clock.set(coded)
	} else {
		clock.last += c.timeStep
	}
	const longestWithPrefix = 4096
	var prefix []byte // the packet's first bytes, which the file leaves out
	if c.size <= longestWithPrefix {
		prefix = r.prefixes[c.prefix]
	}
	body := io.MultiReader(bytes.NewReader(prefix), io.LimitReader(r.stream, c.size-int64(len(prefix))))
	return nutPacket{int(c.stream), clock.seconds(), int(c.size), body}, nil
}

func (r *nutReader) byte() (b byte) {
	if r.err == nil {
		b, r.err = r.stream.ReadByte()
	}
	return b
}

// number reads seven bits from each byte, the highest first.
func (r *nutReader) number() (n int64) {
	for more := true; more; {
		b := r.byte()
		n, more = n<<7|int64(b&0x7f), b&0x80 != 0
	}
	return n
}

func (r *nutReader) signed() int64 {
	n := r.number() + 1
	if n%2 != 0 {
		return -(n >> 1)
	}
	return n >> 1
}

// bytes returns so many even after an error, unless they are many.
func (r *nutReader) bytes(count int64) []byte {
	if r.err != nil {
		return make([]byte, min(count, 8))
	}
	data := make([]byte, count)
	_, r.err = io.ReadFull(r.stream, data)
	return data
}

func (r *nutReader) skip(count int64) { r.bytes(count) }
