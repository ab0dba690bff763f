package conformance

import (
	"image"
	"image/color"
	"math/rand/v2"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

var keyColor = color.NRGBA{R: 255, B: 255, A: 255}

// dice make seeded pictures and placements that lean to the awkward values.
type dice struct{ *rand.Rand }

func newDice(seed int) *dice { return &dice{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (d *dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d *dice) between(low, high int) int { return low + d.IntN(high-low+1) }

func (d *dice) level() uint8 {
	if d.oneIn(3) {
		return [...]uint8{0, 0, 1, 127, 128, 254, 255, 255}[d.IntN(8)]
	}
	return uint8(d.Uint32())
}

func (d *dice) color(alpha uint8) color.NRGBA {
	return color.NRGBA{R: d.level(), G: d.level(), B: d.level(), A: alpha}
}

// paint fills a picture in stretches of one of five styles, some a texel long
// and some hundreds, as run-length tricks need.
func (d *dice) paint(size image.Point, texel func(style, x, y int) color.NRGBA) *scene.Picture {
	img, grid := raster.New(size)
	longest := [...]int{3, 40, 1000}[d.IntN(3)]
	longest = min(longest, 2*size.X)
	style, left := 0, 0
	for y := range size.Y {
		for x := range size.X {
			if left--; left < 0 {
				style, left = d.IntN(5), d.IntN(longest)
			}
			grid.Row(y)[x] = texel(style, x, y)
		}
	}
	return scene.Adopt(img)
}

// picture has texels at and near keyColor.
func (d *dice) picture(size image.Point, alpha scene.AlphaKind) *scene.Picture {
	return d.paint(size, func(style, _, _ int) color.NRGBA {
		switch {
		case style == 0:
			return keyColor
		case style == 1:
			return color.NRGBA{R: 255 - uint8(d.IntN(4)), G: uint8(d.IntN(4)), B: 255 - uint8(d.IntN(4)), A: 255}
		case style == 2 && alpha >= scene.HardAlpha:
			return d.color(0)
		case style == 3 && alpha == scene.SoftAlpha:
			return d.color(d.level())
		}
		return d.color(255)
	})
}

// figure returns a sprite and its AND mask: a clean silhouette, or any bits.
func (d *dice) figure(size image.Point, clean bool) (sprite, mask *scene.Picture) {
	img, masks := raster.New(size)
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	sprite = d.paint(size, func(style, x, y int) color.NRGBA {
		m, s := color.NRGBA{A: d.level()}, d.color(d.level())
		switch {
		case style < 2:
			m, s = white, color.NRGBA{A: d.level()}
		case style == 2 && !clean:
			m = white
		case style == 3 && !clean:
			m = d.color(255)
		}
		masks.Row(y)[x] = m
		return s
	})
	return sprite, scene.Adopt(img)
}

// placements scatter a sprite over and round a canvas.
func (d *dice) placements(n int, canvas, sprite image.Point, warped bool) []scene.Placement {
	all := make([]scene.Placement, n)
	for i := range all {
		p := &all[i]
		p.At = scene.Pt(float64(d.between(-sprite.X, canvas.X)), float64(d.between(-sprite.Y, canvas.Y)))
		if !warped {
			continue
		}
		if d.oneIn(2) {
			p.At.X += scene.Coord(d.level())
			p.At.Y += scene.Coord(d.level())
		}
		switch d.IntN(3) {
		case 0:
			p.Rotate = scene.Angle(d.between(-4, 4)) * 90 * scene.Degree
		case 1:
			p.Rotate = scene.Angle(d.IntN(360 << 16))
		}
		if d.oneIn(2) {
			p.ScaleX = d.scale()
			if p.ScaleY = p.ScaleX; d.oneIn(2) {
				p.ScaleY = d.scale()
			}
		}
	}
	return all
}

func (d *dice) scale() scene.Factor {
	if d.oneIn(3) {
		return [...]scene.Factor{1, -1 << 16, 1 << 15, 2 << 16, 3 << 16, 200, 700 << 16, 1<<31 - 1}[d.IntN(8)]
	}
	return scene.Factor(d.between(-1<<16, 3<<16))
}
