package viewer

import (
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// A guide is a line that things snap to, in pixels of the picture. On axis 0 it is
// upright, at an x; on axis 1 it is level.
type guide struct {
	axis       int
	at         float64
	from, till float64 // along it
}

func part(v timeline.Vec, axis int) float64 { return ui.Pick(axis == 0, v.X, v.Y) }

// guidesOf returns the edges and the middle of the upright rectangle round some points, for each axis.
func guidesOf(points ...timeline.Vec) (guides []guide) {
	least, most := editor.Extent(points...)
	for axis := range 2 {
		near, far := part(least, axis), part(most, axis)
		for _, at := range []float64{near, far, exact.Lerp(near, far, 0.5)} {
			guides = append(guides, guide{axis, at, part(least, 1-axis), part(most, 1-axis)})
		}
	}
	return guides
}

// A snapper draws what is dragged to the canvas's lines and to other layers'.
type snapper struct {
	*Viewer
	targets []guide // the canvas's first, so that they win a tie
	guides  []guide // that the last call snapped to
}

// snapper takes the layers that show beside the selected one, or beside a group that it is in.
func (v *Viewer) snapper() *snapper {
	const mostLayers = 300
	w := v.work
	s := &snapper{Viewer: v, targets: guidesOf(timeline.Vec{}, timeline.Vec{X: float64(w.scene.Size.X), Y: float64(w.scene.Size.Y)})}
	var add func(nodes []node)
	add = func(nodes []node) {
		for _, n := range slices.Backward(nodes) {
			switch {
			case w.isChosen(n.layer) || !w.shows(n.layer) || len(s.targets) > 6*mostLayers:
			case w.isWithin(w.selected, n.layer):
				add(n.group)
			default:
				if box, ok := w.doc.Box(n.layer, w.time()); ok {
					corners := box.Corners()
					s.targets = append(s.targets, guidesOf(corners[:]...)...)
				}
			}
		}
	}
	add(w.nodes)
	for i := range s.targets { // or a sharp layer would be blurred by snapping
		s.targets[i].at = math.Floor(s.targets[i].at + 0.499)
	}
	return s
}

// pull returns how near a line must be, in pixels of the picture.
func (s *snapper) pull() float64 {
	const points = 6
	return ui.Pick(s.mods.Ctrl, -1, exact.Mul(points, s.window.Scale)/s.camera.zoom)
}

// nearest returns the target that is least far from a coordinate, and how far that is.
func (s *snapper) nearest(axis int, at float64) (best guide, gap float64) {
	gap = math.Inf(1)
	for _, g := range s.targets {
		if g.axis == axis && math.Abs(g.at-at) < math.Abs(gap) {
			best, gap = g, g.at-at
		}
	}
	return best, gap
}

// show draws a target as far as what has snapped to it.
func (s *snapper) show(target guide, from, till float64) {
	target.from, target.till = min(target.from, from), max(target.till, till)
	s.guides = append(s.guides, target)
}

// point snaps each coordinate.
func (s *snapper) point(p timeline.Vec) timeline.Vec {
	s.guides = nil
	snapped := [2]float64{p.X, p.Y}
	for axis := range snapped {
		if target, gap := s.nearest(axis, snapped[axis]); math.Abs(gap) <= s.pull() {
			snapped[axis] = target.at
			s.show(target, part(p, 1-axis), part(p, 1-axis))
		}
	}
	return timeline.Vec{X: snapped[0], Y: snapped[1]}
}

// along snaps a point that lies a share of the way from a to b, and must stay on their line.
func (s *snapper) along(a, b timeline.Vec, share float64) float64 {
	s.guides = nil
	way := editor.Sub(b, a)
	p, least, snapped := editor.Add(a, editor.Times(way, share)), s.pull(), share
	for axis := range 2 {
		target, gap := s.nearest(axis, part(p, axis))
		more := gap / part(way, axis) // infinite or NaN along the line itself, which passes no test
		if distance := exact.Mul(math.Abs(more), editor.Length(way)); distance <= least && math.Abs(target.at-part(a, axis)) > 1 {
			least, snapped, s.guides = distance, share+more, nil
			s.show(target, part(p, 1-axis), part(p, 1-axis))
		}
	}
	return snapped
}

// box snaps a step of some corners on its free axes, and reports on which an edge has met a line exactly.
func (s *snapper) box(corners []timeline.Vec, step timeline.Vec, free [2]bool) (_ timeline.Vec, isExact [2]bool) {
	if s.guides = nil; len(corners) == 0 {
		return step, isExact
	}
	own, steps := guidesOf(corners...), [2]float64{step.X, step.Y}
	for axis := range steps {
		least := s.pull()
		for i, line := range own[3*axis:][:3] {
			if _, gap := s.nearest(axis, line.at+part(step, axis)); free[axis] && math.Abs(gap) < least-1e-6 {
				least, steps[axis], isExact[axis] = math.Abs(gap), part(step, axis)+gap, i < 2 // a middle may lie between pixels
			}
		}
	}
	for _, line := range own {
		if target, gap := s.nearest(line.axis, line.at+steps[line.axis]); free[line.axis] && math.Abs(gap) <= min(s.pull(), 0.5) {
			s.show(target, line.from+steps[1-line.axis], line.till+steps[1-line.axis])
		}
	}
	return timeline.Vec{X: steps[0], Y: steps[1]}, isExact
}
