package fastpng

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"

	"github.com/klauspost/compress/flate"

	"example.com/glview/imagefile/internal/strips"
	"example.com/glview/internal/base/raster"
)

// Deflate's levels. Searching noise for repeats is slow and finds none, while
// artwork is quick to search and shrinks a great deal.
const (
	photoLevel   = flate.HuffmanOnly
	artworkLevel = 5
)

// Encode writes src as a PNG with the channels that layout names; [Grey] takes red.
// Memory is nil unless src is one of a series.
func Encode(w io.Writer, src raster.Grid, layout Layout, memory *strips.Memory) error {
	if err := writeHeader(w, src.Size, 8, byte(layout), 0, 0, 0); err != nil {
		return err
	}
	if err := deflate(src, layout, memory, func(part []byte) error { return writeChunk(w, "IDAT", part) }); err != nil {
		return err
	}
	return writeChunk(w, "IEND", nil)
}

// deflate passes write the parts of one zlib stream. They are strips that were
// deflated apart, and end on a byte.
func deflate(src raster.Grid, layout Layout, memory *strips.Memory, write func([]byte) error) error {
	newEncoder := func(src raster.Grid) strips.Encoder[strip] {
		return (&stripEncoder{src: src, layout: layout, deflaters: map[int]*flate.Writer{}}).encode
	}
	sum := adler(nil)
	return strips.EncodeAfter(memory, layout, src, newEncoder, func(s strip) error {
		sum = joinAdler(sum, s.adler, s.rawSize)
		if s.last {
			s.deflated = binary.BigEndian.AppendUint32(s.deflated, sum)
		}
		return write(s.deflated)
	})
}

type strip struct {
	deflated []byte
	adler    uint32 // of the rawSize bytes that were deflated
	rawSize  int
	last     bool
}

type stripEncoder struct {
	src    raster.Grid
	layout Layout

	filtered  []byte
	deflaters map[int]*flate.Writer // by level
	deflated  bytes.Buffer
}

func (e *stripEncoder) encode(y0, y1 int) (strip, error) {
	raw, last := e.filter(y0, y1), y1 == e.src.Size.Y
	e.deflated.Reset()
	e.deflated.Grow(len(raw) / 2)
	if y0 == 0 {
		e.deflated.WriteString("\x78\x01") // zlib's header
	}
	level := photoLevel
	if repeats(raw) {
		level = artworkLevel
	}
	deflater, err := e.deflater(level)
	if err != nil {
		return strip{}, err
	}
	finish := deflater.Flush
	if last {
		finish = deflater.Close
	}
	_, err = deflater.Write(raw)
	err = cmp.Or(err, finish())
	return strip{e.deflated.Bytes(), adler(raw), len(raw), last}, err
}

func (e *stripEncoder) deflater(level int) (_ *flate.Writer, err error) {
	if used := e.deflaters[level]; used != nil {
		used.Reset(&e.deflated)
		return used, nil
	}
	e.deflaters[level], err = flate.NewWriter(&e.deflated, level)
	return e.deflaters[level], err
}

// filter returns the rows [y0, y1) as they are deflated.
func (e *stripEncoder) filter(y0, y1 int) []byte {
	pixel := e.layout.pixelSize()
	n := pixel * e.src.Size.X
	size := (y1 - y0) * (1 + n)
	if len(e.filtered) < size+wordSize {
		e.filtered = make([]byte, size+wordSize)
	}
	// Each row follows a pixel of zeros, which is what lies left of the picture.
	row, above := make([]byte, pixel+n+wordSize), make([]byte, pixel+n+wordSize)
	if y0 > 0 {
		pack(above[pixel:], e.src.Row(y0-1), e.layout)
	}
	for y := y0; y < y1; y++ {
		filtered := e.filtered[(y-y0)*(1+n):]
		if y > 0 && bytes.Equal(raster.Bytes(e.src.Row(y)), raster.Bytes(e.src.Row(y-1))) { // as in the margins of artwork
			filtered[0] = filterUp
			clear(filtered[1 : 1+n])
			continue
		}
		pack(row[pixel:], e.src.Row(y), e.layout)
		window{row: row[pixel:], left: row, above: above[pixel:]}.filter(filtered, n)
		row, above = above, row
	}
	return e.filtered[:size]
}

// repeats guesses whether raw has enough repeated runs to be worth searching.
// It looks at a few stretches, and counts the words that it has seen before.
func repeats(raw []byte) bool {
	const stretch, step, tableBits = 8 << 10, 96 << 10, 12
	if len(raw) < step {
		return true // searching so little takes no time
	}
	var seen [1 << tableBits]uint64
	var tried, found int
	for start := step / 2; start+stretch+wordSize <= len(raw); start += step {
		for i := start; i < start+stretch; i++ {
			v := word(raw, i)
			entry := &seen[v*0x9e3779b97f4a7c15>>(64-tableBits)]
			if *entry == v {
				found++
			}
			*entry = v
		}
		tried += stretch
	}
	return found > tried/3
}
