// Package tiff reads the first page of a TIFF or BigTIFF file, and the EXIF
// blocks that share its structure.
package tiff

import (
	"bytes"
	"encoding/binary"
	"io"
)

// The tags that matter to a picture.
const (
	tagWidth         = 256
	tagHeight        = 257
	tagDepth         = 258
	tagCompression   = 259
	tagPhotometric   = 262
	tagFillOrder     = 266
	tagStripOffsets  = 273
	tagOrientation   = 274
	tagSamples       = 277
	tagRowsPerStrip  = 278
	tagStripLengths  = 279
	tagPlanar        = 284
	tagFaxOptions    = 292
	tagPredictor     = 317
	tagPalette       = 320
	tagTileWidth     = 322
	tagTileHeight    = 323
	tagTileOffsets   = 324
	tagTileLengths   = 325
	tagExtraSamples  = 338
	tagSampleFormat  = 339
	tagJPEGTables    = 347
	tagChromaSpacing = 530
	tagBlackAndWhite = 532
	tagProfile       = 34675
)

// Matches reports whether data starts as a TIFF does.
func Matches(data []byte) bool {
	for _, magic := range []string{"II*\x00", "MM\x00*", "II+\x00", "MM\x00+"} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return true
		}
	}
	return false
}

// Orientation returns the number of that name in a file or an EXIF block, or 0.
func Orientation(data []byte) int {
	d, _ := parseDirectory(data)
	return d.number(tagOrientation, 0)
}

// Profile returns a file's ICC profile, or nil.
func Profile(data []byte) []byte {
	d, _ := parseDirectory(data)
	return d.fields[tagProfile].bytes
}

// Fields returns the bytes under each tag of a file or an EXIF block, or nil.
func Fields(data []byte, tags ...int) (values [][]byte) {
	d, _ := parseDirectory(data)
	for _, tag := range tags {
		values = append(values, d.fields[tag].bytes)
	}
	return values
}

// A directory holds a page's fields, by tag.
type directory struct {
	order  binary.ByteOrder
	fields map[int]field
}

type field struct {
	bytes []byte
	width int // of each value
}

// parseDirectory returns the fields that it could read, even with an error.
func parseDirectory(data []byte) (d directory, err error) {
	if !Matches(data) || len(data) < 16 {
		return d, io.ErrUnexpectedEOF
	}
	d = directory{order: binary.LittleEndian, fields: map[int]field{}}
	if data[0] == 'M' {
		d.order = binary.BigEndian
	}
	word, countSize := 4, 2
	if d.order.Uint16(data[2:]) == '+' {
		word, countSize = 8, 8
	}
	at, entrySize := d.value(data[word:], word), 4+2*word
	if at+countSize > len(data) || at+countSize+d.value(data[at:], countSize)*entrySize > len(data) {
		return d, io.ErrUnexpectedEOF
	}
	widths := [...]int{1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 16: 8}
	for i := range d.value(data[at:], countSize) {
		entry := data[at+countSize+i*entrySize:][:entrySize]
		tag, kind := d.value(entry, 2), d.value(entry[2:], 2)
		if kind >= len(widths) || widths[kind] == 0 {
			continue
		}
		length, values := widths[kind]*d.value(entry[4:], word), entry[4+word:]
		if length > word {
			values = data[min(d.value(values, word), len(data)):]
		}
		if length > len(values) {
			err = io.ErrUnexpectedEOF
			continue
		}
		const fraction = 5
		if kind == fraction { // taken as two numbers
			kind = 4
		}
		d.fields[tag] = field{values[:length], widths[kind]}
	}
	return d, err
}

// value reads a number. One too large for any file is capped, so that sums of them cannot overflow.
func (d directory) value(b []byte, width int) int {
	switch width {
	case 1:
		return int(b[0])
	case 2:
		return int(d.order.Uint16(b))
	case 4:
		return int(d.order.Uint32(b))
	default:
		return int(min(d.order.Uint64(b), 1<<48))
	}
}

func (d directory) numbers(tag int) (all []int) {
	f := d.fields[tag]
	for at := 0; at < len(f.bytes); at += f.width {
		all = append(all, d.value(f.bytes[at:], f.width))
	}
	return all
}

func (d directory) number(tag, otherwise int) int {
	if f := d.fields[tag]; len(f.bytes) > 0 {
		return d.value(f.bytes, f.width)
	}
	return otherwise
}
