package scenedoc

import (
	"cmp"
	"image"
	"slices"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

func (b *builder) layer(s *settings) (timeline.Layer, error) {
	l := timeline.Layer{
		Color: colours(&s.color), Tolerance: numbers(&s.tolerance), Opacity: numbers(&s.opacity), Blend: s.blend.value,
		Tint: colours(&s.tint), Effects: s.effectTracks(),
		From: s.from.value, Until: s.until.value,
	}
	b.place(&l, s)
	err := cmp.Or(s.checkCombinations(), s.checkLayout(), s.checkTextKeys())
	if err == nil {
		err = cmp.Or(b.setInstances(&l, s), b.setFootprint(&l, s))
	}
	if err == nil && s.coversBox() {
		s = b.croppedToBox(&l, s)
	}
	switch {
	case err != nil:
	case s.layers.given():
		err = b.setGroup(&l, s)
	case s.image.given():
		err = b.setPictures(&l, s)
	case s.fog.given():
		err = b.setFog(&l, s)
	case s.width.given() || s.height.given():
		if err = scene.CheckSize(b.largestSize(&l)); err != nil {
			err = cmp.Or(s.width.entry, s.height.entry).errorf("the pane's %w; make it smaller", err)
		}
	}
	if err == nil {
		b.poseOnMap(&l, s)
		err = b.setText(&l, s)
	}
	if err == nil {
		err = b.setMask(&l, s)
	}
	if err == nil {
		err = b.setLoading(&l, s)
	}
	if err == nil && l.FacePath && len(l.At) < 2 && (l.Instances == nil || !l.Instances.Moves()) {
		err = s.rotate.errorf("this layer has no path to face; give `at` keyframes, or `instances` with id and t columns")
	}
	return l, err
}

// checkCombinations refuses what the table of keys cannot.
func (s *settings) checkCombinations() error {
	switch {
	case s.blend.value == scene.Xor && !s.andMask.given():
		return s.blend.errorf("xor needs an image with an `and_mask`; add one, or use over")
	case s.blend.value != scene.Over && s.blend.value != scene.Xor && s.andMask.given():
		return s.blend.errorf("%s does nothing beside `and_mask`; use over or xor", s.blend.value)
	case s.until.given() && s.until.value <= s.from.value:
		return s.until.errorf("the layer would never show; write a time later than %g", s.from.value)
	case s.keysIndex():
		return cmp.Or(s.checkNoTolerance("a palette index; remove it, or key by a colour"), s.checkScreen())
	}
	return s.checkScreen()
}

// place sets a layer's geometry.
func (b *builder) place(l *timeline.Layer, s *settings) {
	at := s.at
	if s.fit.given() && !at.given() {
		at.value = []timeline.Keyframe[position]{{Value: spotAt(image.Pt(1, 1))}}
	}
	l.At, l.Anchor = track(&at, b.onCanvas), track(&s.anchor, position.onLayer)
	if !s.anchor.given() && slices.ContainsFunc(at.value, func(k timeline.Keyframe[position]) bool { return k.Value.named }) {
		l.Anchor = track(&at, position.impliedAnchor)
	}
	s.layOut(l, b.canvas)
	l.Size = track(&s.paneSize, func(p image.Point) timeline.Vec { return timeline.Vec{X: float64(p.X), Y: float64(p.Y)} })
	l.Scale, l.Fit, l.Filter = s.scale.value, s.fit.value, s.filter.value
	l.Rotate, l.FacePath, l.Headings = numbers(&s.rotate), s.rotate.follows, s.step.value
}

func (b *builder) onCanvas(p position) timeline.Vec { return p.onCanvas(b.canvas) }

// naturalSizeOf returns the size of the part of its file that a layer shows.
func (b *builder) naturalSizeOf(s *settings) image.Point {
	return cmp.Or(s.sheet.value, s.crop.value.Size(), b.byKey[&s.image].image.Picture.Size())
}

func (b *builder) setFog(l *timeline.Layer, s *settings) error {
	f := &timeline.Fog{
		Falloff: s.fog.value, Density: numbers(&s.density), Start: numbers(&s.start), End: numbers(&s.end),
		Origin: track(&s.origin, b.onCanvas), Invert: s.invert.value,
	}
	for _, key := range slices.Concat(f.Start, f.End) {
		if start, end := f.Start.At(key.Time), f.End.At(key.Time); s.end.given() && end < start {
			return s.end.errorf("%g is nearer than the start, %g; swap them", end, start)
		}
	}
	if l.Fog = f; !s.color.given() {
		l.Color = timeline.Fixed(timeline.Color(scene.PaleGrey))
	}
	return nil
}
