//go:build cgo

package backend

import (
	"image"
	"math"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

func paint(size image.Point, at func(x, y int) rgba) *scene.Picture {
	return prepare.Build(size, func(dst []rgba, y int) {
		for x := range dst {
			dst[x] = at(x, y)
		}
	})
}

func placed(l scene.Layer, x, y, degrees, scale float64) scene.Layer {
	l.Placements = []scene.Placement{{At: scene.Pt(x, y), Rotate: scene.Deg(degrees), ScaleX: scene.Times(scale), ScaleY: scene.Times(scale)}}
	return l
}

func TestClearTexelsLendNoColour(t *testing.T) {
	disc := func(outside rgba) *scene.Picture {
		return paint(image.Pt(31, 31), func(x, y int) rgba {
			if (x-15)*(x-15)+(y-15)*(y-15) > 150 {
				return outside
			}
			return white
		})
	}
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		for _, layer := range []scene.Layer{{Picture: disc(rgba{})}, {Picture: disc(magenta), Key: &scene.Key{Color: magenta}}} {
			for _, scale := range []float64{0.3, 1.7} {
				size, layer := image.Pt(80, 80), placed(layer, 10, 10, 30, scale)
				if slices.Min(draw(size, white, layer).Pix) != 255 {
					t.Errorf("scale %v: a white shape shows on white", scale)
				}
				if !slices.Contains(raster.View(draw(size, black, layer)).Pix, white) {
					t.Errorf("scale %v: the shape is not drawn", scale)
				}
			}
		}
	})
}

func TestACellTakesNothingFromItsNeighbour(t *testing.T) {
	red := px(255, 0, 0, 255)
	sheet := paint(image.Pt(32, 16), func(x, _ int) rgba { return []rgba{red, px(0, 0, 255, 255)}[x/16] })
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		for degrees := 0.0; degrees < 360; degrees += 15 {
			for _, scale := range []float64{0.4, 1, 2.5} {
				layer := placed(scene.Layer{Picture: sheet, Sheet: scene.Sheet{Cell: image.Pt(16, 16)}}, 10.5, 10.5, degrees, scale)
				pixels := raster.View(draw(image.Pt(64, 64), black, layer)).Pix
				if slices.ContainsFunc(pixels, func(c rgba) bool { return c.B != 0 }) || !slices.Contains(pixels, red) {
					t.Fatalf("%v° at scale %v shows blue, or no red", degrees, scale)
				}
			}
		}
	})
}

// visible returns the part of a picture that is not clear.
func visible(img *image.NRGBA) *image.NRGBA {
	var box image.Rectangle
	for i, c := range raster.View(img).Pix {
		if x, y := i%img.Rect.Dx(), i/img.Rect.Dx(); c.A != 0 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return raster.Copy(img.SubImage(box))
}

func TestQuarterTurnsAndWholeScalesLoseNothing(t *testing.T) {
	texel := func(x, y int) rgba { return px(uint8(x), uint8(x>>8), uint8(y), uint8(1+(x+y*31)%255)) }
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		check := func(layer scene.Layer, canvas, size image.Point, want func(x, y int) rgba) {
			t.Helper()
			got := visible(draw(canvas, rgba{}, layer))
			if wanted := raster.Copy(paint(size, want)); got.Rect != wanted.Rect || !slices.Equal(got.Pix, wanted.Pix) {
				t.Errorf("%v picture at %+v lost pixels", layer.Picture.Size(), layer.Placements[0])
			}
		}
		for _, size := range []image.Point{{6, 6}, {7, 4}, {5, 9}} {
			w, h, canvas := size.X, size.Y, image.Pt(60, 60)
			for _, layer := range []scene.Layer{{}, {Filter: scene.Nearest}, {Anchor: new(scene.Pt(float64(w)/2, float64(h)/2))}} {
				layer.Picture = paint(size, texel)
				check(placed(layer, 20, 20, 90, 1), canvas, image.Pt(h, w), func(x, y int) rgba { return texel(y, h-1-x) })
				check(placed(layer, 20, 20, 180, 1), canvas, size, func(x, y int) rgba { return texel(w-1-x, h-1-y) })
				check(placed(layer, 20, 20, -90, 1), canvas, image.Pt(h, w), func(x, y int) rgba { return texel(w-1-y, x) })
				check(placed(layer, 20, 20, 0, -1), canvas, size, func(x, y int) rgba { return texel(w-1-x, h-1-y) })
			}
		}
		// Long rows give a rounded step the most room to drift.
		for _, k := range []int{2, 3, 7, 100} {
			size := image.Pt(30_000/k, 1)
			layer := placed(scene.Layer{Picture: paint(size, texel), Filter: scene.Nearest}, 1, 0, 0, float64(k))
			check(layer, image.Pt(30_002, 3), image.Pt(size.X*k, min(k, 3)), func(x, _ int) rgba { return texel(x/k, 0) })
		}
	})
}

func TestAnEnlargedPictureKeepsSolidEdges(t *testing.T) {
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		got := visible(draw(image.Pt(40, 40), rgba{}, placed(scene.Layer{Picture: grid(2, white, black, black, white)}, 3, 3, 0, 7)))
		if got.Rect.Size() != image.Pt(14, 14) || !got.Opaque() {
			t.Errorf("it covers %v, opaque: %v", got.Rect.Size(), got.Opaque())
		}
	})
}

func TestShrinkingDoesNotAlias(t *testing.T) {
	// Stripes far finer than the result can show must come out an even grey.
	stripes := paint(image.Pt(1200, 800), func(x, y int) rgba { return grey(uint8(127.5 + 127.5*math.Sin(1.9*float64(x)+0.7*float64(y)))) })
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		for _, layer := range []scene.Layer{{Picture: stripes, Size: image.Pt(216, 144)}, placed(scene.Layer{Picture: stripes}, 0, 0, 5, 0.18)} {
			inner := draw(image.Pt(216, 144), black, layer).SubImage(image.Rect(15, 15, 200, 130))
			for _, c := range raster.View(raster.Copy(inner)).Pix {
				if c.R < 124 || c.R > 130 {
					t.Fatalf("stripes show as level %d", c.R)
				}
			}
		}
	})
}
