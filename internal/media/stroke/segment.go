package stroke

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
)

// Lengths are integers, with this many bits of fraction. So many keep a line true
// across the largest canvas.
const (
	lengthBits = 24
	pixelUnit  = 1 << lengthBits
)

// Opacity runs from 0 to 255, with this many bits of fraction.
const opacityBits = 20

// A segment is a straight part of a line, with round ends. A pixel is measured
// along it from its start, and across it from its middle.
type segment struct {
	box   image.Rectangle
	line  int32
	color color.NRGBA

	along, across int64 // of pixel (0, 0)
	dx, dy        int64 // its direction, as one pixel
	length, reach int64
	opacity, fade int64 // at its start, and the gain for each pixel along it

	// Row y crosses its middle at x = middle + y*slope, and is touched for halfRun to each side.
	middle, slope, halfRun int64
}

func fixed(v float64) int64 { return int64(exact.Mul(v, pixelUnit)) }

// newSegment multiplies the ends' opacities by full, which is at most 255.
func newSegment(a, b Vertex, reach, full float64) segment {
	length, dx, dy := exact.Hypot(b.X-a.X, b.Y-a.Y), 1.0, 0.0
	if length > 0 {
		dx, dy = (b.X-a.X)/length, (b.Y-a.Y)/length
	}
	x, y := 0.5-a.X, 0.5-a.Y // to the centre of pixel (0, 0)
	s := segment{
		along: fixed(exact.Mul(x, dx) + exact.Mul(y, dy)), across: fixed(exact.Mul(x, dy) - exact.Mul(y, dx)),
		dx: fixed(dx), dy: fixed(dy), length: fixed(length), reach: fixed(reach),
	}
	s.box.Min = image.Pt(int(exact.Round(min(a.X, b.X)-reach)), int(exact.Round(min(a.Y, b.Y)-reach)))
	s.box.Max = image.Pt(int(exact.Round(max(a.X, b.X)+reach)), int(exact.Round(max(a.Y, b.Y)+reach)))

	full = exact.Mul(full, 1<<opacityBits)
	if length < 1.0/16 { // too short to fade along
		s.opacity = int64(exact.Mul(max(a.Opacity, b.Opacity), full))
	} else {
		s.opacity, s.fade = int64(exact.Mul(a.Opacity, full)), int64(exact.Mul(b.Opacity-a.Opacity, full)/length)
	}
	s.halfRun = math.MaxInt64 / 2
	if math.Abs(dy) > 1.0/4096 {
		s.middle, s.slope, s.halfRun = fixed(exact.Mul(y, dx/dy)-x), fixed(dx/dy), fixed(reach/math.Abs(dy))
	}
	return s
}

// run returns the pixels of a row that the segment may touch.
func (s *segment) run(y int) (x0, x1 int) {
	middle := s.middle + int64(y)*s.slope
	return max(int((middle-s.halfRun)>>lengthBits)+1, s.box.Min.X), min(int((middle+s.halfRun)>>lengthBits)+1, s.box.Max.X)
}

// cover raises the coverage of a run of pixels, which starts at (x, y), to the segment's.
func (s *segment) cover(run []uint8, x, y int) {
	along, across := s.along+int64(x)*s.dx+int64(y)*s.dy, s.across+int64(x)*s.dy-int64(y)*s.dx
	dx, dy, length, reach, start, fade := s.dx, s.dy, s.length, s.reach, s.opacity, s.fade // stay in registers
	for i := range run {
		nearest, distance := min(max(along, 0), length), max(across, -across)
		if along != nearest {
			distance = hypot(along-nearest, across)
		}
		coverage := min(max(reach-distance, 0), pixelUnit)
		opacity := max(start+fade*nearest>>lengthBits, 0)
		const shift = lengthBits + opacityBits
		run[i] = max(run[i], uint8((coverage*opacity+1<<(shift-1))>>shift))
		along, across = along+dx, across+dy
	}
}

func hypot(x, y int64) int64 { return int64(exact.Hypot(float64(x), float64(y))) }
