package cpuref

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

func painted(size image.Point, at func(x, y int) color.NRGBA) *scene.Picture {
	return prepare.Build(size, func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = at(x, y)
		}
	})
}

func drawn(t *testing.T, size image.Point, layers ...scene.Layer) *image.NRGBA {
	t.Helper()
	img, err := scene.Render(New(), &scene.Frame{Size: size, Layers: layers})
	if err != nil {
		t.Fatal(err)
	}
	return img
}

var white = color.NRGBA{255, 255, 255, 255}

// gaussian blurs levels in floats, with their edges repeated.
func gaussian(levels []float64, size image.Point, sigma float64) []float64 {
	for _, step := range []image.Point{{1, 0}, {0, 1}} {
		out, total := make([]float64, len(levels)), 0.0
		for k := -int(5*sigma) - 1; k <= int(5*sigma)+1; k++ {
			weight := math.Exp(-float64(k*k) / (2 * sigma * sigma))
			total += weight
			for i := range out {
				out[i] += weight * levels[min(max(i/size.X+k*step.Y, 0), size.Y-1)*size.X+min(max(i%size.X+k*step.X, 0), size.X-1)]
			}
		}
		for i := range out {
			out[i] /= total
		}
		levels = out
	}
	return levels
}

func TestBlurIsWithinALevelAndAHalfOfAGaussian(t *testing.T) {
	size, worst := image.Pt(101, 86), 0.0
	sigmas := []float64{0.01, 0.4, 1, 2, 2.96, 2.97, 3, 4.2, 6.06, 6.1, 9, 12.2, 12.3, 24.6, 30, 50, 200, 1000}
	if testing.Short() {
		sigmas = []float64{1, 2.97, 12.3}
	}
	for _, sigma := range sigmas {
		// Squares near the sigma's own size, and those that alias, are the worst cases.
		for _, side := range []int{1, 2, 3, 5, int(1.3*sigma) + 1, int(2.2*sigma) + 1, int(3*sigma) + 1, 0} {
			levels := make([]float64, size.X*size.Y)
			p := painted(size, func(x, y int) color.NRGBA {
				lit := x == 0 || y == size.Y-1 || x > 50 && y < 33 // with lines along the edges
				if side > 0 {
					lit = (x/side+y/side)%2 == 0
				}
				if !lit {
					return color.NRGBA{A: 255}
				}
				levels[y*size.X+x] = 255
				return white
			})
			got := drawn(t, size, scene.Layer{Picture: p, Effects: scene.Effects{Blur: scene.Px(sigma)}})
			for i, want := range gaussian(levels, size, scene.Px(sigma).Pixels()) {
				off := math.Abs(float64(got.Pix[4*i]) - want)
				if worst = max(worst, off); off > 1.5 || got.Pix[4*i+3] != 255 {
					t.Fatalf("sigma %g, squares of %d: pixel %d is %v, want %.1f", sigma, side, i, got.Pix[4*i:][:4], want)
				}
			}
		}
	}
	t.Logf("the worst is %.2f levels off", worst)
}

// A wide blur of an enlarged picture is done first, at the picture's own size.
func TestBlurOfAnEnlargedPictureIsWithinFourLevels(t *testing.T) {
	p := painted(image.Pt(24, 20), func(x, y int) color.NRGBA {
		if x == 0 || y == 19 || x > 12 && y < 8 {
			return white
		}
		return color.NRGBA{A: 255}
	})
	for _, c := range []struct{ scale, sigma float64 }{{1.25, 10.1}, {1.7, 13.7}, {2, 18.1}, {4, 52.1}, {4, 8}} {
		size := image.Pt(int(24*c.scale), int(20*c.scale))
		sharp, levels := drawn(t, size, scene.Layer{Picture: p, Size: size}), make([]float64, size.X*size.Y)
		for i := range levels {
			levels[i] = float64(sharp.Pix[4*i])
		}
		got := drawn(t, size, scene.Layer{Picture: p, Size: size, Effects: scene.Effects{Blur: scene.Px(c.sigma)}})
		for i, want := range gaussian(levels, size, c.sigma) {
			if math.Abs(float64(got.Pix[4*i])-want) > 4 || got.Pix[4*i+3] != 255 {
				t.Fatalf("%+v: pixel %d is %v, want %.1f", c, i, got.Pix[4*i:][:4], want)
			}
		}
	}
}

func TestBlurSpreadsACutOutWithoutDarkeningIt(t *testing.T) {
	orange := color.NRGBA{250, 130, 20, 255}
	dot := painted(image.Pt(22, 22), func(x, y int) color.NRGBA {
		if image.Pt(x, y).In(image.Rect(1, 1, 21, 21)) {
			return orange
		}
		return color.NRGBA{G: 255}
	})
	got := drawn(t, image.Pt(100, 100), scene.Layer{Picture: dot, Placements: scene.At(39, 39), Effects: scene.Effects{Blur: scene.Px(8)}})
	// Ten and a half pixels from a square of 20: (Φ(30.5/8) - Φ(10.5/8)) * (Φ(10.5/8) - Φ(-9.5/8)).
	if c := got.NRGBAAt(29, 50); math.Abs(float64(c.A)-19) > 1 || max(c.R-247, c.G-127, c.B-17) > 6 {
		t.Errorf("outside its box the blur is %v, want orange with alpha 19", c)
	}
}

func TestBlurSpreadsATightlyCroppedDisc(t *testing.T) {
	disc := painted(image.Pt(41, 41), func(x, y int) color.NRGBA {
		if (x-20)*(x-20)+(y-20)*(y-20) > 420 {
			return color.NRGBA{}
		}
		return white
	})
	got := drawn(t, image.Pt(80, 80), scene.Layer{Picture: disc, Placements: scene.At(20, 20), Effects: scene.Effects{Blur: scene.Px(4)}})
	if inside, outside := got.NRGBAAt(20, 40).A, got.NRGBAAt(19, 40).A; outside < 80 || inside > outside+30 {
		t.Errorf("across the picture's edge alpha goes from %d to %d", inside, outside)
	}
}

func TestBlurIsInPixelsAsDrawn(t *testing.T) {
	halves := func(side int) *scene.Picture {
		return painted(image.Pt(side, side), func(x, _ int) color.NRGBA { return color.NRGBA{R: uint8(2 * x / side * 255), A: 255} })
	}
	for side, scale := range map[int]float64{100: 1, 400: 0.25, 50: 2, 300: 1.0 / 3} {
		l := scene.Layer{Picture: halves(side), Effects: scene.Effects{Blur: scene.Px(10)}, Placements: []scene.Placement{{ScaleX: scene.Times(scale), ScaleY: scene.Times(scale)}}}
		if got := drawn(t, image.Pt(100, 100), l).NRGBAAt(60, 50).R; got < 215 || got > 220 { // Φ(1.05)
			t.Errorf("at scale %g, a sigma past the edge is %d, want 217", scale, got)
		}
	}
}

func TestColourEffectsAreTheCSSFilters(t *testing.T) {
	for name, test := range map[string]struct {
		effects scene.Effects
		want    color.NRGBA
	}{
		"brightness": {scene.Effects{Brightness: scene.Times(1.5)}, color.NRGBA{255, 150, 60, 77}},
		"black":      {scene.Effects{Brightness: scene.Times(0)}, color.NRGBA{0, 0, 0, 77}},
		"contrast":   {scene.Effects{Contrast: scene.Times(0.5)}, color.NRGBA{164, 114, 84, 77}},
		"grey":       {scene.Effects{Saturation: scene.Times(0)}, color.NRGBA{117, 117, 117, 77}},
		"vivid":      {scene.Effects{Saturation: scene.Times(1.4)}, color.NRGBA{233, 93, 9, 77}},
	} {
		if got := drawn(t, image.Pt(1, 1), scene.Layer{Color: color.NRGBA{200, 100, 40, 77}, Effects: test.effects}).NRGBAAt(0, 0); got != test.want {
			t.Errorf("%s gives %v, want %v", name, got, test.want)
		}
	}
}

func TestRadiusFollowsACircle(t *testing.T) {
	for _, radius := range []float64{3, 17.5, 40, 5000, 9999} {
		side := int(min(2*radius+4, 12_000))
		r, corner := min(radius, float64(side)/2), max(int(0.293*min(radius, 6000))-20, 0)
		l := scene.Layer{Color: white, Size: image.Pt(side, side), Effects: scene.Effects{Radius: scene.Px(radius)}, Placements: scene.At(float64(-corner), float64(-corner))}
		got := drawn(t, image.Pt(40, 40), l)
		for i := range 40 * 40 {
			x, y := i%40+corner, i/40+corner
			if max(x, y) >= side/2 {
				continue
			}
			want := 255 * min(max(r+0.5-math.Hypot(max(r-float64(x)-0.5, 0), max(r-float64(y)-0.5, 0)), 0), 1)
			if math.Abs(float64(got.Pix[4*i+3])-want) > 1.5+32/r {
				t.Fatalf("radius %g: pixel (%d, %d) has alpha %d, want %.1f", radius, x, y, got.Pix[4*i+3], want)
			}
		}
	}
}

func TestShadowFadesWithItsLayerAndIgnoresMirroring(t *testing.T) {
	shadow := scene.Shadow{Offset: scene.Pt(4, 2), Color: color.NRGBA{B: 255, A: 255}}
	for _, scale := range []float64{1, -1} {
		got := drawn(t, image.Pt(30, 30), scene.Layer{
			Color: white, Size: image.Pt(10, 10), Fade: 127, Effects: scene.Effects{Shadow: shadow},
			Placements: []scene.Placement{{At: scene.Pt(10, 10), ScaleX: scene.Times(scale)}},
		})
		for at, want := range map[image.Point]color.NRGBA{{19, 19}: {255, 255, 255, 128}, {23, 21}: {0, 0, 255, 128}, {24, 21}: {}, {9, 15}: {}, {22, 11}: {}} {
			if c := got.NRGBAAt(at.X, at.Y); c != want {
				t.Errorf("at scale %g, pixel %v is %v, want %v", scale, at, c, want)
			}
		}
	}
}

func TestTintMultiplies(t *testing.T) {
	l := scene.Layer{Color: color.NRGBA{200, 100, 255, 255}, Tint: scene.TintOf(color.NRGBA{255, 128, 0, 255})}
	if got := drawn(t, image.Pt(1, 1), l).NRGBAAt(0, 0); got != (color.NRGBA{200, 50, 0, 255}) {
		t.Errorf("got %v", got)
	}
}

func TestTilesLeaveNoGap(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	tile := painted(image.Pt(16, 12), func(int, int) color.NRGBA { return white })
	for range 200 {
		scale, start := math.Round(20+300*random.Float64())/100, -random.Float64()
		scaled, unscaled := scene.Layer{Picture: tile, Filter: scene.Nearest}, scene.Layer{Picture: tile}
		for i := range 30 * 4 {
			x, y := float64(i%30*16), float64(i/30*12)
			scaled.Placements = append(scaled.Placements, scene.Placement{At: scene.Pt(start+x*scale, start+y*scale), ScaleX: scene.Times(scale), ScaleY: scene.Times(scale)})
			unscaled.Placements = append(unscaled.Placements, scene.Placement{At: scene.Pt(x, y)})
		}
		camera := scene.Layer{Group: &scene.Frame{Size: image.Pt(480, 48), Layers: []scene.Layer{unscaled}}, Placements: scaled.Placements[:1]}
		for name, l := range map[string]scene.Layer{"nearest": scaled, "a group": camera} {
			if !drawn(t, image.Pt(90, 8), l).Opaque() {
				t.Fatalf("%s leaves a gap at scale %g from %g", name, scale, start)
			}
		}
	}
}

func TestStrayAlphaLeavesAGreyMaskGrey(t *testing.T) {
	size := image.Pt(16, 16)
	for name, test := range map[string]struct {
		at   func(x, y int) color.NRGBA
		want uint8 // on the left, where the mask is black and solid
	}{
		"one stray":  {func(x, y int) color.NRGBA { return color.NRGBA{v(x), v(x), v(x), 255 - 3*uint8(1/(1+x+y))} }, 0},
		"one clear":  {func(x, y int) color.NRGBA { return color.NRGBA{v(x), v(x), v(x), 255 - 255*uint8(1/(1+x+y))} }, 0},
		"all 254":    {func(x, _ int) color.NRGBA { return color.NRGBA{v(x), v(x), v(x), 254} }, 0},
		"silhouette": {func(x, _ int) color.NRGBA { return color.NRGBA{A: 255 - v(x)} }, 255},
		"pinhole":    {func(x, y int) color.NRGBA { return color.NRGBA{A: 255 - 255*uint8(1/(1+x+y))} }, 255},
		"photograph": {func(x, y int) color.NRGBA { return color.NRGBA{R: v(x), A: 255 - 255*uint8(1/(1+x+y))} }, 255},
	} {
		if got := drawn(t, size, scene.Layer{Color: white, Mask: painted(size, test.at)}).NRGBAAt(3, 9).A; got != test.want {
			t.Errorf("%s: alpha is %d, want %d", name, got, test.want)
		}
	}
}

// v is black on the left and white on the right.
func v(x int) uint8 { return uint8(x / 8 * 255) }
