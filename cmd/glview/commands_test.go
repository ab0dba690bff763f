package main

import (
	"encoding/json"
	"image/color"
	"os"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
)

func TestRenderTakesEveryKindOfInput(t *testing.T) {
	enterFixtures(t)
	for _, inputs := range [][]string{
		{"ship.yaml"},
		{"sea.png", "{image: ship.png, key: magenta, at: [1, 0]}"},
		{"{color: blue}", "{color: yellow, at: [2, 0]}", "--size", "3X1"},
	} {
		glview(t, exitDone, append([]string{"render", "-o", "new/out.png"}, inputs...)...)
		glview(t, exitDone, "diff", "expected.png", "new/out.png")
	}
	glview(t, exitDone, "render", "window", "-o", "window.jpg", "--quality", "50")
}

func TestRenderWritesRawPixels(t *testing.T) {
	enterFixtures(t)
	got, _ := glview(t, exitDone, "render", "ship.png", "--key", "top-left", "-o", "-")
	if want := raster.Bytes([]color.NRGBA{{}, yellow}); got != string(want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestDiffFindsOneBit(t *testing.T) {
	enterFixtures(t)
	glview(t, exitDone, "diff", "sea.png", "sea.png", "--diff", "where.png")
	if _, err := os.Stat("where.png"); err == nil {
		t.Error("equal pictures gave a difference picture")
	}

	writeRow(t, "off.png", blue, color.NRGBA{B: 254, A: 255}, blue)
	out, _ := glview(t, exitDiffer, "diff", "sea.png", "off.png", "--diff", "where.png")
	wantIn(t, out, "1 pixel differs", "(1, 0)", "rgba(0, 0, 255, 255)", "rgba(0, 0, 254, 255)")
	where, err := imagefile.Read("where.png")
	must(t, err)
	if got := where.Picture.Row(0)[1]; got != (color.NRGBA{R: 255, A: 255}) {
		t.Errorf("the differing pixel is shown as %v", got)
	}

	out, _ = glview(t, exitDiffer, "diff", "sea.png", "ship.png")
	wantIn(t, out, "want 3×1, got 2×1")
}

func TestVerifyTakesInputsSeparately(t *testing.T) {
	enterFixtures(t)
	out, _ := glview(t, exitDone, "verify", "ship.yaml", "sea.png")
	wantIn(t, out, "ok    ship\n", "ok    sea\n", "2 of 2 match", "cpu", "gl-fragment", "gl-compute")
}

func TestVerifyRunsTheSuite(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: the backends run the suite in their own tests")
	}
	out, _ := glview(t, exitDone, "verify", "--short", "--backend", "cpu")
	wantIn(t, out, "ok    ", "in every pixel, on cpu.")
}

func TestBenchReports(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it measures the memory's copy rate")
	}
	enterFixtures(t)
	out, _ := glview(t, exitDone, "bench", "ship.yaml", "sea.png", "--backend", "cpu", "--time", "1ms", "--json")
	var report struct{ Results []map[string]any }
	must(t, json.Unmarshal([]byte(out), &report))
	if len(report.Results) != 2 {
		t.Fatalf("want two results in %s", out)
	}
	first := report.Results[0]
	_, timed := first["frame_ms"].(float64)
	if first["scene"] != "ship" || first["backend"] != "cpu" || first["verified"] != true || !timed {
		t.Errorf("the first result is %v", first)
	}

	out, _ = glview(t, exitDone, "bench", "ship.yaml", "--backend", "cpu", "--time", "1ms")
	wantIn(t, out, "frame ms", "ship", "3×1", "verified")
}

func TestInfoSaysWhatAutoTakes(t *testing.T) {
	out, _ := glview(t, exitDone, "info")
	wantIn(t, out, "auto", "cpu")
}
