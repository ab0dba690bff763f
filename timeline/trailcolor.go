package timeline

import (
	"image/color"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// TrailColor returns the colour of the layer's trails, before the tints of its instances.
func (l *Layer) TrailColor(time float64) color.NRGBA {
	ink, _ := (&playingLayer{Layer: l, Still: l.Still}).trailColor(time)
	return ink
}

// trailColor also reports whether each symbol's tint applies.
func (l *playingLayer) trailColor(time float64) (ink color.NRGBA, takesTint bool) {
	switch t := &l.trails; {
	case len(l.Trail.Color) > 0:
		return color.NRGBA(l.Trail.Color.At(time)), false
	case len(l.Color) > 0:
		ink = color.NRGBA(l.Color.At(time))
	case l.Picture == nil || len(l.Tint) > 0 || l.Instances.tinted:
		ink = white
	default:
		if t.colorOf != l.Picture {
			t.colorOf, t.color = l.Picture, commonestColor(l.Picture, l.Key)
		}
		ink = t.color
	}
	return tinted(ink, scene.TintOf(l.tintAt(time))), true
}

func tinted(c color.NRGBA, tint scene.Tint) color.NRGBA {
	product := scene.TintOf(c).Times(tint).Color()
	product.A = c.A
	return product
}

// commonestColor returns the colour of most of a symbol. Black counts for less,
// since it is usually an outline.
func commonestColor(p *scene.Picture, key *scene.Key) color.NRGBA {
	const samplesPerSide = 128
	var votes [16][16][16]int
	best, most, size := white, 0, p.Size()
	for y := 0; y < size.Y; y += 1 + size.Y/samplesPerSide {
		row := p.Row(y)
		for x := 0; x < size.X; x += 1 + size.X/samplesPerSide {
			c := row[x]
			if c.A < 128 || key != nil && pixel.KeyMatches(c, key.Color, key.Tolerance) {
				continue
			}
			count := &votes[c.R/16][c.G/16][c.B/16]
			if *count += 32 + int(max(c.R, c.G, c.B)); *count > most {
				best, most = color.NRGBA{R: c.R, G: c.G, B: c.B, A: 255}, *count
			}
		}
	}
	return best
}
