package geo

import (
	"image"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
)

// An Extent says roughly where some points of the plane are. Its zero value has none.
type Extent struct{ strips [360]strip } // one for each degree of longitude

// A strip is the box round the points in one degree of longitude.
type strip struct {
	Box
	used bool
}

// Add takes in a point, whose x is from -180 to 180.
func (e *Extent) Add(x, y float64) {
	s := &e.strips[min(int(x+180), len(e.strips)-1)]
	if !s.used {
		*s = strip{Box{x, y, x, y}, true}
	} else if x < s.West || x > s.East || y < s.South || y > s.North {
		s.Box = Box{min(s.West, x), min(s.South, y), max(s.East, x), max(s.North, y)}
	}
}

// Join takes in the points of another extent.
func (e *Extent) Join(other *Extent) {
	for _, s := range other.usedStrips() {
		e.Add(s.West, s.South)
		e.Add(s.East, s.North)
	}
}

func (e *Extent) usedStrips() []strip {
	return slices.DeleteFunc(slices.Clone(e.strips[:]), func(s strip) bool { return !s.used })
}

// Misses reports whether there are points, and all are clearly outside a box.
func (e *Extent) Misses(b Box) bool {
	used := e.usedStrips()
	return len(used) > 0 && !slices.ContainsFunc(used, func(s strip) bool {
		apart := math.Abs(wrap(exact.Lerp(s.West, s.East, 0.5) - exact.Lerp(b.West, b.East, 0.5)))
		return apart <= exact.Mul(s.Width()+b.Width(), 0.5) && s.North >= b.South && s.South <= b.North
	})
}

// Bounds returns the narrowest box round the points, which may cross the date line.
func (e *Extent) Bounds() Box {
	used := e.usedStrips()
	if len(used) == 0 {
		return Box{-180, -90, 180, 90}
	}
	b := Box{used[0].West, used[0].South, used[len(used)-1].East, used[0].North}
	if used[0].West+360-b.East <= longestLeg && widestGap(used) <= longestLeg { // they go round the world
		b.West, b.East = -180, 180
	}
	for i, s := range used[1:] {
		b.South, b.North = min(b.South, s.South), max(b.North, s.North)
		if gap := s.West - used[i].East; gap > longestLeg && 360-gap < b.Width() {
			b.West, b.East = s.West, used[i].East+360
		}
	}
	return b
}

func widestGap(used []strip) (widest float64) {
	for i, s := range used[1:] {
		widest = max(widest, s.West-used[i].East)
	}
	return widest
}

// Fit returns a box that has the shape of a canvas, and holds the points with a margin.
func (e *Extent) Fit(canvas image.Point) Box {
	const roomy, leastSpan = 1.2, 0.0005 // about 50 metres
	b, width, height := e.Bounds(), float64(canvas.X), float64(canvas.Y)
	perPixel := max(exact.Mul(max(b.Width(), leastSpan), roomy)/width, exact.Mul(b.Height(), roomy)/height)
	x, y := exact.Lerp(b.West, b.East, 0.5), exact.Lerp(b.South, b.North, 0.5)
	if b.Height()/height <= 360/width { // the world need not repeat
		perPixel = min(perPixel, 360/width)
	}
	dx, dy := exact.Mul(exact.Mul(perPixel, width), 0.5), exact.Mul(exact.Mul(perPixel, height), 0.5)
	return Box{x - dx, y - dy, x + dx, y + dy}
}
