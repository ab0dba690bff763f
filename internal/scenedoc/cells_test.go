package scenedoc

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"testing"
)

// writeNumbered writes pictures whose top-right pixel has their number as blue.
func writeNumbered(t *testing.T, numbers ...int) {
	t.Helper()
	for _, n := range numbers {
		img := gradient(3, 2)
		img.SetNRGBA(2, 0, color.NRGBA{B: uint8(n), A: 255})
		write(t, fmt.Sprintf("f_%02d.png", n), encode(t, img))
	}
}

func TestNumberedFilesLoopWithTheirOwnKeys(t *testing.T) {
	enterFixtures(t)
	writeNumbered(t, 0, 1, 2)
	_, p := played(t, "{duration: 1, layers: [{image: f_%02d.png, key: top-right}]}")
	for _, n := range []int{0, 1, 2, 3, 29, 4} {
		if l := layersAt(t, p, n)[0]; int(l.Key.Color.B) != n%3 || l.Picture.Row(0)[2] != l.Key.Color {
			t.Errorf("frame %d has key %v", n, l.Key)
		}
	}
}

func TestNumberedHeadingsBecomeASheet(t *testing.T) {
	enterFixtures(t)
	writeNumbered(t, 1, 2, 3, 4)
	l := layerOf(t, "{image: f_%02d.png, key: top-right, cell: heading, rotate: 170}")
	cell := l.Picture.Crop(l.Sheet.Rect(l.Picture.Size(), int(l.Placements[0].Cell)))
	if got := cell.Row(0)[2]; got != (color.NRGBA{B: 3}) || l.Placements[0].Rotate != 0 {
		t.Errorf("the corner is %v, at %+v", got, l.Placements[0])
	}
}

func TestAGIFKeepsItsDelays(t *testing.T) {
	enterFixtures(t)
	animation := &gif.GIF{Delay: []int{10, 30}}
	for i := range uint8(2) {
		frame := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{red, magenta})
		frame.Pix[0] = i
		animation.Image = append(animation.Image, frame)
	}
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, animation); err != nil {
		t.Fatal(err)
	}
	write(t, "a.gif", data.Bytes())
	for keys, want := range map[string]string{"": "rmmm", "rate: 5": "rrmm", "cell: 1": "m", "key: {index: 1}": "r..."} {
		s, p := played(t, "{fps: 10, layers: [{image: a.gif, "+keys+"}]}")
		got := ""
		for n := range s.Frames() {
			l := layersAt(t, p, n)[0]
			if c := l.Picture.Row(0)[0]; c.A == 0 {
				got += "."
			} else {
				got += map[color.NRGBA]string{red: "r", magenta: "m"}[c]
			}
		}
		if got != want {
			t.Errorf("%q shows %s, want %s", keys, got, want)
		}
	}
}

func TestHeadingsAreDrawnOnce(t *testing.T) {
	enterFixtures(t)
	_, p := played(t, "{image: a.png, step: 5, rotate: {0: 0, 1: 360}}")
	sheet := layersAt(t, p, 0)[0].Group
	l := layersAt(t, p, 1)[0] // 12 degrees
	if at := l.Placements[0]; l.Group != sheet || l.Sheet.Count(sheet.Size) != 72 || at.Cell != 2 || at.Rotate != 0 {
		t.Errorf("got %+v", l)
	}
}
