package untouched

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/cpu"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/scene"
)

var usual = scene.YUVFormat{HalfX: true, HalfY: true, CentredY: true}

func noise(t *testing.T, size image.Point, f scene.YUVFormat) *scene.Picture {
	t.Helper()
	plane := func(size image.Point) []uint8 {
		levels := make([]uint8, size.X*size.Y)
		_, _ = rand.NewChaCha8([32]byte{uint8(size.X)}).Read(levels)
		return levels
	}
	p, err := scene.AdoptYUV(&scene.YUV{Size: size, Format: f, Y: plane(size), Cb: plane(f.ChromaSize(size)), Cr: plane(f.ChromaSize(size))})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func newFinder(t *testing.T) *Finder {
	t.Helper()
	r, err := cpu.New(cpu.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return NewFinder(r, false)
}

// check finds a frame's map, sees that it leads to the frame's own pixels, and counts those that are untouched.
func check(t *testing.T, finder *Finder, f *scene.Frame) (untouched int) {
	t.Helper()
	m, err := finder.Find(f)
	if err != nil {
		t.Fatal(err)
	}
	if m == nil {
		return 0
	}
	rest, regions := m.Rest(f)
	want, _ := scene.Render(finder.renderer, f)
	drawn, _ := scene.Render(finder.renderer, rest)
	for y := range f.Size.Y {
		for _, run := range m.Pairs[y/2] {
			var from image.Image = drawn
			corner, start := image.Point{}, max(run.Start-1, 0)
			if run.Video != Drawn {
				from, _ = scene.AdoptYUV(m.Videos[run.Video].YUV)
				corner, start = m.Videos[run.Video].Corner, run.Start
				untouched += run.End - start
			}
			for x := start; x < run.End; x++ {
				held := run.Video != Drawn || slices.ContainsFunc(regions, image.Pt(x, y).In)
				if got := from.At(x-corner.X, y-corner.Y); got != want.At(x, y) || !held {
					t.Fatalf("(%d, %d) of %+v is %v, want %v; in a region: %v", x, y, run, got, want.At(x, y), held)
				}
			}
		}
	}
	return untouched
}

func TestWhatIsUntouched(t *testing.T) {
	size, white := image.Pt(200, 100), color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	const all = 200 * 100
	video, small := scene.Layer{Picture: noise(t, size, usual)}, noise(t, image.Pt(40, 20), usual)
	veil := image.NewNRGBA(image.Rectangle{Max: size})
	veil.SetNRGBA(131, 71, color.NRGBA{R: 255, A: 1})
	box := scene.Layer{Color: white, Size: image.Pt(20, 10), Placements: scene.At(64, 8)}
	bt601, centred := usual, usual
	bt601.Matrix, centred.CentredX = scene.BT601, true

	finder := newFinder(t) // each case follows another, as frames do
	for name, c := range map[string]struct {
		layers []scene.Layer
		want   int
	}{
		"alone":              {[]scene.Layer{video}, all},
		"over other layers":  {[]scene.Layer{box, video}, all},
		"under a box":        {[]scene.Layer{video, box}, all - 20*10},
		"under an odd box":   {[]scene.Layer{video, {Color: white, Size: box.Size, Placements: scene.At(9, 9)}}, all - 22*12},
		"under a clear veil": {[]scene.Layer{video, {Picture: scene.Adopt(veil)}}, all - 4},
		"under a hole":       {[]scene.Layer{video, {Color: white, Size: box.Size, Blend: scene.Erase}}, all - 20*10},
		"under an inset":     {[]scene.Layer{video, {Picture: small, Size: box.Size}}, all - 20*10},
		"under another":      {[]scene.Layer{video, {Picture: small, Placements: scene.At(-10, 90)}}, all},
		"at an odd place":    {[]scene.Layer{video, {Picture: small, Placements: scene.At(1, 0)}}, all - 42*20},
		"an odd crop":        {[]scene.Layer{{Picture: small.Crop(image.Rect(1, 1, 40, 20)), Placements: scene.At(5, 5)}}, 38 * 18},
		"in a group":         {[]scene.Layer{{Group: &scene.Frame{Size: size, Layers: []scene.Layer{video, box}}, Placements: scene.At(0, 50)}}, all/2 - 20*10},
		"faded":              {[]scene.Layer{{Picture: small, Fade: 1}}, 0},
		"mirrored":           {[]scene.Layer{{Picture: small, Placements: []scene.Placement{{ScaleX: scene.Times(-1)}}}}, 0},
		"another matrix":     {[]scene.Layer{{Picture: noise(t, size, bt601)}}, 0},
		"chroma elsewhere":   {[]scene.Layer{{Picture: noise(t, size, centred)}}, 0},
	} {
		if got := check(t, finder, &scene.Frame{Size: size, Layers: c.layers}); got != c.want {
			t.Errorf("%s: %d pixels are untouched, want %d", name, got, c.want)
		}
	}
}

func TestNoLayerIsLost(t *testing.T) {
	finder, untouched, seeds := newFinder(t), 0, 150
	if testing.Short() {
		seeds = 20
	}
	for seed := range seeds {
		for _, c := range []conformance.Case{conformance.Random(seed), conformance.RandomGroups(seed)} {
			finder = NewFinder(finder.renderer, false)
			for step := range c.Steps() {
				f := *step.Frame
				f.Layers = slices.Insert(slices.Clone(f.Layers), seed%2, scene.Layer{Picture: noise(t, f.Size, usual)})
				untouched += check(t, finder, &f)
			}
		}
	}
	if untouched == 0 {
		t.Error("nothing was untouched")
	}
}
