package scenedoc

import (
	"cmp"
	"image"

	"example.com/glview/internal/media/clip"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// setPictures gives a layer its picture, sheet, animation, numbered files or video.
func (b *builder) setPictures(l *timeline.Layer, s *settings) error {
	source := b.byKey[&s.image]
	if stream := source.piped.Source; stream != nil {
		return b.setFeed(l, s, stream)
	}
	l.Rate, l.Once = s.rate.value, source.isVideo
	if s.loop.given() {
		l.Once = !s.loop.value
	}
	pointWith(l, s, source.image.HotSpot)
	if err := s.checkVideoKeys(source); err != nil {
		return err
	}
	if err := b.setSource(l, s); err != nil {
		return err
	}
	if err := setSheet(l, s); err != nil {
		return err
	}
	if err := setCell(l, s); err != nil {
		return err
	}
	if l.Clip != nil && (l.CellByHeading || choosesCells(l)) {
		if err := b.pack(l, s); err != nil {
			return err
		}
	}
	if s.keysScreen() {
		return b.setScreen(l, s)
	}
	return nil
}

// setSource gives a layer its Source or its Clip, and a picture of the right size.
func (b *builder) setSource(l *timeline.Layer, s *settings) error {
	source := b.byKey[&s.image]
	cut := clip.Cut{
		Key: s.key.value, Crop: s.crop.value, Mask: b.stillMask(s), AndMask: b.imageAt(s, &s.andMask),
		NoInverting: source.info.Icon && s.barsInverting() != nil,
	}
	part, err := cut.Part(source.image.Picture.Size())
	if err != nil {
		return b.locate(s, err)
	}
	l.Picture = clip.Blank(part.Size())
	l.Opaque = source.isSolid() && !b.editing && !b.preloaded[s] && s.staysOpaque() // an editor may hide any layer
	if source.isVideo {
		return b.setVideo(l, s, cut)
	}
	first := clip.Picture{Image: b.imageAt(s, &s.image), Cut: cut}
	switch frames := source.image.Frames; {
	case len(source.numbered) > 1:
		l.Clip = clip.Numbered{Sequence: source.pictures, Mode: first.Image.Mode, Cut: cut}
		if s.keepsOwnPace() && !choosesCells(l) {
			l.Rate = b.pace.fps
		}
	case frames != nil && source.numbered == nil:
		l.Clip = clip.Picture{Image: first.Image, Frames: len(frames), Cut: cut}
		if s.keepsOwnPace() {
			l.CellEnds = frameEnds(frames)
		}
	default:
		l.Source = first
	}
	if b.preloaded[s] && !b.showsPhoto(s) || source.info.Icon { // for what only its pixels can say is wrong
		if l.Still, err = b.readFirst(first); err != nil {
			return b.locate(s, err)
		}
	}
	return nil
}

func (b *builder) setVideo(l *timeline.Layer, s *settings, cut clip.Cut) error {
	part, err := s.excerptOf(b.byKey[&s.image].video)
	if err != nil {
		return err
	}
	if cut.Key.By == clip.ByIndex {
		return b.locate(s, clip.ErrNoPalette)
	}
	l.Clip = clip.Video{File: part.video, First: part.first, Count: len(part.ends), Cut: cut}
	if s.keepsOwnPace() {
		l.CellEnds = part.ends
	}
	return nil
}

// pack turns a clip into a sheet, so that one frame can show several of its pictures.
func (b *builder) pack(l *timeline.Layer, s *settings) error {
	pack := clip.Pack{Clip: l.Clip, Cell: l.Picture.Size(), Tolerance: uint8(l.Tolerance.At(0))}
	size, err := pack.Size()
	if err != nil {
		return b.locate(s, err)
	}
	l.Source, l.Clip = b.clips.Packed(pack), nil
	l.Still, l.Sheet = timeline.Still{Picture: clip.Blank(size)}, scene.Sheet{Cell: pack.Cell}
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
