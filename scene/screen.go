package scene

import (
	"errors"
	"image/color"
)

// A ScreenKey removes a photographed green or blue screen from a layer's
// picture. With only Shot set it uses the settings that the analysis found.
type ScreenKey struct {
	Shot *Shot

	ClipBlack uint8 // coverage up to this becomes clear
	ClipWhite uint8 // coverage within this of 255 becomes solid
	KeepSpill uint8 // the share of the screen's cast to leave on the subject
	Shrink    uint8 // pixels to take off the subject's outline, up to MaxShrink
}

// MaxShrink is the most that a [ScreenKey] can shrink a subject.
const MaxShrink = 16

// A Shot is what package screen has learned about a screen and its subject.
// It never changes, and serves every frame of a clip, so the matte cannot flicker.
type Shot struct {
	Color color.NRGBA // of the screen, on the whole

	// Plate is the screen as it would look with no subject, at the picture's
	// size. Its alpha overrules the key: 128 leaves it be, 0 is garbage, and
	// 255 is held solid.
	Plate *Picture

	// A colour is as screen-like as the smaller of its products with Left and
	// Right, which are both 0 for greys. Taking Spill off it lowers both by 1.
	Left, Right, Spill [3]int8

	Linear bool  // subject and screen were mixed as light, not as stored values
	Noise  uint8 // in 256ths: how far the bare screen's brightness strays from the plate
	Haze   uint8 // the coverage that the bare screen's grain can pass for
}

func (k *ScreenKey) check(l *Layer) error {
	switch {
	case l.Picture == nil || l.Key != nil || l.AndMask != nil:
		return errors.New("a Screen needs a Picture, and takes no Key or AndMask")
	case k.Shot == nil || k.Shot.Plate == nil:
		return errors.New("a Screen needs a Shot from package screen")
	case k.Shot.Plate.Size() != l.Picture.Size():
		return errors.New("the Screen's Shot is of a picture of another size")
	case k.Shrink > MaxShrink:
		return errors.New("the Screen's Shrink is over MaxShrink")
	}
	return nil
}
