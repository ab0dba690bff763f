package fastjpeg

import (
	"bytes"
	"encoding/binary"
	"image"

	"example.com/glview/imagefile/internal/strips"
	"example.com/glview/internal/base/raster"
)

// A stripCoder codes strips. In a series it has the same strip each time, and
// copies the bits of the units that are as they were.
type stripCoder struct {
	coder
	luma, colour *tables
	memory       *strips.Memory // nil outside a series

	starts, oldStarts []mark // of each unit, and then of the end
	oldBits           []byte // without the zeros that follow 0xff
}

// A mark is the coder's state between two units.
type mark struct {
	bit   int
	means [3]int32 // of the last block of each channel, to which the next is relative
}

// code returns the rows [y0, y1), ended by a marker.
func (c *stripCoder) code(src raster.Grid, y0, y1 int, marker byte) []byte {
	var u unit
	var means [3]int32
	rows := src.Sub(image.Rect(0, y0, src.Size.X, y1))
	c.starts, c.oldStarts = c.oldStarts[:0], c.starts
	for y := 0; y < rows.Size.Y; y += unitSide {
		for x := 0; x < rows.Size.X; x += unitSide {
			n := len(c.starts)
			c.starts = append(c.starts, mark{c.position(), means})
			if !c.memory.Changed(x, y0+y) && c.oldStarts[n].means == means {
				c.replay(c.oldStarts[n].bit, c.oldStarts[n+1].bit)
				means = c.oldStarts[n+1].means
				continue
			}
			u.load(rows, x, y)
			for i := range u.y {
				means[0] = c.putBlock(&u.y[i], c.luma, means[0])
			}
			means[1] = c.putBlock(&u.cb, c.colour, means[1])
			means[2] = c.putBlock(&u.cr, c.colour, means[2])
		}
	}
	c.starts = append(c.starts, mark{c.position(), means})
	coded := c.finish(marker)
	if c.memory != nil {
		c.oldBits = append(bytes.ReplaceAll(coded, []byte{0xff, 0}, []byte{0xff}), make([]byte, 8)...) // room for a last word
	}
	return coded
}

// replay puts the bits [from, to) of the last strip.
func (c *stripCoder) replay(from, to int) {
	const most = 31
	for ; from < to; from += most {
		length := min(to-from, most)
		word := binary.BigEndian.Uint64(c.oldBits[from/8:]) << (from % 8)
		c.put(code{uint32(word >> (64 - length)), uint32(length)})
	}
}
