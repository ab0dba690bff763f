package main

import (
	"image"
	"image/color"
	"image/gif"
	"os"
	"testing"

	"example.com/glview/imagefile"
)

func TestAnAnimationKeepsItsLoopCount(t *testing.T) {
	t.Chdir(t.TempDir())
	twice := gif.GIF{Delay: []int{20, 20}, LoopCount: 1}
	for _, c := range []color.Color{color.Black, color.White} {
		twice.Image = append(twice.Image, image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{c}))
	}
	file, err := os.Create("in.gif")
	must(t, err)
	must(t, gif.EncodeAll(file, &twice))
	must(t, file.Close())
	for _, c := range []struct {
		input, output string
		plays         int
	}{
		{"in.gif", "a.gif", 2}, {"a.gif", "a.webp", 2}, {"a.webp", "a.apng", 2}, {"a.apng", "b.gif", 2},
		{"{layers: [{image: in.gif}]}", "b.gif", 2},
		{"{duration: 1, layers: [{image: in.gif}]}", "b.gif", 0},
	} {
		glview(t, exitDone, "render", c.input, "{color: red, size: [1, 1]}", "-o", c.output)
		got, err := imagefile.Read(c.output)
		must(t, err)
		if got.Plays != c.plays || len(got.Frames) < 2 {
			t.Errorf("%s to %s: %d frames play %d times", c.input, c.output, len(got.Frames), got.Plays)
		}
	}
}

func TestAnAnimationKeepsSoftAlpha(t *testing.T) {
	t.Chdir(t.TempDir())
	const fade = "{size: [2, 2], fps: 5, duration: 1, layers: [{color: red, opacity: {0: 0.2, 1: 1}}]}"
	for _, name := range []string{"a.webp", "a.apng"} {
		if _, notes := glview(t, exitDone, "render", fade, "-o", name); notes != "" {
			t.Errorf("%s: %s", name, notes)
		}
		got, err := imagefile.Read(name)
		must(t, err)
		if first := got.Picture.Row(0)[0]; len(got.Frames) != 5 || first != (color.NRGBA{R: 255, A: 51}) {
			t.Errorf("%s: %d frames, from %v", name, len(got.Frames), first)
		}
	}
}
