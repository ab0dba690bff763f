package cpuref_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/scene"
)

func TestProbeExplainsEachLayer(t *testing.T) {
	white, yellow := color.NRGBA{R: 255, G: 255, B: 255, A: 255}, color.NRGBA{R: 255, G: 255, A: 128}
	steps, err := new(cpuref.Prober).Probe(&scene.Frame{Size: image.Pt(4, 4), Layers: []scene.Layer{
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

func TestProbeShowsAScreenAsStored(t *testing.T) {
	green := color.NRGBA{G: 177, B: 64, A: 255}
	img, pixels := raster.New(image.Pt(32, 32))
	raster.Fill(pixels.Pix, green)
	picture := scene.Adopt(img)
	plate, lit := raster.New(picture.Size())
	raster.Fill(lit.Pix, color.NRGBA{G: green.G, B: green.B, A: 128})
	shot := &scene.Shot{Plate: scene.Adopt(plate), Left: [3]int8{-1, 1, 0}, Right: [3]int8{0, 1, -1}, Spill: [3]int8{0, 1, 0}}
	f := &scene.Frame{Size: picture.Size(), Layers: []scene.Layer{{Picture: picture, Screen: &scene.ScreenKey{Shot: shot}}}}
	steps, err := new(cpuref.Prober).Probe(f, image.Pt(5, 5))
	if want := []cpuref.Step{{Source: green}}; err != nil || !slices.Equal(steps, want) {
		t.Errorf("got %v, %v", steps, err)
	}
}

func TestProbeEndsAtTheRenderedPixel(t *testing.T) {
	var prober cpuref.Prober
	for seed := range 40 {
		f := slices.Collect(conformance.Random(seed).Steps())[0].Frame
		img, err := scene.Render(cpuref.New(), f)
		if err != nil {
			t.Fatal(err)
		}
		for n := range 10 {
			at, got := image.Pt(n*37%f.Size.X, n*11%f.Size.Y), f.Background
			if steps, _ := prober.Probe(f, at); len(steps) > 0 {
				got = steps[len(steps)-1].Result
			}
			if want := img.NRGBAAt(at.X, at.Y); got != want {
				t.Fatalf("seed %d: the probe gives %v at %v, the picture %v", seed, got, at, want)
			}
		}
	}
}
