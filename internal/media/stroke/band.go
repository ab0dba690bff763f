package stroke

import (
	"image"
	"image/color"
	"sync"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

// A band is some rows of the picture.
type band struct {
	segments []int32 // that touch it, in order
}

// A scratch holds the coverage of one line in one band. It is all zero between lines.
type scratch struct {
	coverage []uint8
	runs     []run // that have been covered
}

// A run is some pixels of a row, counted from the band's corner.
type run struct{ y, x0, x1 int32 }

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// draw fills in the band's pixels, which lie at area on the canvas.
func (b *band) draw(all []segment, pixels raster.Grid, area image.Rectangle) {
	c := scratches.Get().(*scratch)
	defer scratches.Put(c)
	width := area.Dx()
	if len(c.coverage) < width*bandRows {
		c.coverage = make([]uint8, width*bandRows)
	}
	for i, index := range b.segments {
		s := &all[index]
		for y := max(s.box.Min.Y, area.Min.Y); y < min(s.box.Max.Y, area.Max.Y); y++ {
			if x0, x1 := s.run(y); x0 < x1 {
				r := run{int32(y - area.Min.Y), int32(x0 - area.Min.X), int32(x1 - area.Min.X)}
				s.cover(c.coverage[int(r.y)*width:][r.x0:r.x1], x0, y)
				c.runs = append(c.runs, r)
			}
		}
		if i+1 == len(b.segments) || all[b.segments[i+1]].line != s.line {
			c.paint(pixels, s.color)
		}
	}
}

// paint lays a colour down through the coverage, and clears that.
func (c *scratch) paint(pixels raster.Grid, ink color.NRGBA) {
	for _, r := range c.runs {
		coverage := c.coverage[int(r.y)*pixels.Size.X:][r.x0:r.x1]
		row := pixels.Row(int(r.y))[r.x0:r.x1]
		for x, alpha := range coverage {
			switch ink.A = alpha; {
			case alpha == 0:
			case row[x].A == 0:
				row[x] = ink
			default:
				row[x] = pixel.Over(pixel.Cover(ink, 255), row[x])
			}
			coverage[x] = 0
		}
	}
	c.runs = c.runs[:0]
}
