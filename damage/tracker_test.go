package damage_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/damage"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/scene"
)

// change alters one thing, in place, as a program that reuses its frame would.
func change(rng *rand.Rand, f *scene.Frame) {
	l := &f.Layers[rng.IntN(len(f.Layers))]
	switch choice := rng.IntN(10); {
	case choice == 0 && l.Key != nil:
		l.Key.Tolerance += 70
	case choice == 1 && l.Anchor != nil:
		l.Anchor.X += 300
	case choice == 2 && l.AndMask == nil:
		l.Fade += 85
	case choice == 3 && l.Fog != nil && l.Fog.Origin != nil:
		l.Fog.Origin.Y /= 2
	case choice == 4 && len(f.Layers) > 1:
		f.Layers = f.Layers[:len(f.Layers)-1]
	case len(l.Placements) == 0:
		l.Color.G += 99
	case choice == 5:
		l.Placements = l.Placements[:len(l.Placements)-1]
	case choice == 6:
		l.Placements = append(l.Placements, scene.At(9, 9)...)
	default:
		p := &l.Placements[rng.IntN(len(l.Placements))]
		p.At.X += scene.Coord(rng.IntN(9000) - 4500)
		p.Rotate += scene.Angle(rng.IntN(2)) * 17 * scene.Degree
		p.Fade = scene.Fade(rng.IntN(2) * 255)
	}
}

func TestRedrawingRegionsEqualsAFullRedraw(t *testing.T) {
	partial := 0
	for seed := range 60 {
		f := slices.Collect(conformance.Random(seed).Steps())[0].Frame
		rng, tracker := rand.New(rand.NewPCG(uint64(seed), 0)), damage.Tracker{}
		canvas, err := cpuref.New().NewCanvas(f.Size)
		if err != nil {
			t.Fatal(err)
		}
		for n := range 12 {
			if regions, changed := tracker.Next(f); changed {
				partial += min(len(regions), 1)
				if err := canvas.Draw(f, regions...); err != nil {
					t.Fatal(err)
				}
			}
			got, _ := canvas.Read()
			want, _ := scene.Render(cpuref.New(), f)
			if d := compare.Pictures(want, got); d != nil {
				t.Fatalf("seed %d, frame %d: %v", seed, n, d)
			}
			change(rng, f)
		}
	}
	if partial < 50 {
		t.Errorf("only %d frames were partly redrawn", partial)
	}
}

func TestRegionsAreTight(t *testing.T) {
	f := &scene.Frame{Size: image.Pt(500, 500), Layers: []scene.Layer{
		{Color: color.NRGBA{A: 255}},
		{Color: color.NRGBA{R: 255, A: 255}, Size: image.Pt(10, 10), Placements: append(scene.At(5, 5), scene.At(99, 99)...)},
	}}
	var tracker damage.Tracker
	if regions, changed := tracker.Next(f); !changed || len(regions) != 0 {
		t.Errorf("the first frame gave %v, %v", regions, changed)
	}
	if _, changed := tracker.Next(f); changed {
		t.Error("the same frame counts as changed")
	}
	f.Layers[1].Placements[0].At = scene.Pt(8, 5)
	if regions, _ := tracker.Next(f); !slices.Equal(regions, []image.Rectangle{image.Rect(5, 5, 18, 15)}) {
		t.Errorf("a short move gave %v", regions)
	}
	tracker.Reset()
	if regions, changed := tracker.Next(f); !changed || len(regions) != 0 {
		t.Errorf("after Reset: %v, %v", regions, changed)
	}
}
