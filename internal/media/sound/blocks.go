package sound

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"slices"
)

// Bare samples would not show where some are missing, so ffmpeg sends them in
// Matroska. These are the IDs of the elements that lead to them.
const (
	idSegment     = 0x08538067
	idCluster     = 0x0f43b675
	idTimestamp   = 0x67
	idBlockGroup  = 0x20
	idBlock       = 0x21
	idSimpleBlock = 0x23
)

// A blockReader reads the one track of a stream that ffmpeg writes.
type blockReader struct {
	stream  *bufio.Reader
	cluster int64 // its time
	body    []byte
}

// next returns a block's bytes, which last until the next call, and its time in milliseconds.
func (r *blockReader) next() (data []byte, time int64, err error) {
	const blockHeader = 4 // the track, two bytes of time, and flags
	for {
		id, err := r.number()
		if err != nil {
			return nil, 0, err
		}
		size, err := r.number()
		if err != nil {
			return nil, 0, err
		}
		if id == idSegment || id == idCluster || id == idBlockGroup {
			continue // into its children
		}
		if size > 1<<28 {
			return nil, 0, errMalformed
		}
		r.body = slices.Grow(r.body[:0], int(size))[:size]
		if _, err := io.ReadFull(r.stream, r.body); err != nil {
			return nil, 0, err
		}
		switch {
		case id == idTimestamp:
			r.cluster = 0
			for _, b := range r.body {
				r.cluster = r.cluster<<8 | int64(b)
			}
		case (id == idBlock || id == idSimpleBlock) && size >= blockHeader:
			return r.body[blockHeader:], r.cluster + int64(int16(binary.BigEndian.Uint16(r.body[1:]))), nil
		}
	}
}

var errMalformed = errors.New("ffmpeg sent something other than sound")

// number reads an integer whose leading zeros count the bytes after its first.
func (r *blockReader) number() (int64, error) {
	first, err := r.stream.ReadByte()
	more := bits.LeadingZeros8(first)
	value := int64(first) & (0x7f >> more)
	for ; more > 0 && err == nil; more-- {
		var b byte
		b, err = r.stream.ReadByte()
		value = value<<8 | int64(b)
	}
	return value, err
}
