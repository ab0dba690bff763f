package timeline_test

import (
	"image"
	"slices"
	"testing"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

var white = timeline.Fixed(timeline.Color{R: 255, G: 255, B: 255, A: 255})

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
	if len(f.Layers) == 0 {
		return &scene.Layer{Placements: []scene.Placement{}}
	}
	return &f.Layers[0]
}

func number(v timeline.Number) timeline.Track[timeline.Number] { return timeline.Fixed(v) }

func standing(x, y float64) *timeline.Instances {
	return timeline.Standing([]timeline.Waypoint{{At: scene.Pt(x, y), Scale: 1, Opacity: 1}}, nil)
}

func TestWhereALayerAppears(t *testing.T) {
	at := timeline.Fixed(timeline.Vec{X: 3, Y: -1})
	for name, c := range map[string]struct {
		layer timeline.Layer
		want  []scene.Placement
	}{
		"once":             {timeline.Layer{At: at}, scene.At(3, -1)},
		"instances":        {timeline.Layer{Instances: standing(1, 2)}, scene.At(1, 2)},
		"moved instances":  {timeline.Layer{At: at, Instances: standing(1, 2)}, scene.At(4, 1)},
		"no instances":     {timeline.Layer{At: at, Instances: timeline.Standing(nil, nil)}, nil},
		"scale 0":          {timeline.Layer{Scale: timeline.Fixed(timeline.Vec{X: 1})}, nil},
		"not yet":          {timeline.Layer{From: 1}, nil},
		"default fog":      {timeline.Layer{Color: white, Fog: &timeline.Fog{}}, scene.At(0, 0)},
		"fog of density 0": {timeline.Layer{Color: white, Fog: &timeline.Fog{Density: number(0)}}, nil},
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
	p := play(t, timeline.Layer{Color: white, Fog: &timeline.Fog{Falloff: scene.Ramp, End: number(0)}})
	if end := firstLayer(t, p).Fog.End; end <= 0 || end > 1e-6 {
		t.Errorf("End is %g, want just above 0", end)
	}
}

// traffic returns symbols that move and turn for ten seconds.
func traffic(count int, labels ...string) *timeline.Instances {
	routes := make([][]timeline.Waypoint, count)
	for i := range routes {
		for leg := range 3 {
			routes[i] = append(routes[i], timeline.Waypoint{
				Time: float64(5 * leg), At: scene.Pt(float64(i%1900), float64(i*leg%1000)),
				Rotate: scene.Deg(float64(i * leg)), Scale: 1, Opacity: 1, Label: uint32(len(labels)),
			})
		}
	}
	return timeline.Moving(routes, labels)
}

func TestFramesAllocateNothing(t *testing.T) {
	p := play(t,
		timeline.Layer{Instances: traffic(100, "label"), Headings: 72},
		timeline.Layer{Color: white, Fog: &timeline.Fog{}},
		timeline.Layer{Text: "words"})
	frame := 0
	if n := testing.AllocsPerRun(10, func() { frame++; _, _ = p.Frame(frame) }); n != 0 {
		t.Errorf("%g allocations a frame", n)
	}
}

func BenchmarkMovingSymbols(b *testing.B) {
	s := &timeline.Scene{Size: image.Pt(1920, 1080), Layers: []timeline.Layer{{Instances: traffic(100_000)}}}
	p := s.Play()
	defer p.Close()
	for n := 0; b.Loop(); n++ {
		if _, err := p.Frame(n % 300); err != nil {
			b.Fatal(err)
		}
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
