package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func wantCount(t *testing.T, pattern string, count int) {
	t.Helper()
	if found, err := filepath.Glob(pattern); err != nil || len(found) != count {
		t.Errorf("%s matches %q, want %d files (%v)", pattern, found, count, err)
	}
}

func TestAFogsMatteServesAsItsMask(t *testing.T) {
	enterFixtures(t)
	const fog = "{fog: linear, color: white}"
	for _, ending := range []string{".png", ".gif", ".bmp", "%d.png"} {
		glview(t, exitDone, "render", fog, "--size", "40x30", "--matte", "-o", "m"+ending)
		direct, _ := glview(t, exitDone, "render", "{color: red}", fog, "--size", "40x30", "-o", "-")
		masked, _ := glview(t, exitDone, "render", "{color: red}", "{color: white, mask: 'm"+ending+"'}", "--size", "40x30", "-o", "-")
		if direct != masked {
			t.Errorf("%s: the mask differs from the fog", ending)
		}
	}
	if raw, _ := glview(t, exitDone, "render", "{color: '#ff000040'}", "--size", "1x1", "--matte", "-o", "-"); raw != "\x40\x40\x40\xff" {
		t.Errorf("the raw matte is % x", raw)
	}
}

func TestNotesOnTransparency(t *testing.T) {
	enterFixtures(t)
	_, note := glview(t, exitDone, "render", "{image: sea.png, opacity: 0.5}", "-o", "soft.gif")
	wantIn(t, note, "no partial transparency", "write .webp, .apng or .png")
	_, note = glview(t, exitDone, "render", "sea.png", "--matte", "-o", "matte.jpg")
	wantIn(t, note, "plain white")
	if _, note = glview(t, exitDone, "render", "ship.png", "--key", "magenta", "-o", "hard.gif"); note != "" {
		t.Errorf("nothing was lost, yet: %s", note)
	}
}

func TestEachCarriesOnPastABadFile(t *testing.T) {
	enterFixtures(t)
	must(t, os.WriteFile("bad.png", nil, 0o600))
	_, log := glview(t, exitError, "render", "--each", "bad.png", "ship.png", "lost.png", "sea.png",
		"--key", "#fa00fa", "--tolerance", "5", "-o", "out/{name}.png")
	wantIn(t, log, "glview: bad.png: the file is empty", "glview: lost.png: there is no such file", "2 of 4 inputs failed")
	wantCount(t, "out/*", 2)
	writeRow(t, "keyed.png", color.NRGBA{}, yellow)
	glview(t, exitDone, "diff", "keyed.png", "out/ship.png")
}

func TestOutputsThatClashAreRefusedBeforeAnyIsWritten(t *testing.T) {
	enterFixtures(t)
	writeRow(t, "sea.gif", blue)
	writeRow(t, "sea1.png", blue)
	writeRow(t, "sea2.png", blue)
	must(t, os.Symlink(".", "here"))
	must(t, os.Symlink("ship.png", "soft_sea.png"))
	must(t, os.Link("ship.png", "hard_sea.png"))
	for line, want := range map[string]string{
		"--each sea.png sea.gif -o out/{name}.png":      "would both be written",
		"--each sea.png sea1.png -o out/{name}%d.png":   "could get the same name",
		"--each expected.png sea.gif -o out.png":        "needs {name}",
		"--each sea.gif ship.yaml -o here/{name}.png":   "also an input",
		"--each ship.png sea.png -o soft_{name}.png":    "also an input",
		"--each ship.png sea.png -o hard_{name}.png":    "also an input",
		"--each sea.png {image:sea1.png} -o {name}.png": "also an input",
		"sea.png -o out/{name}.png":                     "needs --each",
		"ship.yaml -o soft_sea.png":                     "also an input",
		"ship.yaml -o hard_sea.png":                     "also an input",
		"sea%d.png -o here/sea%d.png":                   "also an input",
		"sea%d.png -o sea2.png":                         "also an input",
		"sea.png --tolerance 3 -o out.png":              "without --key",
		"ship.yaml --key red -o out.png":                "--key applies only",
	} {
		_, log := glview(t, exitError, append([]string{"render"}, strings.Fields(line)...)...)
		wantIn(t, line+": "+log, want)
	}
	wantCount(t, "*", 10)
}

func TestAPictureOpensWhateverItsEnding(t *testing.T) {
	enterFixtures(t)
	for _, name := range []string{"sea", "sea.jpg", "sea.json"} {
		must(t, os.Link("sea.png", name))
		glview(t, exitDone, "render", name, "-o", "out.png")
		glview(t, exitDone, "diff", "sea.png", "out.png")
	}
}

func TestAGIFKeepsEveryFrame(t *testing.T) {
	t.Chdir(t.TempDir())
	writeGIF := func(delays []int) {
		animation := gif.GIF{Delay: delays}
		for i := range delays {
			animation.Image = append(animation.Image, image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.Gray{Y: uint8(i)}}))
		}
		var data bytes.Buffer
		must(t, gif.EncodeAll(&data, &animation))
		must(t, os.WriteFile("in.gif", data.Bytes(), 0o600))
	}
	delays := []int{2, 2, 50, 3, 7, 2}
	writeGIF(delays)
	glview(t, exitDone, "render", "in.gif", "-o", "f_%d.png")
	wantCount(t, "f_*", len(delays))
	glview(t, exitDone, "render", "in.gif", "-o", "out.gif")
	data, err := os.ReadFile("out.gif")
	must(t, err)
	out, err := gif.DecodeAll(bytes.NewReader(data))
	must(t, err)
	if !slices.Equal(out.Delay, delays) {
		t.Errorf("the delays are %v, want %v", out.Delay, delays)
	}

	writeGIF([]int{3, 4, 3, 3, 4, 3})
	raw, _ := glview(t, exitDone, "render", "{fps: 30, layers: [{image: in.gif}]}", "-o", "-")
	if got := fmt.Sprintf("%x", raw); got != "000000ff010101ff020202ff030303ff040404ff050505ff" {
		t.Errorf("at 30 a second the frames are %s", got)
	}
}

func TestVerifyTakesARangeOfFrames(t *testing.T) {
	const fade = "{color: red, opacity: {0: 0, 1: 1}}"
	out, _ := glview(t, exitDone, "verify", fade, "--size", "2x2", "--backend", "cpu", "--frames", "29:99")
	wantIn(t, out, "1 of 1 match")
	_, log := glview(t, exitError, "verify", fade, "--size", "2x2", "--backend", "cpu", "--frames", "31")
	wantIn(t, log, "no frame 31")
}

// cursorFile is 2×1 with its hot spot on the right. Its left pixel is solid
// white, and its right one inverts.
func cursorFile() []byte {
	return slices.Concat(
		[]byte{0, 0, 2, 0, 1, 0, 2, 1, 0, 0, 1, 0, 0, 0, 56, 0, 0, 0, 22, 0, 0, 0}, // directory
		[]byte{40, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 1, 0, 1, 0}, make([]byte, 24),  // bitmap header
		[]byte{0, 0, 0, 0, 255, 255, 255, 0},           // palette
		[]byte{0b11 << 6, 0, 0, 0, 0b01 << 6, 0, 0, 0}, // XOR row, AND row
	)
}

func TestACursorInvertsAndPointsWithItsHotSpot(t *testing.T) {
	enterFixtures(t)
	must(t, os.WriteFile("arrow.cur", cursorFile(), 0o600))
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	for layer, want := range map[string][]color.NRGBA{
		"arrow.cur":                      {white, yellow, blue},
		"{image: arrow.cur, at: [2, 0]}": {blue, white, yellow},
	} {
		writeRow(t, "want.png", want...)
		glview(t, exitDone, "render", "sea.png", layer, "-o", "out.png")
		glview(t, exitDone, "diff", "want.png", "out.png")
	}
	_, log := glview(t, exitError, "render", "{image: arrow.cur, opacity: 0.5}", "-o", "out.png")
	wantIn(t, log, "opacity: arrow.cur has pixels that invert")
}
