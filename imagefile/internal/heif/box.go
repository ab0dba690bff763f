// Package heif reads HEIC and AVIF files.
//
// The container is parsed here. ffmpeg unpacks the HEVC or AV1 streams in it,
// whose standards fix every sample, and those are converted here in integers.
// So the pixels are the same with any ffmpeg.
package heif

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A box is a named part of a file. Some hold more boxes.
type box struct {
	kind string
	body []byte
}

type boxes []box

// parseBoxes returns boxes as far as they are whole.
func parseBoxes(data []byte) (all boxes) {
	for len(data) >= 8 {
		r := reader{rest: data}
		size, kind := r.number(4), string(r.bytes(4))
		switch size {
		case 0:
			size = len(data)
		case 1:
			size = r.number(8)
		}
		start := len(data) - len(r.rest)
		if r.short || size < start || size > len(data) {
			break
		}
		all, data = append(all, box{kind, data[start:size]}), data[size:]
	}
	return all
}

// find returns the body of the box at the end of a path, or nil.
func (all boxes) find(path ...string) []byte {
	i := slices.IndexFunc(all, func(b box) bool { return b.kind == path[0] })
	switch {
	case i < 0:
		return nil
	case len(path) == 1:
		return all[i].body
	}
	return parseBoxes(all[i].body).find(path[1:]...)
}

// A reader takes fields off a box. Past the end it gives zeros.
type reader struct {
	rest  []byte
	short bool // it has run off the end

	version, flags int
}

// versioned starts on a box that begins with a version and flags.
func versioned(body []byte) *reader {
	r := &reader{rest: body}
	r.version, r.flags = r.number(1), r.number(3)
	return r
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.rest, r.short = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// number caps a value too large for any file, so that sums of them cannot overflow.
func (r *reader) number(size int) int {
	var wide [8]byte
	copy(wide[8-min(size, 8):], r.bytes(size))
	return int(min(binary.BigEndian.Uint64(wide[:]), 1<<48))
}

// growing reads a field whose size doubles from some version on.
func (r *reader) growing(size, fromVersion int) int {
	if r.version >= fromVersion {
		size *= 2
	}
	return r.number(size)
}

// times calls read so many times, or until the box ends.
func (r *reader) times(count int, read func()) {
	for ; count > 0 && !r.short; count-- {
		read()
	}
}

// IsHEIC reports whether data starts as a HEIF file that is not an AVIF.
func IsHEIC(data []byte) bool {
	return !IsAVIF(data) && hasBrand(data, "heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1")
}

// IsAVIF reports whether data starts as an AVIF file.
func IsAVIF(data []byte) bool { return hasBrand(data, "avif", "avis") }

func hasBrand(data []byte, brands ...string) bool {
	if len(data) < 12 || !bytes.HasPrefix(data[4:], []byte("ftyp")) {
		return false
	}
	end := min(max(int(binary.BigEndian.Uint32(data)), 12), len(data))
	for brand := range slices.Chunk(data[8:end], 4) {
		if slices.Contains(brands, string(brand)) {
			return true
		}
	}
	return false
}
