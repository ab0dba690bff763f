package prepare

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

func pictureOf(size image.Point, at func(x, y int) color.NRGBA) *scene.Picture {
	return Build(size, func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = at(x, y)
		}
	})
}

// textbookWeights are the normalised weights of one output texel, from the
// usual polynomials of the Catmull-Rom spline and the tent.
func textbookWeights(i, from, to int) []float64 {
	ratio := float64(from) / float64(to)
	weights, total := make([]float64, from), 0.0
	for x := range weights {
		d := math.Abs(float64(x)+0.5-(float64(i)+0.5)*ratio) / max(ratio, 1)
		switch {
		case from <= to:
			weights[x] = max(1-d, 0)
		case d < 1:
			weights[x] = 1.5*d*d*d - 2.5*d*d + 1
		case d < 2:
			weights[x] = -0.5*d*d*d + 2.5*d*d - 4*d + 2
		}
		total += weights[x]
	}
	for x := range weights {
		weights[x] /= total
	}
	return weights
}

func TestResizeFollowsTheTextbookFilters(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	from := image.Pt(37, 23)
	p := scene.NewPicture(func() image.Image {
		img := image.NewGray(image.Rectangle{Max: from})
		for i := range img.Pix {
			img.Pix[i] = uint8(random.IntN(256))
		}
		return img
	}())
	for _, to := range []image.Point{{18, 11}, {5, 22}, {1, 1}, {36, 7}, {80, 50}, {9, 60}} {
		got := resized(p, to)
		for y := range to.Y {
			for x := range to.X {
				want := 0.0
				for v, wy := range textbookWeights(y, from.Y, to.Y) {
					for u, wx := range textbookWeights(x, from.X, to.X) {
						want += wx * wy * float64(p.Row(v)[u].G)
					}
				}
				if c := got.Row(y)[x]; math.Abs(float64(c.G)-min(max(want, 0), 255)) > 0.6 || c.A != 255 {
					t.Fatalf("at %v, texel (%d, %d) is %v, want %.2f", to, x, y, c, want)
				}
			}
		}
	}
}

func TestClearTexelsLeaveNoFringe(t *testing.T) {
	p := pictureOf(image.Pt(40, 8), func(x, _ int) color.NRGBA {
		if x < 19 {
			return color.NRGBA{R: 200, A: 255}
		}
		return color.NRGBA{G: 255}
	})
	soft := 0
	for _, c := range resized(p, image.Pt(13, 3)).Row(1) {
		if c.A > 0 && (c.R != 200 || c.G != 0) {
			t.Errorf("a texel is %v, want the visible colour", c)
		}
		if c.A > 0 && c.A < 255 {
			soft++
		}
	}
	if soft == 0 {
		t.Error("the edge has no soft texel")
	}
}

func TestMatteIsGreyLevelOrAlpha(t *testing.T) {
	for c, want := range map[color.NRGBA]uint8{
		{R: 255, G: 255, B: 255, A: 255}: 255,
		{G: 255, A: 255}:                 149,
		{R: 255, G: 255, B: 255, A: 40}:  40,
	} {
		mask := pictureOf(image.Pt(3, 2), func(int, int) color.NRGBA { return c })
		if got := Matte(mask, image.Pt(7, 5)).Row(4)[6].A; got != want {
			t.Errorf("a mask of %v covers %d, want %d", c, got, want)
		}
	}
}

func resized(p *scene.Picture, to image.Point) *scene.Picture {
	return bake(func(c *Cache) *texture.Texture { return c.Resized(p, to) })
}
