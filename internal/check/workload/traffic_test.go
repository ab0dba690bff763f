package workload

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
)

func TestTrafficOfEachKindOfLayer(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it paints the scenes at 1080p")
	}
	size := image.Pt(1920, 1080)
	set, err := NewSet(size, 1)
	if err != nil {
		t.Fatal(err)
	}
	// Bytes a pixel. A key or an AND mask lets about half of what is below show.
	for name, want := range map[string][2]float64{
		"copy": {8, 7}, "key": {10, 7}, "mask": {14, 7}, "grey-mask": {16, 11}, "alpha": {12, 11}, "depth-fog": {12, 8},
		"stack": {23, 14}, "soft-sprites-1k": {8, 7}, "sprites-100k": {5.4, 5.4}, "blur-3": {8, 8}, "inset": {8.5, 7.75},
	} {
		w, err := set.New(name)
		if err != nil {
			t.Fatal(err)
		}
		got, pixels := w.Traffic(), float64(size.X*size.Y)
		if whole, packed := float64(got.Whole)/pixels, float64(got.Packed)/pixels; math.Abs(whole-want[0]) > 0.6 || math.Abs(packed-want[1]) > 0.1 {
			t.Errorf("%s moves %.2f bytes a pixel, or packed %.2f; want %v", name, whole, packed, want)
		}
	}
}

// The count can be reached if the frame is the same when every texel that it
// left out is spoiled, and is a floor if it is not when any others are.
func TestTrafficCountsJustTheTexelsThatMatter(t *testing.T) {
	for _, name := range []string{"stack", "layers-16"} {
		w, err := New(name, image.Pt(300, 200), 1)
		if err != nil {
			t.Fatal(err)
		}
		f := w.Frame(0)
		counted := newTally(f.Size)
		counted.layers(f)
		draw := func(spoils func(p *scene.Picture, texel int) bool) *image.NRGBA {
			spoiled := &scene.Frame{Size: f.Size, Layers: slices.Clone(f.Layers)}
			for i, l := range f.Layers {
				if l.Picture != nil {
					spoiled.Layers[i].Picture = spoil(l.Picture, spoils)
				}
			}
			img, err := scene.Render(cpuref.New(), spoiled)
			if err != nil {
				t.Fatal(err)
			}
			return img
		}
		want := draw(func(*scene.Picture, int) bool { return false })
		if d := compare.Pictures(want, draw(func(p *scene.Picture, texel int) bool { return !counted.read[p][texel] })); d != nil {
			t.Errorf("%s needs texels that were not counted: %v", name, d)
		}
		if name != "stack" { // deep in 16 layers, a texel can be rounded away
			continue
		}
		for picture, read := range counted.read {
			count := len(slices.DeleteFunc(slices.Clone(read), func(read bool) bool { return !read }))
			d := compare.Pictures(want, draw(func(p *scene.Picture, _ int) bool { return p == picture }))
			if d == nil || d.Count < count*85/100 { // rounding loses some
				t.Errorf("%d texels of a picture were counted, but spoiling them gives: %v", count, d)
			}
		}
	}
}

func spoil(p *scene.Picture, spoils func(p *scene.Picture, texel int) bool) *scene.Picture {
	img, grid := raster.New(p.Size())
	for y := range p.Size().Y {
		for x, c := range p.Row(y) {
			if spoils(p, y*p.Size().X+x) {
				c = color.NRGBA{R: c.R ^ 128, G: c.G ^ 128, B: c.B ^ 128, A: 255}
			}
			grid.Row(y)[x] = c
		}
	}
	return scene.Adopt(img)
}
