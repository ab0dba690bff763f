//go:build cgo && !headless

package window

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/internal/viewer"
	"example.com/glview/scene"
)

const testZoom, testEm = 80, 13

// enlarged shows a frame of one colour, from a pixel that is not in its first tile.
func enlarged(c color.NRGBA, mode viewer.Mode) *viewer.Display {
	d := display(c, 1, 1)
	d.Frame = &scene.Frame{Size: d.Frame.Size, Background: c}
	d.Revision, d.Mode, d.Grid = uint64(c.R)<<8|uint64(c.A), mode, viewer.Grid{Line: 1, Em: testEm}
	d.Transform = mgl64.Translate2D(-40*testZoom, -33*testZoom).Mul3(mgl64.Scale2D(testZoom, testZoom))
	return d
}

// readValues reads the rows of the first pixel on the screen, by matching each place against the glyphs.
func readValues(t *testing.T, p *painter, img *image.NRGBA, rows int) (lines string) {
	g := &p.screen.glyphs
	corner := image.Pt(testZoom-g.slot.X-3*g.advance, testZoom-rows*g.slot.Y).Div(2)
	atlas, paper := read(t, &g.target), img.NRGBAAt(2, 2)
	inked := func(x, y int) bool {
		c := img.NRGBAAt(x, y)
		return max(abs(int(c.R)-int(paper.R)), abs(int(c.G)-int(paper.G)), abs(int(c.B)-int(paper.B))) > 64
	}
	for row := range rows {
		for place := range 3 {
			at, best, fewest := corner.Add(image.Pt(g.slot.X+place*g.advance, row*g.slot.Y)), 0, 1<<30
			for digit := range 11 { // the last is a blank
				wrong := 0
				for i := range g.advance * g.slot.Y {
					x, y := i%g.advance, i/g.advance
					if inked(at.X+x, at.Y+y) != (digit < 10 && atlas.NRGBAAt(digit*g.slot.X+x, y).A > 96) {
						wrong++
					}
				}
				if wrong < fewest {
					best, fewest = digit, wrong
				}
			}
			lines += string("0123456789 "[best])
		}
		lines += ","
	}
	return lines
}

func abs(v int) int { return max(v, -v) }

func TestValuesCanBeReadOffEnlargedPixels(t *testing.T) {
	p := newPainter(t)
	for _, c := range []struct {
		colour color.NRGBA
		mode   viewer.Mode
		want   string
	}{
		{color.NRGBA{R: 203, G: 67, B: 9, A: 1}, viewer.Result, "203, 67,  9,  1,"}, // which premultiplying would lose
		{grey(0), viewer.Result, "  0,  0,  0,255,"},
		{grey(118), viewer.Result, "118,118,118,255,"},
		{color.NRGBA{R: 4, A: 140}, viewer.Matte, "140,"},
		{color.NRGBA{R: 5, A: 30}, viewer.Flaws, " 30,"},
	} {
		img := show(t, p, enlarged(c.colour, c.mode))
		if got := readValues(t, p, img, len(c.want)/4); got != c.want {
			t.Errorf("%v in mode %d reads %q, want %q", c.colour, c.mode, got, c.want)
		}
		if img.NRGBAAt(testZoom, 2) == img.NRGBAAt(testZoom-1, 2) || img.NRGBAAt(testZoom+1, 2) != img.NRGBAAt(testZoom-1, 2) {
			t.Errorf("%v has no line between its pixels", c.colour)
		}
	}
}

func TestAWipeWritesTheValuesOfEachSide(t *testing.T) {
	p, d := newPainter(t), enlarged(grey(7), viewer.Wipe)
	d.WipeX, d.Before = testZoom, &scene.Frame{Size: d.Frame.Size, Background: grey(99)}
	if got := readValues(t, p, show(t, p, d), 4); got != " 99, 99, 99,255," {
		t.Errorf("before the wipe, the values are %q", got)
	}
	d.WipeX = 0
	if got := readValues(t, p, show(t, p, d), 4); got != "  7,  7,  7,255," {
		t.Errorf("after the wipe, the values are %q", got)
	}
}
