package screen_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

type rgb [3]float64

func (c rgb) times(gain float64) rgb { return rgb{c[0] * gain, c[1] * gain, c[2] * gain} }

var (
	green = rgb{25, 175, 60}
	lime  = rgb{105, 195, 30}
	blue  = rgb{20, 70, 200}
	skin  = rgb{214, 160, 128}
	black = rgb{18, 18, 20}
)

var plateSize = image.Pt(320, 192)

// A studio photographs a subject whose colour and coverage are known.
type studio struct {
	subject func(x, y float64) (rgb, float64)
	screen  func(x, y float64) rgb
	spill   func(x, y float64) float64 // the share of the screen's hue that the subject reflects
	digital bool                       // stored values are mixed, with no noise
	quality int                        // of JPEG, if it is not 0
}

func even(c rgb) func(x, y float64) rgb { return func(float64, float64) rgb { return c } }

func ramp(v float64) float64 { return min(max(v, 0), 1) }

// depth is how far a point lies inside a figure's head and shoulders.
func depth(x, y float64) float64 {
	return max(42-math.Hypot(x-160, y-75), 75-math.Hypot(x-160, y-180))
}

func figure(c rgb) func(x, y float64) (rgb, float64) {
	return func(x, y float64) (rgb, float64) {
		return c.times(0.94 + 0.06*math.Sin(x/9+y/23)), ramp(depth(x, y) + 0.5)
	}
}

func eachPixel(visit func(x, y int)) {
	for i := range plateSize.X * plateSize.Y {
		visit(i%plateSize.X, i/plateSize.X)
	}
}

func (s studio) shoot(t *testing.T, seed uint64) *scene.Picture {
	t.Helper()
	gamma, noise := 2.2, 1.5
	if s.digital {
		gamma, noise = 1, 0
	}
	img, rng := image.NewNRGBA(image.Rectangle{Max: plateSize}), rand.New(rand.NewPCG(seed, 0))
	eachPixel(func(x, y int) {
		c, coverage := s.subject(float64(x), float64(y))
		behind, pix := s.screen(float64(x), float64(y)), img.Pix[img.PixOffset(x, y):]
		for i := range c {
			if s.spill != nil {
				c[i] += s.spill(float64(x), float64(y)) * (behind[i] - min(behind[0], behind[1], behind[2]))
			}
			seen := math.Pow(coverage*math.Pow(c[i], gamma)+(1-coverage)*math.Pow(behind[i], gamma), 1/gamma)
			pix[i] = uint8(255*ramp((seen+noise*rng.NormFloat64())/255) + 0.5)
		}
		pix[3] = 255
	})
	if s.quality == 0 {
		return scene.Adopt(img)
	}
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, img, &jpeg.Options{Quality: s.quality}))
	decoded, err := jpeg.Decode(&file)
	must(t, err)
	return scene.NewPicture(decoded)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// study treats the picture as a frame of a clip, so nothing is cleared outright.
func study(t *testing.T, p *scene.Picture) *scene.Shot {
	t.Helper()
	shot, err := screen.Find([]*scene.Picture{p}, screen.Options{})
	must(t, err)
	return shot
}

func cutOut(t *testing.T, p *scene.Picture, key scene.ScreenKey) *image.NRGBA {
	t.Helper()
	img, err := glview.Composite(scene.Layer{Picture: p, Screen: &key})
	must(t, err)
	return img
}

// check keys a shot, and fails at the first pixel that is not good.
func (s studio) check(t *testing.T, good func(x, y float64, got color.NRGBA, want rgb, coverage float64) bool) {
	t.Helper()
	p := s.shoot(t, 1)
	img, faults := cutOut(t, p, scene.ScreenKey{Shot: study(t, p)}), 0
	eachPixel(func(x, y int) {
		want, coverage := s.subject(float64(x), float64(y))
		if got := img.NRGBAAt(x, y); !good(float64(x), float64(y), got, want, coverage) {
			if faults++; faults == 1 {
				t.Errorf("(%d, %d) is %v, and should be %.0f at %.0f", x, y, got, want, 255*coverage)
			}
		}
	})
	if faults > 1 {
		t.Errorf("%d pixels are wrong", faults)
	}
}

func levelsApart(got color.NRGBA, want rgb) float64 {
	return max(math.Abs(float64(got.R)-want[0]), math.Abs(float64(got.G)-want[1]), math.Abs(float64(got.B)-want[2]))
}
