package raster

import (
	"image"
	"image/color"
	"unsafe"
)

// Slack is how many bytes past the last one in use a kernel may touch in any
// [Rows] but those of whole pixels.
const Slack = 64

// Rows point at the corner of a block in memory. They know no bounds: the
// planner has clipped, and a sprite a million times a frame cannot afford more.
type Rows struct {
	corner unsafe.Pointer
	stride int32 // in bytes; 0 repeats one row
	size   int32 // of an element, in bytes
}

// RowsOf returns rows that begin every stride elements. E must hold no pointers.
func RowsOf[E any](elements []E, stride int) Rows {
	size := int32(unsafe.Sizeof(elements[0]))
	return Rows{unsafe.Pointer(&elements[0]), int32(stride) * size, size}
}

// RowsIn is [RowsOf] for elements of so many bytes.
func RowsIn(memory []byte, stride, size int) Rows {
	return Rows{unsafe.Pointer(&memory[0]), int32(stride * size), int32(size)}
}

// Rows returns the grid's pixels.
func (g Grid) Rows() Rows { return RowsOf(g.Pix, g.Stride) }

// Grid returns so much of rows of pixels.
func (r Rows) Grid(size image.Point) Grid {
	return Grid{Pix: Row[color.NRGBA](r, 0, (size.Y-1)*r.Stride()+size.X), Stride: r.Stride(), Size: size}
}

// From returns the rows that start at element x of row y.
func (r Rows) From(x, y int) Rows {
	r.corner = unsafe.Add(r.corner, y*int(r.stride)+x*int(r.size))
	return r
}

// Down moves the corner down by so many rows.
func (r *Rows) Down(rows int) { r.corner = unsafe.Add(r.corner, rows*int(r.stride)) }

// Same reports whether two Rows start at the same place.
func (r Rows) Same(other Rows) bool { return r.corner == other.corner }

// Exist reports whether r points at anything.
func (r Rows) Exist() bool { return r.corner != nil }

// ElementSize returns the bytes in one element.
func (r Rows) ElementSize() int { return int(r.size) }

// Stride returns the elements from one row to the next.
func (r Rows) Stride() int { return int(r.stride / r.size) }

// Bytes returns the memory of the first n elements of row y.
func (r Rows) Bytes(y, n int) []byte { return Row[byte](r, y, n*int(r.size)) }

// Pixel returns pixel x of row y.
func (r Rows) Pixel(x, y int) color.NRGBA { return At[color.NRGBA](r, x, y) }

// At returns element x of row y.
func At[E any](r Rows, x, y int) E { return *(*E)(r.From(x, y).corner) }

// Row returns the first n elements of row y.
func Row[E any](r Rows, y, n int) []E { return unsafe.Slice((*E)(r.From(0, y).corner), n) }
