package fastjpeg

import (
	"image"

	"example.com/glview/imagefile/internal/jpeghuff"
	"example.com/glview/imagefile/internal/jpegkernel"
	"example.com/glview/imagefile/internal/strips"
	"example.com/glview/internal/base/raster"
)

const unitSide = jpegkernel.UnitSide

// A stripCoder codes strips. In a series it has the same strip each time, and
// copies the bits of the units that are as they were.
type stripCoder struct {
	*encoder
	writer *jpeghuff.Writer
	unit   jpegkernel.Unit
	edge   raster.Grid // for a unit that overhangs the picture
	out    []byte
	last   []byte // the bare bits of the strip before

	memory            *strips.Memory  // nil outside a series
	starts, oldStarts []jpeghuff.Mark // of each unit, and then of the end
}

func (e *encoder) newCoder(memory *strips.Memory) *stripCoder {
	_, edge := raster.New(image.Pt(unitSide, unitSide))
	return &stripCoder{encoder: e, writer: jpeghuff.NewWriter(e.luma, e.chroma), edge: edge, memory: memory}
}

// code adds rows of the picture to out. They start at row top, on a unit's border.
func (c *stripCoder) code(rows raster.Grid, top int) {
	for y := 0; y < rows.Size.Y; y += unitSide {
		for x := 0; x < rows.Size.X; x += unitSide {
			if c.memory == nil || !c.replay(x, top+y) {
				jpegkernel.Fastest.Forward(&c.unit, c.square(rows, x, y), c.quantiser)
				c.writer.Put(&c.unit)
			}
		}
		switch bottom := top + y + unitSide; {
		case bottom >= c.size.Y:
			c.endStrip(markerEnd)
		case bottom%c.stripHeight == 0:
			c.endStrip(markerRestart + byte((bottom/c.stripHeight-1)%restartCycle))
		}
	}
}

// square returns a unit's pixels, with the last row and column repeated where they end.
func (c *stripCoder) square(rows raster.Grid, x, y int) raster.Grid {
	if x+unitSide <= rows.Size.X && y+unitSide <= rows.Size.Y {
		return raster.Grid{Pix: rows.Pix[y*rows.Stride+x:], Stride: rows.Stride, Size: c.edge.Size}
	}
	for i := range unitSide {
		dst, src := c.edge.Row(i), rows.Row(min(y+i, rows.Size.Y-1))[x:]
		raster.Fill(dst[copy(dst, src):], src[len(src)-1])
	}
	return c.edge
}

// replay copies the bits of the unit at a pixel from the last picture, if they still hold.
func (c *stripCoder) replay(x, y int) bool {
	n := len(c.starts)
	c.starts = append(c.starts, c.writer.Mark)
	if c.memory.Changed(x, y) || c.oldStarts[n].Means != c.writer.Means {
		return false
	}
	c.writer.Copy(c.last, c.oldStarts[n], c.oldStarts[n+1])
	return true
}

func (c *stripCoder) endStrip(marker byte) {
	c.starts = append(c.starts, c.writer.Mark)
	c.starts, c.oldStarts = c.oldStarts[:0], c.starts
	c.last = c.writer.Finish(c.last)
	c.out = append(appendStuffed(c.out, c.last), 0xff, marker)
}
