package scenedoc

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"slices"

	"example.com/glview/scene"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

// A study names what the analysis of a screen depends on. Nothing that has a
// slider is among it.
type study struct {
	still                   *scene.Picture // or else
	clip                    cutKey
	colour                  color.NRGBA // clear unless it is given
	plate, garbage, holdOut *scene.Picture
	whole                   image.Point // the size of the file
	crop                    image.Rectangle
}

func (s *settings) keysScreen() bool { return s.key.value.by == byScreen }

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

// setScreen keys the screen out of a layer that has its pictures.
func (b *builder) setScreen(l *timeline.Layer, s *settings, from cutKey) error {
	l.Screen = timeline.Screen{ClipBlack: numbers(&s.clipBlack), ClipWhite: numbers(&s.clipWhite), Shrink: numbers(&s.shrink), Spill: numbers(&s.spill)}
	for _, key := range slices.Concat(l.Screen.ClipBlack, l.Screen.ClipWhite) {
		if black, white := l.Screen.ClipBlack.At(key.Time), l.Screen.ClipWhite.At(key.Time); s.clipWhite.given() && white < black {
			return s.clipWhite.errorf("%g is below clip_black, %g; swap them", white, black)
		}
	}
	whole := from.first.Picture.Bounds()
	want := study{
		colour: s.screen.value, plate: b.picture(&s.plate), garbage: b.picture(&s.garbage), holdOut: b.picture(&s.holdOut),
		whole: whole.Size(), crop: cmp.Or(s.crop.value, whole),
	}
	if l.Clip != nil {
		want.clip = from
		return b.setScreenClip(l, s, want)
	}
	if e := cmp.Or(s.plate.entry, s.garbage.entry, s.holdOut.entry); e != nil && l.Picture.Size() != want.crop.Size() {
		return e.errorf("this key cannot be used on pictures that are chosen by heading or by row; remove it")
	}
	want.still = l.Picture
	if b.derived.shots[want] == nil {
		shot, err := want.find([]*scene.Picture{l.Picture})
		if err != nil {
			return s.screenError(err)
		}
		b.derived.shots[want] = shot
	}
	l.Shot = b.derived.shots[want]
	return nil
}

// find studies pictures that have been cropped.
func (s study) find(frames []*scene.Picture) (*scene.Shot, error) {
	opts := screen.Options{Garbage: s.cropMask(s.garbage), HoldOut: s.cropMask(s.holdOut), Still: s.still != nil}
	if s.colour != (color.NRGBA{}) {
		opts.Color = &s.colour
	}
	if s.plate != nil { // it shows the same view, though perhaps at another size
		size := s.plate.Size()
		at := func(p image.Point, up int) image.Point {
			return image.Pt((p.X*size.X+up*(s.whole.X-1))/s.whole.X, (p.Y*size.Y+up*(s.whole.Y-1))/s.whole.Y)
		}
		opts.Plate = s.plate.Crop(image.Rectangle{Min: at(s.crop.Min, 0), Max: at(s.crop.Max, 1)})
	}
	return screen.Find(frames, opts)
}

func (s study) cropMask(mask *scene.Picture) *scene.Picture {
	if mask == nil || mask.Size() != s.whole {
		return mask
	}
	if part := mask.Crop(s.crop); !isSolidPart(part, mask) {
		return part
	}
	return scene.Adopt(&image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
}

// screenError reports a failed analysis at the key that can put it right.
func (s *settings) screenError(err error) error {
	switch {
	case s.screen.given():
		return s.screen.errorf("%s: %w", s.image.value, err)
	case errors.Is(err, screen.ErrNoScreen):
		return s.key.errorf("%w in %s; if there is one, crop to it or give its colour, as in `screen: \"#00b140\"`", err, cmp.Or(s.plate.value, s.image.value))
	}
	return s.key.errorf("%s: %w", s.image.value, err)
}
