// Package fastpng writes PNG files on all cores, and reads the commonest kinds
// faster than image/png does. It tidies the others for image/png to read.
package fastpng

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"iter"
)

const signature = "\x89PNG\r\n\x1a\n"

// A Layout is the channels that a file stores, numbered as PNG's colour types.
type Layout uint8

// The layouts. The first three are written, with 8 bits a channel.
const (
	Grey Layout = 0
	RGB  Layout = 2
	RGBA Layout = 6

	indexed   Layout = 3
	greyAlpha Layout = 4
)

func (l Layout) pixelSize() int {
	switch l {
	case Grey, indexed:
		return 1
	case greyAlpha:
		return 2
	case RGB:
		return 3
	default:
		return 4
	}
}

// A Chunk is stored as its length, its kind, its body, and a CRC of the last two.
type Chunk struct {
	kind string
	body []byte
	crc  uint32 // of one that was read
	skip int    // the bytes of the body that come before any pixels
}

func (c Chunk) checksum() uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(c.kind)), crc32.IEEETable, c.body)
}

func (c Chunk) sound() bool { return c.checksum() == c.crc }

func (c Chunk) writeTo(w io.Writer) error {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(c.body))), c.kind...)
	for _, part := range [][]byte{head, c.body, binary.BigEndian.AppendUint32(nil, c.checksum())} {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

func writeChunk(w io.Writer, kind string, body []byte) error {
	return Chunk{kind: kind, body: body}.writeTo(w)
}

// chunks yields a file's chunks, as far as they are whole, up to its end marker.
func chunks(data []byte) iter.Seq[Chunk] {
	const framing = 12
	return func(yield func(Chunk) bool) {
		rest := data[min(len(signature), len(data)):]
		for len(rest) >= framing && number(rest) <= len(rest)-framing && string(rest[4:8]) != "IEND" {
			end := 8 + number(rest)
			if !yield(Chunk{kind: string(rest[4:8]), body: rest[8:end], crc: uint32(number(rest[end:]))}) {
				return
			}
			rest = rest[end+4:]
		}
	}
}

// Find returns the body of a file's first chunk of a kind that is not damaged, or nil.
func Find(data []byte, kind string) []byte {
	for c := range chunks(data) {
		if c.kind == kind && c.sound() {
			return c.body
		}
	}
	return nil
}

func number(b []byte) int { return int(binary.BigEndian.Uint32(b)) }

func appendNumbers(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, uint32(v))
	}
	return b
}

// writeHeader starts a file. Its tail is the five bytes that follow the size.
func writeHeader(w io.Writer, size image.Point, tail ...byte) error {
	if _, err := io.WriteString(w, signature); err != nil {
		return err
	}
	return writeChunk(w, "IHDR", append(appendNumbers(nil, size.X, size.Y), tail...))
}
