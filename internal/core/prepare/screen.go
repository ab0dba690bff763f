package prepare

import (
	"image"
	"image/color"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A Screen is a [scene.ScreenKey] as the keyer's passes take it.
type Screen struct {
	pixel.Keyer
	Plate  *scene.Picture
	Close  int // how far off pixel.Around.Close looks
	Radius int // of the ring where pixel.Around.Least looks
	Shrink int
}

// Tap returns a pixel, or beyond the edges the nearest one that there is.
func Tap(p *scene.Picture, at image.Point) color.NRGBA {
	return p.Row(min(max(at.Y, 0), p.Size().Y-1))[min(max(at.X, 0), p.Size().X-1)]
}

// NewScreen works out a key's constants.
func NewScreen(key scene.ScreenKey) *Screen { return new(screenOf(key)) }

func screenOf(key scene.ScreenKey) Screen {
	shot := key.Shot
	widen := func(v [3]int8) pixel.RGB { return pixel.RGB{int32(v[0]), int32(v[1]), int32(v[2])} }
	// A solid subject's own noise must not show as holes.
	const solidFrom = 248
	noise, black := int32(shot.Noise), int32(key.ClipBlack)
	span := max(min(solidFrom, 256-int32(key.ClipWhite))-black, 1)
	s := Screen{
		Keyer: pixel.Keyer{
			Left: widen(shot.Left), Right: widen(shot.Right), Spill: widen(shot.Spill),
			Sharpen: int32(shot.Sharpen), Shadow: int32(shot.Shadow),
			Noise: noise, NoiseSlope: 65536 / max(noise/2, 4),
			Black: black, ClipSlope: (65535 + span) / span,
			Despill: 256 - (int32(key.KeepSpill)*256+127)/255,
		},
		Plate: shot.Plate, Close: min(max(int(shot.Radius)/4, 2), int(shot.Radius)), Radius: int(shot.Radius), Shrink: int(key.Shrink),
	}
	if shot.Linear {
		s.Linear = 1
	}
	return s
}

// Reaches returns a shot's Reach as the keyer takes it.
func Reaches(shot *scene.Shot) []int32 {
	reaches := make([]int32, len(shot.Reach))
	for i, reach := range shot.Reach {
		reaches[i] = max(int32(reach), 1)
	}
	return reaches
}
