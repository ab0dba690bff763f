package timeline_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

func play(t *testing.T, layers ...timeline.Layer) *timeline.Player {
	t.Helper()
	p := (&timeline.Scene{Size: image.Pt(8, 8), Layers: layers}).Play()
	t.Cleanup(p.Close)
	return p
}

func firstLayer(t *testing.T, p *timeline.Player) *scene.Layer {
	t.Helper()
	f, err := p.Frame(0)
	if err != nil {
		t.Fatal(err)
	}
	if err := f.Check(f.Size); err != nil {
		t.Fatal(err)
	}
	return &f.Layers[0]
}

func TestWhereALayerAppears(t *testing.T) {
	for name, c := range map[string]struct {
		layer timeline.Layer
		want  []scene.Placement
	}{
		"once":             {timeline.Layer{At: scene.Pt(3, -1)}, scene.At(3, -1)},
		"instances":        {timeline.Layer{Instances: scene.At(1, 2)}, scene.At(1, 2)},
		"moved instances":  {timeline.Layer{At: scene.Pt(3, -1), Instances: scene.At(1, 2)}, scene.At(4, 1)},
		"no instances":     {timeline.Layer{At: scene.Pt(3, -1), Instances: []scene.Placement{}}, nil},
		"default fog":      {timeline.Layer{Color: white, Fog: &timeline.Fog{}}, scene.At(0, 0)},
		"fog of density 0": {timeline.Layer{Color: white, Fog: &timeline.Fog{Density: new(0.0)}}, nil},
		"clear fog":        {timeline.Layer{Fog: &timeline.Fog{}}, nil},
	} {
		p := play(t, c.layer)
		for range 2 { // asking again must not move anything further
			if got := firstLayer(t, p).Appearances(); !slices.Equal(got, c.want) {
				t.Errorf("%s: appears at %v, want %v", name, got, c.want)
			}
		}
	}
}

func TestAnEndOfZeroIsNotTheDefault(t *testing.T) {
	p := play(t, timeline.Layer{Color: white, Fog: &timeline.Fog{Falloff: scene.Ramp, End: new(0.0)}})
	if end := firstLayer(t, p).Fog.End; end <= 0 || end > 1e-6 {
		t.Errorf("End is %g, want just above 0", end)
	}
}

func TestFramesAllocateNothing(t *testing.T) {
	p := play(t,
		timeline.Layer{At: scene.Pt(1, 1), Instances: make([]scene.Placement, 100)},
		timeline.Layer{Color: white, Fog: &timeline.Fog{}},
		timeline.Layer{})
	if n := testing.AllocsPerRun(10, func() { _, _ = p.Frame(0) }); n != 0 {
		t.Errorf("%g allocations a frame", n)
	}
}

func TestFramesThatDoNotExist(t *testing.T) {
	p := play(t)
	for _, n := range []int{-1, 1} {
		if _, err := p.Frame(n); err == nil {
			t.Errorf("a still has a frame %d", n)
		}
	}
	p.Close()
	if _, err := p.Frame(0); err == nil {
		t.Error("a closed player gave a frame")
	}
}
