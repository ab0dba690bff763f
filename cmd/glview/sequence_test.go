package main

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/glview/imagefile"
)

// enterAnimation adds sail.yaml, which has 60 frames, to the fixtures.
func enterAnimation(t *testing.T) {
	t.Helper()
	enterFixtures(t)
	must(t, os.WriteFile("sail.yaml", []byte(`
size: [200, 120]
background: navy
duration: 2
layers:
- {image: ship.png, scale: 5, at: {0: [0, 10], 2: [180, 100]}, rotate: {0: 0, 2: 360}}
- {color: white, size: [9, 9], opacity: {0: 0, 1: 1}}
`), 0o600))
}

func wantFiles(t *testing.T, pattern string, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob(pattern); !slices.Equal(got, want) {
		t.Errorf("files %v, want %v", got, want)
	}
}

func checkFrameAloneEqualsFrameInRun(t *testing.T, backend string) {
	t.Helper()
	enterAnimation(t)
	glview(t, exitDone, "render", "sail.yaml", "--backend", backend, "-o", "f_%04d.png")
	glview(t, exitDone, "render", "sail.yaml", "--backend", backend, "--frames", "57", "-o", "alone.png")
	glview(t, exitDone, "diff", "alone.png", "f_0057.png")
	glview(t, exitDiffer, "diff", "alone.png", "f_0056.png")

	got, _ := glview(t, exitDone, "render", "sail.yaml", "--backend", backend, "-o", "-")
	var want strings.Builder
	for n := range 60 {
		frame, _ := glview(t, exitDone, "render", "sail.yaml", "--backend", "ref", "--frames", fmt.Sprint(n), "-o", "-")
		want.WriteString(frame)
	}
	if got != want.String() {
		t.Error("the raw run is not the reference's frames, each drawn whole")
	}
}

func TestFrameAloneEqualsFrameInRun(t *testing.T) { checkFrameAloneEqualsFrameInRun(t, "cpu") }

func TestSplitRendersJoinUp(t *testing.T) {
	enterAnimation(t)
	for _, frames := range []string{":1", "7:9", "58:", "59:100"} {
		glview(t, exitDone, "render", "sail.yaml", "--frames", frames, "-o", "50%_%02d.jpg")
	}
	wantFiles(t, "*.jpg", "50%_00.jpg", "50%_07.jpg", "50%_08.jpg", "50%_58.jpg", "50%_59.jpg")
}

func TestOnePictureTakesTheFirstFrame(t *testing.T) {
	enterAnimation(t)
	_, note := glview(t, exitDone, "render", "sail.yaml", "--frames", "5:", "-o", "50%done.png")
	wantIn(t, note, "only frame 5", "--frames N")
	if _, note = glview(t, exitDone, "render", "sail.yaml", "--frames", "5", "-o", "chosen.png"); note != "" {
		t.Errorf("a chosen frame got the note %q", note)
	}
	glview(t, exitDone, "diff", "chosen.png", "50%done.png")
}

func TestGIFPlaysTheScene(t *testing.T) {
	enterAnimation(t)
	glview(t, exitDone, "render", "sail.yaml", "--frames", "30:", "-o", "sail.GIF")
	file, err := imagefile.Read("sail.GIF")
	must(t, err)
	var length time.Duration
	for _, f := range file.Frames {
		length += f.Delay
	}
	if len(file.Frames) != 30 || length != time.Second {
		t.Errorf("%d frames last %v", len(file.Frames), length)
	}
	glview(t, exitDone, "render", "sail.yaml", "--frames", "30", "-o", "first.png")
	glview(t, exitDone, "diff", "first.png", "sail.GIF")
}

func TestASequenceNeverReplacesAnInput(t *testing.T) {
	enterAnimation(t)
	writeRow(t, "f_7.png", blue)
	_, stderr := glview(t, exitError, "render", "sail.yaml", "f_7.png", "-o", "f_%d.png")
	wantIn(t, stderr, "f_7.png is also an input")
	wantFiles(t, "f_*", "f_7.png")
}

func TestAFailedFrameStopsTheRun(t *testing.T) {
	enterAnimation(t)
	must(t, os.Mkdir("f_3.png", 0o700))
	_, stderr := glview(t, exitError, "render", "sail.yaml", "-o", "f_%d.png")
	wantIn(t, stderr, "cannot write f_3.png")
	wantFiles(t, ".glview*")
}

func TestSheetHoldsEveryHeading(t *testing.T) {
	enterFixtures(t)
	writeRow(t, "arrow.png", magenta, blue, yellow)
	args := []string{"sheet", "arrow.png", "--step", "90", "--key", "top-left", "--filter", "nearest", "-o"}
	glview(t, exitDone, append(args, "h%d.png")...)
	wantFiles(t, "h*", "h0.png", "h1.png", "h2.png", "h3.png")
	for n, tip := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		file, err := imagefile.Read(fmt.Sprintf("h%d.png", n))
		must(t, err)
		middle := file.Picture.Size().Div(2)
		for step, want := range []color.NRGBA{{}, blue, yellow} {
			if at := middle.Add(tip.Mul(step - 1)); file.Picture.At(at.X, at.Y) != want {
				t.Errorf("heading %d has %v at %v, want %v", n, file.Picture.At(at.X, at.Y), at, want)
			}
		}
	}

	advice, _ := glview(t, exitDone, append(args, "sheet.png")...)
	_, layer, _ := strings.Cut(advice, "In a scene:\n")
	must(t, os.WriteFile("use.yaml", []byte("size: [9, 9]\nlayers:\n"+layer+"    at: center\n    rotate: 270\n"), 0o600))
	glview(t, exitDone, "render", "use.yaml", "-o", "got.png")
	glview(t, exitDone, "render", "{image: h3.png, at: center}", "--size", "9x9", "-o", "want.png")
	glview(t, exitDone, "diff", "want.png", "got.png")
}
