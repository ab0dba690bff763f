package kernel

import (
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

// Packed is an opaque pixel without its alpha. Where memory is the limit, a
// quarter fewer bytes is a quarter less time.
type Packed [3]uint8

// An Element is a pixel, half of a sample, a total, a fog level or eight stencil bits.
type Element interface {
	color.NRGBA | Packed | [2]uint16 | int32 | uint8
}

// RowsOf returns rows that begin every stride elements.
func RowsOf[E Element](elements []E, stride int) Rows {
	size := int32(unsafe.Sizeof(elements[0]))
	return Rows{unsafe.Pointer(&elements[0]), int32(stride) * size, size}
}

// From returns the rows that start at element x of row y.
func (r Rows) From(x, y int) Rows {
	r.corner = unsafe.Add(r.corner, y*int(r.stride)+x*int(r.size))
	return r
}

// Same reports whether two Rows start at the same place.
func (r Rows) Same(other Rows) bool { return r.corner == other.corner }

// Exist reports whether r points at anything.
func (r Rows) Exist() bool { return r.corner != nil }

// Row returns the first n elements of row y.
func Row[E Element](r Rows, y, n int) []E { return unsafe.Slice((*E)(r.From(0, y).corner), n) }
