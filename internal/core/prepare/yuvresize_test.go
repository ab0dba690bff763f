package prepare

import (
	"image"
	"math"
	"testing"

	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// waves returns a frame whose colours all lie within RGB, and change quickly enough to show a shift of half a pixel.
func waves(t *testing.T, size image.Point, f scene.YUVFormat) *scene.Picture {
	t.Helper()
	plane := func(size image.Point, pace float64) (levels []uint8) {
		for i := range size.X * size.Y {
			levels = append(levels, uint8(128.5+20*math.Sin(pace*float64(i%size.X))+20*math.Sin(pace*float64(i/size.X))))
		}
		return levels
	}
	chroma := f.ChromaSize(size)
	p, err := scene.AdoptYUV(&scene.YUV{Size: size, Format: f, Y: plane(size, 0.3), Cb: plane(chroma, 0.2), Cr: plane(chroma, 0.25)})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestResizingPlanesIsCloseToResizingPixels(t *testing.T) {
	for _, f := range []scene.YUVFormat{
		{HalfX: true, HalfY: true, CentredY: true, FullRange: true},
		{HalfX: true, HalfY: true, CentredX: true, FullRange: true, Primaries: scene.PrimariesP3},
		{Matrix: scene.BT601},
	} {
		whole := waves(t, image.Pt(121, 90), f)
		for _, part := range []image.Rectangle{whole.Bounds(), image.Rect(3, 5, 100, 82)} {
			for _, to := range []image.Point{{40, 31}, {9, 60}, {90, 70}, {150, 100}} {
				v, _ := whole.YUV()
				got := bake(func(c *Cache) *texture.Texture { return c.resizeYUV(v, part, to) })
				want := bake(func(c *Cache) *texture.Texture { return c.resize(c.Picture(whole.Crop(part)), to) })
				var total float64
				for y := range to.Y {
					for x, g := range got.Row(y) {
						w := want.Row(y)[x]
						total += math.Abs(float64(g.R)-float64(w.R)) + math.Abs(float64(g.G)-float64(w.G)) + math.Abs(float64(g.B)-float64(w.B))
					}
				}
				if mean := total / float64(3*to.X*to.Y); mean > 0.7 {
					t.Errorf("%+v: %v at %v is %.2f levels off", f, part, to, mean)
				}
			}
		}
	}
}
