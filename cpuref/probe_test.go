package cpuref_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/conformance"
	"example.com/glview/scene"
)

func TestProbeExplainsEachLayer(t *testing.T) {
	white, yellow := color.NRGBA{R: 255, G: 255, B: 255, A: 255}, color.NRGBA{R: 255, G: 255, A: 128}
	steps, err := cpuref.Probe(&scene.Frame{Size: image.Pt(4, 4), Layers: []scene.Layer{
		{Color: white},
		{Color: yellow, Size: image.Pt(1, 1), Placements: append(scene.At(1, 1), scene.At(2, 1)...)},
	}}, image.Pt(2, 1))
	want := []cpuref.Step{
		{Source: white, Coverage: 255, Result: white},
		{Layer: 1, Placement: 1, Source: yellow, Coverage: 128, Result: color.NRGBA{R: 255, G: 255, B: 127, A: 255}},
	}
	if err != nil || !slices.Equal(steps, want) {
		t.Errorf("got %v, %v", steps, err)
	}
}

func TestProbeEndsAtTheRenderedPixel(t *testing.T) {
	for seed := range 40 {
		f := slices.Collect(conformance.Random(seed).Steps())[0].Frame
		img, err := scene.Render(cpuref.New(), f)
		if err != nil {
			t.Fatal(err)
		}
		for n := range 10 {
			at, got := image.Pt(n*37%f.Size.X, n*11%f.Size.Y), f.Background
			if steps, _ := cpuref.Probe(f, at); len(steps) > 0 {
				got = steps[len(steps)-1].Result
			}
			if want := img.NRGBAAt(at.X, at.Y); got != want {
				t.Fatalf("seed %d: the probe gives %v at %v, the picture %v", seed, got, at, want)
			}
		}
	}
}
