package typeset

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

var (
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	red   = color.NRGBA{R: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 128}
)

func drawn(t *testing.T, b *Block, transform Transform, paint Paint) *image.NRGBA {
	t.Helper()
	img, err := b.Draw(transform, transform.Bounds(image.Rectangle{Max: b.Size}), paint)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// bands returns the colours across the middle of a picture that last, and for how many pixels.
func bands(img *image.NRGBA) (colors []color.NRGBA, widths []int) {
	y, start := img.Rect.Dy()/2, 0
	for x := 1; x <= img.Rect.Dx(); x++ {
		if c := img.NRGBAAt(start, y); x == img.Rect.Dx() || img.NRGBAAt(x, y) != c {
			if x-start > 1 {
				colors, widths = append(colors, c), append(widths, x-start)
			}
			start = x
		}
	}
	return colors, widths
}

func TestBoxOutlineAndLettersAtAnyScale(t *testing.T) {
	b := layOut(t, "|", Style{Size: 100, Padding: image.Pt(10, 0)})
	for _, zoom := range []float64{1, 2.5, 12} {
		colors, widths := bands(drawn(t, b, Scaled(zoom, zoom), Paint{Ink: white, Outline: 4, OutlineColor: red, Box: blue}))
		if !slices.Equal(colors, []color.NRGBA{blue, red, white, red, blue}) || math.Abs(float64(widths[1])-4*zoom) > 1 {
			t.Errorf("at scale %v, the bands are %v, of widths %v", zoom, colors, widths)
		}
	}
}

func TestNoOutlineShowsThroughLetters(t *testing.T) {
	b := layOut(t, "|", Style{Size: 100, Padding: image.Pt(10, 0)})
	if colors, _ := bands(drawn(t, b, Upright, Paint{Ink: blue, Outline: 4, OutlineColor: red})); !slices.Equal(colors, []color.NRGBA{{}, red, blue, red, {}}) {
		t.Errorf("the bands are %v", colors)
	}
}

// Rounding in the rasteriser would leave streaks in large letters.
func TestLargeTurnedLettersAreSolidWithThinEdges(t *testing.T) {
	b := layOut(t, "S@g", Style{Size: 100})
	sum := func(coverage []uint8) (area float64) {
		for _, alpha := range coverage {
			area += float64(alpha) / 255
		}
		return area
	}
	for _, zoom := range []float64{4, 12} {
		transform := Transform{A: 0.8 * zoom, B: 0.6 * zoom, C: -0.6 * zoom, D: 0.8 * zoom}
		large := b.cover(transform, transform.Bounds(image.Rectangle{Max: b.Size}), 0).letters.Pix
		if ratio := sum(large) / sum(coverageOf(b)) / zoom / zoom; math.Abs(ratio-1) > 0.02 {
			t.Errorf("at scale %v, the letters have %v of their area", zoom, ratio)
		}
		const perimeter = 1400
		if soft := len(slices.DeleteFunc(large, func(alpha uint8) bool { return alpha == 0 || alpha == 255 })); float64(soft) > 1.5*perimeter*zoom {
			t.Errorf("at scale %v, %d pixels are partly covered", zoom, soft)
		}
	}
}

func TestEmojiKeepTheirColoursAndTakeTheAlpha(t *testing.T) {
	img := drawn(t, layOut(t, "🟥", Style{Size: 40}), Upright, Paint{Ink: blue})
	if c := img.NRGBAAt(img.Rect.Dx()/2, img.Rect.Dy()/2); c.R < 200 || c.B > 100 || c.A != blue.A {
		t.Errorf("a red square is %v", c)
	}
}

func TestALabelsOutlineReachesItsRadius(t *testing.T) {
	b := layOut(t, "Gate 4", Style{})
	letters, outline, err := b.Outlined(image.Rectangle{Max: b.Size}, 2)
	if err != nil {
		t.Fatal(err)
	}
	for i, alpha := range letters.Pix {
		if x, y := i%letters.Stride, i/letters.Stride; min(outline.AlphaAt(x-2, y).A, outline.AlphaAt(x, y+2).A) < alpha {
			t.Fatalf("the outline does not reach two pixels from (%d, %d)", x, y)
		}
	}
}
