package compare

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
)

// Highlight returns an opaque picture of where got differs from want. Equal
// pixels are a dim grey copy, to find one's way by. Differing pixels are red
// for a difference of one level and turn yellow as it grows, and each has a
// blue halo so that a single one shows in a picture scaled to fit a screen.
func Highlight(want, got *image.NRGBA) *image.NRGBA {
	a, b := raster.View(want), raster.View(got)
	img, out := raster.New(image.Pt(max(a.Size.X, b.Size.X), max(a.Size.Y, b.Size.Y)))
	reach := 2 + max(out.Size.X, out.Size.Y)/400
	for y := range out.Size.Y {
		rowA, rowB, line := row(a, y), row(b, y), out.Row(y)
		for x := range line {
			if same(rowA, rowB, x) {
				line[x] = dimmed(rowA[x])
			} else {
				line[x] = heat(pixel(rowA, x), pixel(rowB, x))
			}
		}
	}
	addHalos(out, reach)
	return img
}

// hot is the red of every differing pixel. Nothing else in the picture has it.
const hot = 255

func dimmed(c color.NRGBA) color.NRGBA {
	grey := uint8((int(c.R) + 2*int(c.G) + int(c.B)) * int(c.A) / (16 * 255))
	return color.NRGBA{R: grey, G: grey, B: grey, A: 255}
}

func heat(a, b color.NRGBA) color.NRGBA {
	gap := func(u, v uint8) int { return int(max(u, v) - min(u, v)) }
	widest := max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A), 1)
	return color.NRGBA{R: hot, G: uint8(min(8*(widest-1), 255)), A: 255}
}

// addHalos tints the pixels within reach of a hot one, in one sweep that looks
// reach pixels ahead, so that the time does not depend on how many are hot.
func addHalos(g raster.Grid, reach int) {
	tintedUntil := make([]int, g.Size.X) // for each column, the first row past its halo
	for ahead := range g.Size.Y + reach {
		done := 0
		for x, c := range row(g, ahead) {
			for ; c.R == hot && done < min(x+reach+1, g.Size.X); done++ {
				if done >= x-reach {
					tintedUntil[done] = ahead + reach + 1
				}
			}
		}
		y := ahead - reach
		if y < 0 {
			continue
		}
		for x, line := 0, g.Row(y); x < len(line); x++ {
			if y < tintedUntil[x] && line[x].R != hot {
				line[x].B = 255
			}
		}
	}
}
