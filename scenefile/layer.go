package scenefile

import (
	"cmp"
	"image"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

func (b *builder) layer(s *settings) (timeline.Layer, error) {
	l := timeline.Layer{
		Color:     s.color.value,
		Mask:      b.picture(&s.mask),
		AndMask:   b.picture(&s.andMask),
		Blend:     s.blend.value,
		Size:      s.size.value,
		Instances: b.instances(&s.instances),
	}
	if s.opacity.given() {
		l.Fade = scene.Opacity(s.opacity.value)
	}
	var err error
	switch {
	case l.Blend == scene.Xor && l.AndMask == nil:
		err = s.blend.errorf("xor needs an image with an `and_mask`; add one, or use over")
	case l.Blend == scene.Mix256 && l.AndMask != nil:
		err = s.blend.errorf("mix256 does nothing beside `and_mask`; use over or xor")
	case s.image.given():
		err = b.setPicture(&l, s)
	case s.fog.given():
		err = b.setFog(&l, s)
	default:
		b.place(&l, s, cmp.Or(l.Size, b.canvas))
	}
	return l, err
}

// place sets the position and anchor of a layer of the given size.
func (b *builder) place(l *timeline.Layer, s *settings, size image.Point) {
	l.At = s.at.value.onCanvas(b.canvas)
	switch {
	case s.anchor.given():
		l.Anchor = new(s.anchor.value.onLayer(size))
	case s.at.value.named:
		l.Anchor = new(s.at.value.onLayer(size))
	}
}

func (b *builder) setPicture(l *timeline.Layer, s *settings) error {
	whole, key, err := b.keyed(s)
	if err != nil {
		return err
	}
	size, crop := whole.Size(), b.cropOf(s)
	if !crop.In(whole.Bounds()) {
		return s.crop.errorf("it reaches (%d, %d) but %s is %d×%d; write [x, y, width, height] within that",
			crop.Max.X, crop.Max.Y, s.image.value, size.X, size.Y)
	}
	l.Picture, l.Key = b.crop(whole, crop), key
	if l.AndMask != nil && l.AndMask.Size() == size {
		l.AndMask = b.crop(l.AndMask, crop)
	}
	if mask := l.Mask; mask != nil && mask.Size() == size {
		l.Mask = b.crop(mask, crop)
		// A solid part of an alpha mask hides nothing, but on its own it would
		// be read by its grey level.
		if l.Mask != mask && l.Mask.Alpha() == scene.Opaque && mask.Alpha() != scene.Opaque {
			l.Mask = nil
		}
	}
	b.place(l, s, crop.Size())
	return nil
}

// cropOf returns the part of its file that a picture layer shows.
func (b *builder) cropOf(s *settings) image.Rectangle {
	return cmp.Or(s.crop.value, b.picture(&s.image).Bounds())
}

// A croppedPicture names a part of a picture.
type croppedPicture struct {
	whole *scene.Picture
	part  image.Rectangle
}

// crop gives layers that show the same pixels the same Picture, so that a
// renderer prepares it once.
func (b *builder) crop(whole *scene.Picture, part image.Rectangle) *scene.Picture {
	if part == whole.Bounds() {
		return whole
	}
	want := croppedPicture{whole, part}
	if b.crops[want] == nil {
		b.crops[want] = whole.Crop(part)
	}
	return b.crops[want]
}

func (b *builder) setFog(l *timeline.Layer, s *settings) error {
	if s.end.given() && s.end.value < s.start.value {
		return s.end.errorf("%g is nearer than the start, %g; swap them", s.end.value, s.start.value)
	}
	l.Fog = &timeline.Fog{
		Falloff: s.fog.value,
		Density: s.density.optional(),
		Start:   s.start.value,
		End:     s.end.optional(),
		Depth:   b.picture(&s.depth),
		Invert:  s.invert.value,
	}
	if s.origin.given() {
		l.Fog.Origin = new(s.origin.value.onCanvas(b.canvas))
	}
	if !s.color.given() {
		l.Color = scene.PaleGrey
	}
	return nil
}
