package timeline

import (
	"image"
	"math"
	"slices"

	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// An exposure is where a layer may show, and what it hides.
type exposure struct {
	solid           span // when it hides what lies under filled
	touched, filled image.Rectangle
}

// coversTried is how many of the nearest covers above a layer may hide it. A
// slide is hidden by the next, and trying them all would take quadratic time.
const coversTried = 16

// visibleSpans returns from when until when each layer can be seen, and the exposures.
func visibleSpans(layers []Layer, on stage) ([]span, []exposure) {
	spans, exposures := make([]span, len(layers)), make([]exposure, len(layers))
	var covers []*exposure
	for i := range slices.Backward(layers) {
		l, own := &layers[i], &exposures[i]
		if l.Hidden || l.isOnlyHeard() {
			continue
		}
		spans[i], own.solid = l.unfadedSpan(), l.solidSpan()
		own.touched, own.filled = l.extent(on)
		for _, c := range covers[max(len(covers)-coversTried, 0):] {
			if own.touched.In(c.filled) {
				spans[i] = spans[i].without(c.solid)
			}
		}
		if !own.filled.Empty() {
			covers = append(covers, own)
		}
	}
	return spans, exposures
}

// isCutAway reports whether the nth layer on screen plays a clip that is hidden
// for now, as under a cutaway, and so need not be decoded.
func (p *playlist) isCutAway(n int, time float64) bool {
	own, above := p.schedule.active[n], p.schedule.active[n+1:]
	return p.layers[own].Clip != nil && slices.ContainsFunc(above[:min(len(above), coversTried)], func(i int32) bool {
		c := &p.exposures[i]
		return c.solid.contains(time) && !c.filled.Empty() && p.exposures[own].touched.In(c.filled)
	})
}

// without takes another span off either end. One in the middle changes nothing.
func (s span) without(other span) span {
	switch {
	case other.until >= s.until:
		s.until = min(s.until, other.from)
	case other.from <= s.from:
		s.from = max(s.from, other.until)
	}
	return s
}

// ownSpan is from From until Until.
func (l *Layer) ownSpan() span {
	if l.Until == 0 {
		return span{l.From, math.Inf(1)}
	}
	return span{l.From, l.Until}
}

// unfadedSpan leaves out the time before the layer fades in, and after it has faded out.
func (l *Layer) unfadedSpan() span {
	s, keys := l.ownSpan(), l.Opacity
	first := slices.IndexFunc(keys, func(k Keyframe[Number]) bool { return k.Value != 0 })
	if first < 0 {
		return s
	}
	if first > 0 && keys[first].Curve == Hold {
		s.from = max(s.from, keys[first].Time)
	} else if first > 0 {
		s.from = max(s.from, keys[first-1].Time)
	}
	for last := len(keys) - 1; keys[last].Value == 0; last-- {
		s.until = min(s.until, keys[last].Time)
	}
	return s
}

// solidSpan is the time after the layer has faded in for good.
func (l *Layer) solidSpan() span {
	s, keys := l.ownSpan(), l.Opacity
	for i, k := range keys {
		switch {
		case k.Value == 1:
		case i+1 == len(keys):
			s.from = s.until
		default:
			s.from = max(s.from, keys[i+1].Time)
		}
	}
	return s
}

// extent returns the pixels that the layer may ever touch, and those that it
// always fills. They are known only for an opaque picture that stays in place.
func (l *Layer) extent(on stage) (touched, filled image.Rectangle) {
	canvas := on.area.Size()
	whole := image.Rectangle{Max: canvas}
	if l.Group != nil {
		return whole, l.filledByGroup(on)
	}
	turns := len(l.Rotate) > 0 || l.FacePath || l.Headings != 0
	moves := l.Moves() || l.Instances != nil || l.Covers != nil
	if !l.Opaque || l.Picture == nil || l.Blend != scene.Over || turns || moves {
		return whole, image.Rectangle{}
	}
	placed, drawn := newPlayingLayer(l, on), scene.Layer{Picture: l.Picture, Sheet: l.Sheet, Filter: l.Filter}
	common, visible := placed.setShape(&drawn, 0)
	if !visible {
		return whole, image.Rectangle{}
	}
	shape := warp.ShapeOf(&drawn, canvas)
	pose := shape.Pose(&scene.Placement{At: common.at, ScaleX: common.scaleX, ScaleY: common.scaleY})
	corner, size := cornerOf(pose), Vec{math.Abs(pose.Width), math.Abs(pose.Height)}
	touched = pose.Bounds(canvas)
	if vecOf(corner.pixels()) == corner && vecOf(size.pixels()) == size {
		return touched, touched
	}
	return touched, touched.Inset(1) // its edges are feathered
}

// filledByGroup returns the pixels that a group always fills, if it only passes
// its layers on and the lowest is opaque, as in a slide with a caption.
func (l *Layer) filledByGroup(on stage) image.Rectangle {
	g := l.Group
	blends := l.Blend != scene.Over || slices.ContainsFunc(g.Layers, func(l Layer) bool { return l.Blend != scene.Over })
	if blends || len(g.Layers) == 0 || g.Layers[0].Hidden || l.isPlaced() || !l.Opaque || g.Layers[0].solidSpan() != (span{0, math.Inf(1)}) {
		return image.Rectangle{}
	}
	inside := g.stageIn(on, l)
	_, filled := g.Layers[0].extent(inside)
	return filled.Add(inside.area.Min).Intersect(on.area).Sub(on.area.Min)
}

// cornerOf returns the top-left corner of a pose that is not turned.
func cornerOf(p warp.Pose) Vec {
	half := Vec{math.Abs(p.Width), math.Abs(p.Height)}.times(Vec{0.5, 0.5})
	return Vec{p.CentreX - half.X, p.CentreY - half.Y}
}
