// Package damage works out which parts of a canvas change from one frame to
// the next, so that only those are drawn again. The background under a moving
// sprite is thus restored from the layers, never saved and pasted back, and the
// result is that of a full redraw.
package damage

import (
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/snapshot"
	"example.com/glview/scene"
)

// A Tracker remembers the frame that one canvas shows. Its zero value is ready.
type Tracker struct {
	size       image.Point
	background color.NRGBA
	layers     []shown
	spare      []shown // those of the frame before, for their memory

	regions []image.Rectangle
	budget  int // of pixels; below zero, a full redraw is cheaper
	cost    int // of one more region, beside its pixels
}

// shown is a copy of a layer that shares nothing which its owner may change.
type shown struct {
	settings   snapshot.Settings
	groups     [2]*scene.Frame
	shape      prepare.Shape
	placements []scene.Placement
	hidden     bool // by its Fade
	fades      bool // its placements' Fades count
}

// Next takes the frame that is about to be drawn and returns the regions to
// pass to [scene.Canvas.Draw]; none means all of it. They are valid until the
// next call. If changed is false, the canvas shows the frame already.
// Layers and placements may come and go anywhere in their slices.
func (t *Tracker) Next(f *scene.Frame) (regions []image.Rectangle, changed bool) {
	t.regions, t.budget, t.cost = t.regions[:0], f.Size.X*f.Size.Y/3, 1024
	for i := range f.Layers {
		t.cost += len(f.Layers[i].Placements) / 4 // each region is tested against the draws near it
	}
	if f.Size != t.size || f.Background != t.background {
		t.size, t.background, t.budget = f.Size, f.Background, -1
	}
	t.follow(f)
	if t.budget < 0 {
		return nil, true
	}
	return t.regions, len(t.regions) > 0
}

// Reset makes the next frame a full redraw, as a new canvas needs.
func (t *Tracker) Reset() { t.size = image.Point{} }

// follow adds the regions where f differs from the layers, and takes its own.
func (t *Tracker) follow(f *scene.Frame) {
	was, now := t.layers, slices.Grow(t.spare[:0], len(f.Layers))[:len(f.Layers)]
	for i := range now {
		l := &f.Layers[i]
		var before [2]*scene.Frame
		if i < len(was) {
			before = was[i].groups
		}
		now[i] = shown{
			settings: snapshot.SettingsOf(l), groups: [...]*scene.Frame{cloneUnless(before[0], l.Group), cloneUnless(before[1], l.MaskGroup)},
			shape: prepare.ShapeOf(l, f.Size), placements: append(now[i].placements[:0], l.Appearances()...),
			hidden: l.Fade == 255, fades: l.AndMask == nil,
		}
	}
	var none shown
	layer := func(list []shown, i int) *shown {
		if i < 0 {
			return &none
		}
		return &list[i]
	}
	match(len(was), len(now),
		func(i, j int) bool {
			return was[i].isLike(&now[j]) && slices.Equal(was[i].placements, now[j].placements)
		},
		func(i, j int) bool { return was[i].isLike(&now[j]) },
		func(i, j int) bool { return t.compare(layer(was, i), layer(now, j)) })
	for i := range was {
		was[i] = shown{placements: was[i].placements} // or it would keep its pictures alive
	}
	t.layers, t.spare = now, was
}

// cloneUnless returns a copy of a group, which is the old one if that is still right.
func cloneUnless(old, group *scene.Frame) *scene.Frame {
	if snapshot.Equal(old, group) {
		return old
	}
	return snapshot.Clone(group)
}

func (s *shown) isLike(other *shown) bool {
	return s.settings == other.settings && s.shape == other.shape &&
		snapshot.Equal(s.groups[0], other.groups[0]) && snapshot.Equal(s.groups[1], other.groups[1])
}

// compare adds the regions where two layers differ, and reports whether a
// partial redraw is still worth while.
func (t *Tracker) compare(was, now *shown) bool {
	alike := was.isLike(now)
	match(len(was.placements), len(now.placements),
		func(i, j int) bool { return alike && was.placements[i] == now.placements[j] }, nil,
		func(i, j int) bool {
			from, to := was.bounds(i, t.size), now.bounds(j, t.size)
			if from.Overlaps(to) {
				from, to = from.Union(to), image.Rectangle{}
			}
			t.add(from)
			t.add(to)
			return t.budget >= 0
		})
	return t.budget >= 0
}

// bounds returns the pixels that placement i touches, if there is one.
func (s *shown) bounds(i int, canvas image.Point) image.Rectangle {
	if i < 0 || s.hidden || s.fades && s.placements[i].Fade == 255 {
		return image.Rectangle{}
	}
	pose := s.shape.Pose(&s.placements[i])
	return pose.Bounds(canvas)
}

func (t *Tracker) add(r image.Rectangle) {
	if !r.Empty() {
		t.regions, t.budget = append(t.regions, r), t.budget-r.Dx()*r.Dy()-t.cost
	}
}
