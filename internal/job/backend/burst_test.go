//go:build cgo

package backend

import (
	"image"
	"image/color"
	"testing"
	"time"

	"example.com/glview/scene"
)

func TestABurstLeavesItsLastFrame(t *testing.T) {
	size := image.Pt(64, 48)
	var frames []*scene.Frame
	for n := range 200 {
		pane := scene.Layer{Color: color.NRGBA{R: uint8(n), A: 255}, Size: image.Pt(1, 48), Placements: scene.At(float64(n%64), 0)}
		frames = append(frames, &scene.Frame{Size: size, Background: color.NRGBA{B: 9, A: 255}, Layers: []scene.Layer{pane}})
	}
	for _, name := range []string{"gl-fragment", "gl-compute", Baseline} {
		b, err := Open(Options{Name: name, Inexact: true, Timeout: time.Minute})
		if err != nil {
			t.Fatal(err)
		}
		defer b.Close()
		canvas, err := b.NewCanvas(size)
		if err != nil {
			t.Fatal(err)
		}
		defer canvas.Close()
		start := time.Now()
		if busy, err := BursterOf(canvas).DrawBurst(frames); err != nil || busy < 0 || busy > 2*time.Since(start) {
			t.Fatalf("%s was busy for %v, with the error %v", name, busy, err)
		}
		img, err := canvas.Read()
		if err != nil {
			t.Fatal(err)
		}
		if last, before := img.NRGBAAt(7, 5), img.NRGBAAt(6, 5); last != frames[199].Layers[0].Color || before != frames[199].Background {
			t.Errorf("%s left %v and %v", name, last, before)
		}
	}
}
