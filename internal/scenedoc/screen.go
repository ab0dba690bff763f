package scenedoc

import (
	"cmp"
	"errors"
	"slices"

	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/live"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

func (s *settings) keysScreen() bool { return s.key.value.By == clip.ByScreen }

// checkScreen refuses what does not go with the layer's kind of key.
func (s *settings) checkScreen() error {
	if s.keysScreen() {
		return s.checkNoTolerance("`key: screen`; remove it, or use `clip_black`")
	}
	if e := cmp.Or(s.screen.entry, s.plate.entry, s.garbage.entry, s.holdOut.entry, s.clipBlack.entry, s.clipWhite.entry, s.shrink.entry, s.spill.entry); e != nil {
		return e.errorf("this key does nothing without `key: screen`; write that, or remove this")
	}
	return nil
}

// adjustScreen gives a layer the settings that do not bear on the study.
func (s *settings) adjustScreen(l *timeline.Layer) error {
	l.Screen = timeline.Screen{ClipBlack: numbers(&s.clipBlack), ClipWhite: numbers(&s.clipWhite), Shrink: numbers(&s.shrink), Spill: numbers(&s.spill)}
	for _, key := range slices.Concat(l.Screen.ClipBlack, l.Screen.ClipWhite) {
		if black, white := l.Screen.ClipBlack.At(key.Time), l.Screen.ClipWhite.At(key.Time); s.clipWhite.given() && white < black {
			return s.clipWhite.errorf("%g is below clip_black, %g; swap them", white, black)
		}
	}
	return nil
}

// screenOf returns those that do.
func (b *builder) screenOf(s *settings) clip.Screen {
	whole := b.byKey[&s.image].image.Picture.Bounds()
	return clip.Screen{
		Colour: s.screen.value, Plate: b.imageAt(s, &s.plate), Garbage: b.imageAt(s, &s.garbage), HoldOut: b.imageAt(s, &s.holdOut),
		Whole: whole.Size(), Crop: cmp.Or(s.crop.value, whole),
	}
}

// setScreen keys the screen out of a layer that has its pictures.
func (b *builder) setScreen(l *timeline.Layer, s *settings) (err error) {
	if err := s.adjustScreen(l); err != nil {
		return err
	}
	want := b.screenOf(s)
	want.Clip, want.Still, want.Keep = cmp.Or(l.Clip, l.Source), l.Clip == nil, b.preloaded[s]
	if want.Still {
		if e := cmp.Or(s.plate.entry, s.garbage.entry, s.holdOut.entry); e != nil && l.Picture.Size() != want.Crop.Size() {
			return e.errorf("this key cannot be used on pictures that are chosen by heading or by row; remove it")
		}
		l.Source = b.clips.Keyed(want)
		return nil
	}
	if want.Seconds, err = b.secondsOf(l.Clip, s); err != nil {
		return err
	}
	keyed := b.clips.Keyed(want)
	l.Clip = keyed
	if !b.preloaded[s] || clip.IsVideo(keyed) && !b.editing {
		return nil // the first frame will study it while the decoder starts
	}
	if l.Shot, err = keyed.FirstShot(); err != nil {
		return b.locate(s, err)
	}
	return nil
}

// secondsOf takes all but video to run at the usual rate, whatever their `rate`.
func (b *builder) secondsOf(c timeline.Clip, s *settings) (int, error) {
	if !clip.IsVideo(c) {
		return c.Len() / timeline.DefaultFPS, nil
	}
	part, err := s.excerptOf(b.byKey[&s.image].video)
	if err != nil {
		return 0, err
	}
	return int(part.ends[len(part.ends)-1]), nil
}

// screenError reports a failed analysis at the key that can put it right.
func (s *settings) screenError(err error) error {
	switch {
	case s.screen.given():
		return s.screen.errorf("%s: %w", s.image.value, err)
	case errors.Is(err, screen.ErrNoScreen):
		return s.key.errorf("%w in %s; if there is one, crop to it or give its colour, as in `screen: \"#00b140\"`", err, live.Name(cmp.Or(s.plate.value, s.image.value)))
	}
	return s.key.errorf("%s: %w", s.image.value, err)
}
