package matte

import (
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// maxTint keeps a screen at the edge of its wedge from bleaching the subject.
const maxTint = 1024

// NewKeyer works out a key's constants.
func NewKeyer(key scene.ScreenKey) pixel.Keyer {
	shot := key.Shot
	widen := func(v [3]int8) pixel.RGB { return pixel.RGB{int32(v[0]), int32(v[1]), int32(v[2])} }
	black := min(int32(key.ClipBlack), 254)
	span := max(255-int32(key.ClipWhite)-black, 1)
	k := pixel.Keyer{
		Left: widen(shot.Left), Right: widen(shot.Right), Spill: widen(shot.Spill), Noise: int32(shot.Noise),
		Floor: min(3+int32(shot.Noise)/3, 16) + int32(shot.Haze), // the network's own noise, and the screen's
		Black: black, ClipSlope: (255*256 + span - 1) / span,
		Despill: 256 - (int32(key.KeepSpill)*256+127)/255,
	}
	c := pixel.Channels(shot.Color)
	for i := range c {
		k.Tint[i] = min((c[i]-min(c[0], c[1], c[2]))*256/max(k.Cast(c), 1), maxTint)
	}
	if shot.Spill[1] != 0 { // navy before blue is too common to risk
		k.HueLeft, k.HueRight = 256*256/max(k.Tint.Dot(k.Left), 256), 256*256/max(k.Tint.Dot(k.Right), 256)
	}
	if shot.Linear {
		k.Linear = 1
	}
	if shot.Spill[1] == 0 {
		k.Blue = 1
	}
	return k
}
