package verify_test

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/verify"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// layerless is the reference, except that it forgets a frame's layers.
type layerless struct{ scene.Renderer }

type layerlessCanvas struct{ scene.Canvas }

func (l layerless) NewCanvas(size image.Point) (scene.Canvas, error) {
	canvas, err := l.Renderer.NewCanvas(size)
	return layerlessCanvas{canvas}, err
}

func (c layerlessCanvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	return c.Canvas.Draw(&scene.Frame{Size: f.Size}, regions...)
}

func TestAFailureNamesCaseBackendFrameAndPixel(t *testing.T) {
	size := image.Pt(4, 2)
	dot := scene.Layer{Color: color.NRGBA{R: 9, A: 255}, Size: image.Pt(1, 1), Placements: scene.At(3, 1)}
	steps := []conformance.Step{{Frame: &scene.Frame{Size: size}}, {Frame: &scene.Frame{Size: size, Layers: []scene.Layer{dot}}}}

	var out strings.Builder
	run := verify.Run{Out: &out, Backends: []*backend.Backend{
		{Name: "right", Renderer: cpuref.New()},
		{Name: "wrong", Renderer: layerless{cpuref.New()}},
	}}
	err := run.Check(
		conformance.Case{Name: "empty", Steps: func() iter.Seq[conformance.Step] { return slices.Values(steps[:1]) }},
		conformance.Case{Name: "dot", Steps: func() iter.Seq[conformance.Step] { return slices.Values(steps) }},
	)
	if err != nil {
		t.Fatal(err)
	}
	if failure := run.Finish(); failure == nil || failure.Want.NRGBAAt(3, 1) != dot.Color {
		t.Errorf("the first failure is %v", failure)
	}
	const want = `ok    empty
FAIL  dot on wrong, frame 1: 1 pixel differs, at (3, 1): want rgba(9, 0, 0, 255), got rgba(0, 0, 0, 0)

Pixels differ from the reference in 1 of 2.
`
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &out, want)
	}
}
