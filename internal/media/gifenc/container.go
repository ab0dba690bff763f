package gifenc

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"image/gif"
	"io"
	"math/bits"
	"slices"

	"example.com/glview/internal/media/gifenc/internal/palette"
)

// A container lays patches out as a GIF89a file. Each has its own palette.
type container struct {
	w     io.Writer
	size  image.Point
	plays int
	loops bool // must be settled before the first write

	begun  bool
	packer lzw.Writer
	packed bytes.Buffer
	out    []byte
}

func (c *container) write(p patch, delay int) error {
	const (
		extension, control, frame = '!', 0xf9, ','
		hasPalette                = 0x80
		longestBlock              = 255
	)
	depth := min(max(bits.Len(uint(len(p.colours))), 2), 8)
	c.packed.Reset()
	c.packer.Reset(&c.packed, lzw.LSB, depth)
	_, err := c.packer.Write(p.indices)
	if err := errors.Join(err, c.packer.Close()); err != nil {
		return err
	}

	out := c.out[:0]
	if !c.begun {
		out, c.begun = c.header(), true
	}
	out = append(out, extension, control, 4, p.flags())
	out = append(appendWords(out, delay), uint8(len(p.colours)), 0, frame)
	out = appendWords(out, p.rect.Min.X, p.rect.Min.Y, p.rect.Dx(), p.rect.Dy())
	out = append(out, hasPalette|uint8(depth-1))
	for _, colour := range p.colours {
		out = append(out, colour.R, colour.G, colour.B)
	}
	out = append(out, make([]byte, 3*(1<<depth-len(p.colours)))...)
	out = append(out, uint8(depth))
	for block := range slices.Chunk(c.packed.Bytes(), longestBlock) {
		out = append(append(out, uint8(len(block))), block...)
	}
	out = append(out, 0)
	c.out = out
	_, err = c.w.Write(out)
	return err
}

func (c *container) header() []byte {
	const eightBitColour = 0x70
	out := append(appendWords([]byte("GIF89a"), c.size.X, c.size.Y), eightBitColour, 0, 0)
	if c.loops {
		repeats := min(max(c.plays-1, 0), 0xffff) // 0 is for ever
		out = append(appendWords(append(out, "!\xff\x0bNETSCAPE2.0\x03\x01"...), repeats), 0)
	}
	return out
}

func (c *container) close() error {
	_, err := io.WriteString(c.w, ";")
	return err
}

// flags holds the disposal method, and whether an index is transparent.
func (p patch) flags() uint8 {
	flags := uint8(gif.DisposalNone << 2)
	if p.wipe {
		flags = gif.DisposalBackground << 2
	}
	if len(p.colours) < palette.Most {
		flags |= 1
	}
	return flags
}

func appendWords(out []byte, words ...int) []byte {
	for _, w := range words {
		out = binary.LittleEndian.AppendUint16(out, uint16(w))
	}
	return out
}
