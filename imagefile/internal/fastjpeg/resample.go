package fastjpeg

import (
	"image"

	"example.com/glview/imagefile/internal/jpegkernel"
)

// A rowSource returns a row of one channel, with its first and last samples
// twice. Each row lasts until the next but one is asked for.
type rowSource func(y int) []byte

func withEdges(row []byte) []byte {
	row[0], row[len(row)-1] = row[1], row[len(row)-2]
	return row
}

// resampled returns a channel's rows at the size that is read, and whether one
// may need a sample from the unit above it.
func (r *reader) resampled(channel int) (_ rowSource, looksUp bool) {
	f := &r.frame
	c, rows, size, halvings := f.Channels[channel], r.stored(channel), f.Size, r.halvings
	switch {
	case c.blocks == f.unit:
	case c.blocks.Mul(2) == f.unit && halvings > 0:
		size, halvings = f.sizeOf(c), halvings-1
	default:
		rows, looksUp = r.enlarged(c, rows), 2*c.blocks.Y == f.unit.Y
	}
	for range halvings {
		rows = r.halved(rows, size)
		size = Halved(size, 1)
	}
	return rows, looksUp
}

// computed returns rows of so many samples that fill makes.
func (r *reader) computed(width int, fill func(dst []byte, y int)) rowSource {
	rows := [2][]byte{r.buffer(width + 2), r.buffer(width + 2)}
	return func(y int) []byte {
		row := rows[y&1]
		fill(row[1:width+1], y)
		return withEdges(row)
	}
}

// enlarged follows libjpeg: halved samples are smoothed, with ties going up and
// down by turns, and all others are repeated.
func (r *reader) enlarged(c Channel, stored rowSource) rowSource {
	f := &r.frame
	width := f.sizeOf(c).X
	halfWide, halfHigh := 2*c.blocks.X == f.unit.X && width > 2, 2*c.blocks.Y == f.unit.Y
	neighbours := func(y int) (near, far []byte) { return stored(y / 2), stored(y/2 - 1 + y&1*2) }
	switch {
	case halfWide && halfHigh:
		return r.computed(2*width, func(dst []byte, y int) {
			near, far := neighbours(y)
			jpegkernel.Fastest.Widen(dst, near, far, [2]uint16{8, 7})
		})
	case halfWide && c.blocks.Y == f.unit.Y:
		return r.computed(2*width, func(dst []byte, y int) {
			row := stored(y)
			jpegkernel.Fastest.Widen(dst, row, row, [2]uint16{4, 8})
		})
	case halfHigh && c.blocks.X == f.unit.X:
		return r.computed(width, func(dst []byte, y int) {
			near, far := neighbours(y)
			for x := range dst {
				dst[x] = byte((3*int(near[1+x]) + int(far[1+x]) + 1 + y&1) >> 2)
			}
		})
	}
	return r.computed(f.Size.X, func(dst []byte, y int) {
		row := stored(y * c.blocks.Y / f.unit.Y)[1:]
		for x := range dst {
			dst[x] = row[x*c.blocks.X/f.unit.X]
		}
	})
}

func (r *reader) halved(rows rowSource, size image.Point) rowSource {
	return r.computed((size.X+1)/2, func(dst []byte, y int) {
		jpegkernel.Fastest.Halve(dst, rows(2 * y)[1:], rows(min(2*y+1, size.Y-1))[1:])
	})
}
