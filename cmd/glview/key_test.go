package main

import (
	"image"
	"image/color"
	"os"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
)

const shotSide = 64

// enterStudio adds shots of a yellow square before a green screen to the fixtures.
func enterStudio(t *testing.T, names ...string) {
	t.Helper()
	enterFixtures(t)
	img, grid := raster.New(image.Pt(shotSide, shotSide))
	raster.Fill(grid.Pix, color.NRGBA{G: 177, B: 64, A: 255})
	for y := 20; y < 44; y++ {
		raster.Fill(grid.Row(y)[20:44], yellow)
	}
	writeRow(t, "grey.png", color.NRGBA{R: 90, G: 90, B: 90, A: 255})
	for _, name := range names {
		must(t, imagefile.Write(name, img, imagefile.Options{}))
	}
}

func TestKeyReplacesTheScreen(t *testing.T) {
	const awkward = `a, key: "b\" #{c}.png`
	enterStudio(t, "shot.png", awkward)
	black, white := color.NRGBA{A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	for _, c := range []struct {
		args           []string
		screen, middle color.NRGBA
	}{
		{[]string{"shot.png"}, color.NRGBA{}, yellow},
		{[]string{awkward}, color.NRGBA{}, yellow},
		{[]string{"shot.png", "--over", "sea.png"}, blue, yellow},
		{[]string{"shot.png", "--over", "#ff00ff"}, magenta, yellow},
		{[]string{"shot.png", "--matte"}, black, white},
		{[]string{"shot.png", "--over", "black", "--shrink", "16"}, black, black},
	} {
		raw, _ := glview(t, exitDone, append([]string{"key", "-o", "-"}, c.args...)...)
		if len(raw) != 4*shotSide*shotSide {
			t.Fatalf("%q wrote %d bytes", c.args, len(raw))
		}
		at := func(x, y int) color.NRGBA {
			p := raw[4*(y*shotSide+x):]
			return color.NRGBA{R: p[0], G: p[1], B: p[2], A: p[3]}
		}
		if screen, middle := at(5, 5), at(32, 32); screen != c.screen || middle != c.middle {
			t.Errorf("%q gave %v round %v, want %v round %v", c.args, screen, middle, c.screen, c.middle)
		}
	}
}

func TestKeyFollowsTheShotsFrames(t *testing.T) {
	enterStudio(t, "f_0.png", "f_1.png", "b_0.png", "b_1.png", "b_2.png")
	for shot, frames := range map[string]int{"f_%d.png": 2, "f_0.png": 3} {
		if raw, _ := glview(t, exitDone, "key", shot, "--over", "b_%d.png", "-o", "-"); len(raw) != frames*4*shotSide*shotSide {
			t.Errorf("%s gave %d bytes, want %d frames", shot, len(raw), frames)
		}
	}
}

func TestKeyEachCarriesOn(t *testing.T) {
	enterStudio(t, "shot.png")
	_, complaint := glview(t, exitError, "key", "--each", "grey.png", "shot.png", "-o", "out/{name}.png")
	wantIn(t, complaint, "no green or blue screen", "1 of 2")
	_, err := os.Stat("out/shot.png")
	must(t, err)
}

func TestKeyExplainsMistakes(t *testing.T) {
	enterStudio(t, "shot.png", "shot.bmp")
	for want, args := range map[string][]string{
		"no green or blue screen":                 {"grey.png", "-o", "out.png"},
		"--over":                                  {"shot.png", "sea.png", "-o", "out.png"},
		"a video or a colour":                     {"shot.png", "--over", "mauvish", "-o", "out.png"},
		"also an input":                           {"shot.png", "--over", "sea.png", "-o", "sea.png"},
		"both be written":                         {"--each", "shot.png", "shot.bmp", "-o", "out/{name}.png"},
		"--over white":                            {"shot.png", "-o", "out.JPG"},
		"--over beach.jpg or":                     {"shot.png", "-o", "out.mp4"},
		"glview: --clip-white: 0.2 is below":      {"shot.png", "--clip-black", "0.5", "--clip-white", "0.2", "-o", "out.png"},
		"glview: --plate: absent.png":             {"shot.png", "--plate", "absent.png", "-o", "out.png"},
		"glview: a: b.png: there is no such file": {"a: b.png", "-o", "out.png"},
		"--spill":                                 {"shot.png", "--spill", "lots", "-o", "out.png"},
	} {
		_, complaint := glview(t, exitError, append([]string{"key"}, args...)...)
		wantIn(t, complaint, want)
	}
}
