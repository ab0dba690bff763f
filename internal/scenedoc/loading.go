package scenedoc

import (
	"cmp"
	"errors"

	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

// planLoading picks the layers whose pictures are loaded at once: those that are
// there throughout, in a list that is. The others' are loaded as they are shown.
func (b *builder) planLoading(layers []*settings, throughout bool) {
	for _, s := range layers {
		stays := throughout && !s.comesAndGoes()
		if stays || b.editing && s.isInspected() {
			b.preloaded[s] = true
			b.keep(s)
		}
		b.planLoading(s.children, stays)
		if s.maskLayer != nil {
			b.planLoading([]*settings{s.maskLayer}, b.preloaded[s])
		}
	}
}

func (s *settings) comesAndGoes() bool {
	return s.from.value > 0 || s.until.given() || len(s.opacity.value) > 1
}

// isInspected reports whether an editor looks at a layer's pixels, or must hear
// at once that they do not suit a key.
func (s *settings) isInspected() bool {
	return cmp.Or(s.key.entry, s.andMask.entry, s.sheet.entry, s.step.entry, s.instances.entry) != nil || s.cell.follows
}

// setLoading loads a layer's Source now, or leaves that to its players.
func (b *builder) setLoading(l *timeline.Layer, s *settings) (err error) {
	if !s.image.given() && (b.hasStillMask(s) || s.depth.given()) {
		l.Source = clip.Picture{Cut: clip.Cut{Mask: b.stillMask(s)}, Depth: b.imageAt(s, &s.depth)}
	}
	if b.showsPhoto(s) {
		if err := b.loadPhoto(l, s); err != nil {
			return b.locate(s, err)
		}
	} else if l.Source != nil && b.preloaded[s] {
		if l.Still, err = b.readFirst(l.Source); err != nil {
			return b.locate(s, err)
		}
		l.Source = nil
		if l.Fog != nil {
			l.Fog.Depth, l.Depth = l.Depth, nil
		}
	}
	if l.Source != nil || l.Clip != nil || l.HasText() || l.Instances != nil {
		l.Locate = func(err error) error { return b.locate(s, err) }
	}
	return nil
}

// readFirst returns a clip's first picture. The builder holds on to what that
// was made from, for the other layers and the next edit.
func (b *builder) readFirst(c timeline.Clip) (timeline.Still, error) {
	reader := c.Open()
	if b.editing {
		b.readers = append(b.readers, reader)
	} else {
		defer reader.Close()
	}
	return reader.Read(0)
}

// staysOpaque reports whether a layer has only keys that leave a solid picture a
// solid rectangle.
func (s *settings) staysOpaque() bool {
	return s.hasOnly("image", "crop", "trim", "loop", "sound", "volume", "from", "until", "opacity", "fit", "at", "anchor", "scale", "filter",
		"width", "height", "inset", "layers")
}

// locate reports a failure to load or draw a layer at the key that can put it right.
func (b *builder) locate(s *settings, err error) error {
	if failure, ok := errors.AsType[*clip.FileError](err); ok {
		keys := s.pictureKeys()
		if s.maskLayer != nil {
			keys = append(keys, s.maskLayer.pictureKeys()...)
		}
		for _, key := range keys {
			if r := b.byKey[key.path]; r != nil && r.pictures != nil && r.pictures.Files[0] == failure.File {
				return key.path.errorf("%w", err)
			}
		}
	}
	if failure, ok := errors.AsType[*clip.CropError](err); ok {
		reach := s.crop.value.Max
		return s.crop.errorf("it reaches (%d, %d) but %s is %d×%d; write [x, y, width, height] within that",
			reach.X, reach.Y, s.image.value, failure.Size.X, failure.Size.Y)
	}
	if failure, ok := errors.AsType[*clip.PaletteError](err); ok {
		return s.key.errorf("%s has no palette entry %d; choose from 0 to %d", s.image.value, s.key.value.Index, failure.Entries-1)
	}
	if _, ok := errors.AsType[*clip.StudyError](err); ok {
		return s.screenError(err)
	}
	switch {
	case errors.Is(err, clip.ErrNoPalette):
		return s.key.errorf("%s has no palette; key it by a colour or a corner", s.image.value)
	case errors.Is(err, clip.ErrNoRoomToKey):
		return s.key.errorf("%s: %w; key it by a colour", s.image.value, err)
	case errors.Is(err, clip.ErrInverts):
		return s.barsInverting().errorf("%s has pixels that invert what is under them, so it is drawn by its own AND mask; remove this key", s.image.value)
	}
	if e := cmp.Or(s.text.entry, s.clock.entry, s.subtitles.entry, s.image.entry, s.instances.entry); e != nil {
		return e.errorf("%w", err)
	}
	return err
}

// barsInverting returns a key, if any, that cannot go with a picture's own AND mask.
func (s *settings) barsInverting() *entry {
	return cmp.Or(s.key.entry, s.mask.entry, s.opacity.entry, s.blend.entry, s.tint.entry, s.firstEffect())
}
