package video

import (
	"fmt"
	"image"
)

// An orientation stands a stored frame upright: first its axes are swapped,
// and then it is mirrored.
type orientation struct{ swap, mirrorX, mirrorY bool }

// orientationOf reads a stream's display matrix, to the nearest quarter turn.
func orientationOf(s *stream) orientation {
	for _, side := range s.SideData {
		// The matrix takes (x, y) to (ax + cy, bx + dy).
		var a, b, c, d, unused int64
		_, err := fmt.Sscanf(side.DisplayMatrix, "\n00000000: %d %d %d\n00000001: %d %d", &a, &b, &unused, &c, &d)
		switch {
		case err != nil:
		case max(b, -b) > max(a, -a):
			return orientation{swap: true, mirrorX: c < 0, mirrorY: b < 0}
		default:
			return orientation{mirrorX: a < 0, mirrorY: d < 0}
		}
	}
	return orientation{}
}

func (o orientation) size(stored image.Point) image.Point {
	if o.swap {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

// rect returns where a part of a stored frame ends up.
func (o orientation) rect(r image.Rectangle, stored image.Point) image.Rectangle {
	from, to, size := o.size(r.Min), o.size(r.Max), o.size(stored)
	if o.mirrorX {
		from.X, to.X = size.X-to.X, size.X-from.X
	}
	if o.mirrorY {
		from.Y, to.Y = size.Y-to.Y, size.Y-from.Y
	}
	return image.Rectangle{Min: from, Max: to}
}

// reverses says which of the stored axes end up running backwards.
func (o orientation) reverses() (x, y bool) {
	if o.swap {
		return o.mirrorY, o.mirrorX
	}
	return o.mirrorX, o.mirrorY
}

func (o orientation) filter() string {
	return map[orientation]string{
		{false, false, false}: "null",
		{false, true, false}:  "hflip",
		{false, false, true}:  "vflip",
		{false, true, true}:   "hflip,vflip",
		{true, false, false}:  "transpose=cclock_flip",
		{true, true, false}:   "transpose=clock",
		{true, false, true}:   "transpose=cclock",
		{true, true, true}:    "transpose=clock_flip",
	}[o]
}
