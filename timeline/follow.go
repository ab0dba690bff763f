package timeline

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/glview/internal/base/exact"
)

// maxListedFrames bounds [Scene.FrameEnds]: over 46 hours at 60 a second.
const maxListedFrames = 10_000_000

// Follow gives the scene the uneven frame times of a layer that has CellEnds.
// Before that layer starts and after it stops, frames come at the scene's Rate.
func (s *Scene) Follow(layer int) error {
	l := &s.Layers[layer]
	rest := *s
	rest.Layers = slices.Clone(s.Layers)
	rest.Layers[layer].CellEnds = nil
	end, own := rest.Time(rest.Frames()), cmp.Or(l.Until, l.From+l.loop())
	if s.Duration > 0 {
		end = s.Duration
	} else if rest.Time(rest.Frames()-1) < own-slack { // the layer's own frames show all the rest
		end = own
	}

	var ends []float64
	now := 0.0
	// add reports whether there is room for more frames before stop.
	add := func(next, stop float64) bool {
		if now < stop-slack {
			now = min(next, stop)
			ends = append(ends, now)
		}
		return now < stop-slack && len(ends) <= maxListedFrames
	}
	fill := func(stop float64) {
		for start, n, more := now, 1.0, true; more; n++ {
			more = add(start+n/s.Rate(), stop)
		}
	}
	fill(min(l.From, end))
	stop, cells := min(cmp.Or(l.Until, end), end), len(l.CellEnds)
	for n, more := 0, true; more && (n < cells || !l.Once); n++ {
		more = add(l.From+exact.Mul(float64(n/cells), l.loop())+l.CellEnds[n%cells], stop)
	}
	if fill(end); len(ends) > maxListedFrames {
		return fmt.Errorf("the scene is over the limit of %d uneven frames; give it an `fps`", maxListedFrames)
	}
	s.FrameEnds = ends
	return nil
}

// KeepStep has a layer show its next cell on each of the scene's uneven frames.
func (s *Scene) KeepStep(layer int) {
	l := &s.Layers[layer]
	l.Rate, l.CellEnds = 0, nil
	for n, end := range s.FrameEnds {
		if s.Time(n) >= l.From {
			l.CellEnds = append(l.CellEnds, end-l.From)
		}
	}
}
