package matte

import (
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// NewKeyer works out a key's constants.
func NewKeyer(key scene.ScreenKey) pixel.Keyer {
	shot := key.Shot
	widen := func(v [3]int8) pixel.RGB { return pixel.RGB{int32(v[0]), int32(v[1]), int32(v[2])} }
	noise := min(3+int32(shot.Noise)/2, 20) // the network's own, and the screen's
	black := min(max(int32(key.ClipBlack), noise), 254)
	span := max(255-int32(key.ClipWhite)-black, 1)
	k := pixel.Keyer{
		Left: widen(shot.Left), Right: widen(shot.Right), Spill: widen(shot.Spill), Noise: int32(shot.Noise),
		Black: black, ClipSlope: (255*256 + span - 1) / span,
		Despill: 256 - (int32(key.KeepSpill)*256+127)/255,
	}
	if shot.Linear {
		k.Linear = 1
	}
	if shot.Spill[1] == 0 {
		k.Blue = 1
	}
	return k
}
