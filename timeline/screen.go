package timeline

import (
	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// Screen adjusts the key of a picture that has a [Still.Shot].
type Screen struct {
	ClipBlack Track[Number] // coverage up to this, from 0 to 1, becomes clear
	ClipWhite Track[Number] // coverage from this on becomes solid; default: 1
	Shrink    Track[Number] // pixels to take off the subject's outline
	Spill     Track[Number] // how much of the screen's cast to remove; default: 1
}

func (s *Screen) at(time float64, shot *scene.Shot) scene.ScreenKey {
	level := func(n Number) uint8 { return scene.Opacity(float64(n)).Opacity() }
	return scene.ScreenKey{
		Shot:      shot,
		ClipBlack: level(s.ClipBlack.At(time)),
		ClipWhite: 255 - level(s.ClipWhite.atOr(time, 1)),
		KeepSpill: 255 - level(s.Spill.atOr(time, 1)),
		Shrink:    uint8(exact.Round(float64(s.Shrink.At(time)))),
	}
}

// end returns when the settings stop changing.
func (s *Screen) end() float64 {
	return max(s.ClipBlack.end(), s.ClipWhite.end(), s.Shrink.end(), s.Spill.end())
}
