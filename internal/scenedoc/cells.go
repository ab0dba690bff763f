package scenedoc

import (
	"cmp"
	"image"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// setPictures gives a layer its picture, sheet, GIF, numbered files or video.
func (b *builder) setPictures(l *timeline.Layer, s *settings) error {
	source, c := b.byKey[&s.image], cutter{s, l.Mask, l.AndMask}
	if l.Rate, l.Once = s.rate.value, source.isVideo; s.loop.given() {
		l.Once = !s.loop.value
	}
	pointWith(l, s, source.image.HotSpot)
	if err := s.checkVideoKeys(source); err != nil {
		return err
	}
	if err := b.setSource(l, source, c); err != nil {
		return err
	}
	if err := setSheet(l, s); err != nil {
		return err
	}
	if err := setCell(l, s); err != nil {
		return err
	}
	if l.Clip != nil && (l.CellByHeading || choosesCells(l)) {
		if err := b.derived.pack(l, s, c.cutKey(source)); err != nil {
			return err
		}
	}
	if s.keysScreen() {
		return b.setScreen(l, s, c.cutKey(source))
	}
	return nil
}

func (b *builder) setSource(l *timeline.Layer, source *request, c cutter) (err error) {
	if source.isVideo {
		return b.setVideo(l, source, c)
	}
	if frames := source.image.Frames; frames != nil && source.numbered == nil {
		clip, err := b.gifClip(source, c)
		if err != nil {
			return err
		}
		if l.Clip, l.Still = clip, clip[0]; c.keepsOwnPace() {
			l.CellEnds = frameEnds(frames)
		}
		return nil
	}
	if l.Still, err = c.cut(source.image, b.derived); err != nil || len(source.numbered) < 2 {
		return err
	}
	if b.derived.clips[c.cutKey(source)] == nil {
		b.derived.clips[c.cutKey(source)] = &fileClip{source.numbered, source.as, b.demos, c}
	}
	if l.Clip = b.derived.clips[c.cutKey(source)]; c.keepsOwnPace() && !choosesCells(l) {
		l.Rate = b.fps
	}
	return nil
}

// pointWith anchors a cursor at its hot spot if it is placed, and has no other
// anchor. One that is not placed shows whole.
func pointWith(l *timeline.Layer, s *settings, hotSpot *image.Point) {
	if hotSpot != nil && len(l.Anchor) == 0 && (s.at.given() || s.instances.given()) {
		spot := hotSpot.Sub(s.crop.value.Min)
		l.Anchor = timeline.Fixed(timeline.Spot{Pixels: timeline.Vec{X: float64(spot.X), Y: float64(spot.Y)}})
	}
}

func choosesCells(l *timeline.Layer) bool { return l.Instances != nil && l.Instances.LastCell() > 0 }

func setSheet(l *timeline.Layer, s *settings) error {
	if !s.sheet.given() {
		return nil
	}
	if l.Clip != nil {
		return s.sheet.errorf("%s is several pictures already; remove this key, or use `crop`", s.image.value)
	}
	l.Sheet = scene.Sheet{Cell: s.sheet.value, Margin: s.margin.value, Spacing: s.spacing.value}
	if size := l.Picture.Size(); l.Cells() == 0 {
		return s.sheet.errorf("no cell of this size fits in %d×%d; write the [width, height] of one cell", size.X, size.Y)
	}
	return nil
}

// setCell sets which cell shows, and checks that every one asked for exists.
func setCell(l *timeline.Layer, s *settings) error {
	cells := l.Cells()
	if e := cmp.Or(s.cell.entry, s.rate.entry, s.loop.entry); e != nil && cells == 1 && l.Clip == nil && !s.sheet.given() {
		return e.errorf("%s is one picture; add `sheet: [width, height]` to cut it into cells", s.image.value)
	}
	if l.CellByHeading = s.cell.follows; l.CellByHeading {
		if l.Headings = cmp.Or(l.Headings, cells); cells%l.Headings != 0 {
			return s.step.errorf("this makes %d headings but there are %d cells; give the step that they were drawn with", l.Headings, cells)
		}
	}
	l.Cell = numbers(&s.cell)
	for i, key := range l.Cell {
		if l.Cell[i].Curve = timeline.Hold; int(key.Value) >= cells {
			return s.cell.errorf("there is no cell %d; choose from 0 to %d", int(key.Value), cells-1)
		}
	}
	if poses := l.Poses(); l.Instances != nil && poses > 1 && l.Instances.LastCell() >= poses {
		return s.instances.errorf("%s asks for cell %d; choose from 0 to %d", s.instances.value, l.Instances.LastCell(), poses-1)
	}
	return nil
}
