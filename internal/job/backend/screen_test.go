//go:build cgo

package backend

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/scene"
	"example.com/glview/screen"
)

var shotSize = image.Pt(240, 120)

// shoot mixes a subject with a screen, under a gamma, and adds noise.
func shoot(gamma, noise float64, at func(x, y int) (subject rgba, coverage float64, behind [3]float64)) *scene.Picture {
	return paint(shotSize, func(x, y int) rgba {
		subject, a, behind := at(x, y)
		rng := rand.New(rand.NewPCG(uint64(x), uint64(y)))
		mix := func(s uint8, b float64) uint8 {
			v := math.Pow(a*math.Pow(float64(s), gamma)+(1-a)*math.Pow(b, gamma), 1/gamma)
			return uint8(min(max(v+noise*rng.NormFloat64()+0.5, 0), 255))
		}
		return px(mix(subject.R, behind[0]), mix(subject.G, behind[1]), mix(subject.B, behind[2]), 255)
	})
}

func keyed(t *testing.T, p *scene.Picture, opts screen.Options) scene.Layer {
	t.Helper()
	shot, err := screen.Find([]*scene.Picture{p}, opts)
	if err != nil {
		t.Fatal(err)
	}
	return scene.Layer{Picture: p, Screen: &scene.ScreenKey{Shot: shot}}
}

func apart(a, b rgba) int {
	d := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(d(a.R, b.R), d(a.G, b.G), d(a.B, b.B), d(a.A, b.A))
}

// swatches puts skin, blond and yellow side by side before a screen.
func swatches(behind func(x int) [3]float64) *scene.Picture {
	colours := []rgba{px(224, 172, 140, 255), px(215, 175, 110, 255), px(232, 208, 40, 255)}
	return shoot(2.2, 2, func(x, y int) (rgba, float64, [3]float64) {
		if y < 50 || x < 45 || x >= 195 {
			return rgba{}, 0, behind(x)
		}
		return colours[(x-45)/50], 1, behind(x)
	})
}

func plainGreen(int) [3]float64 { return [3]float64{8, 162, 24} }

func TestScreensClearAndSubjectsStay(t *testing.T) {
	layers := map[string]scene.Layer{}
	for name, behind := range map[string]func(int) [3]float64{
		"dull":   func(int) [3]float64 { return [3]float64{70, 140, 90} },
		"bright": plainGreen,
		"fading": func(x int) [3]float64 { return [3]float64{0, 177 - 133*float64(x)/239, 64 - 48*float64(x)/239} },
		"folded": func(x int) [3]float64 {
			light := 1 - 0.5*math.Pow(math.Sin(float64(x)/7), 4)
			return [3]float64{40 * light, 170 * light, 70 * light}
		},
		"blue": func(int) [3]float64 { return [3]float64{20, 70, 200} },
	} {
		layers[name] = keyed(t, swatches(behind), screen.Options{})
	}
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		for name, layer := range layers {
			img, inside := draw(shotSize, rgba{}, layer), image.Rect(45, 50, 195, 130)
			for i := range shotSize.X * shotSize.Y {
				at := image.Pt(i%shotSize.X, i/shotSize.X)
				got, own := img.NRGBAAt(at.X, at.Y), layer.Picture.Row(at.Y)[at.X]
				depth, allowed := min(at.Y-50, at.X-45, 194-at.X), 13 // near the outline, some colour may be taken for spill
				if depth >= 12 {
					allowed = 2
					if name == "folded" {
						allowed = 6
					}
				}
				if !at.In(inside.Inset(-2)) && got.A != 0 || depth >= 3 && (got.A != 255 || apart(got, own) > allowed) {
					t.Fatalf("%s: %v is %v, from %v", name, at, got, own)
				}
			}
		}
	})
}

func TestASoftDiscLeavesNoOutline(t *testing.T) {
	for _, gamma := range []float64{1, 2.2} {
		layer := keyed(t, shoot(gamma, 0, func(x, y int) (rgba, float64, [3]float64) {
			return grey(128), min(max((50-math.Hypot(float64(x-120), float64(y-60)))/25, 0), 1), [3]float64{0, 177, 64}
		}), screen.Options{})
		onEveryBackend(t, func(t *testing.T, draw drawFunc) {
			img := draw(shotSize, grey(128), layer)
			for x := range shotSize.X {
				if got := img.NRGBAAt(x, 60); apart(got, grey(128)) > 12 {
					t.Fatalf("gamma %v: column %d is %v", gamma, x, got)
				}
			}
			if half := draw(shotSize, rgba{}, layer).NRGBAAt(120+38, 60).A; half < 100 || half > 140 {
				t.Errorf("gamma %v: half coverage comes out as %d", gamma, half)
			}
		})
	}
}

func TestHelpForAHardShot(t *testing.T) {
	shot := swatches(plainGreen)
	leftHalf := row(white, white, white, white, black, black, black, black)
	green := px(8, 162, 24, 255)
	shrunk := keyed(t, shot, screen.Options{Color: &green, Plate: row(green)})
	shrunk.Screen.Shrink = 3
	garbage, held := keyed(t, shot, screen.Options{Garbage: leftHalf}), keyed(t, shot, screen.Options{HoldOut: leftHalf})
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		if img := draw(shotSize, rgba{}, shrunk); img.NRGBAAt(47, 80).A > 8 || img.NRGBAAt(50, 80).A != 255 {
			t.Errorf("after shrinking by 3 the outline at 45 is %v", img.Pix[img.PixOffset(44, 80):][:32])
		}
		if img := draw(shotSize, rgba{}, garbage); img.NRGBAAt(70, 80).A != 0 || img.NRGBAAt(170, 80).A != 255 {
			t.Error("the garbage mask did not remove just its half")
		}
		if img := draw(shotSize, rgba{}, held); img.NRGBAAt(10, 10) != shot.Row(10)[10] || img.NRGBAAt(230, 10).A != 0 {
			t.Error("the hold-out mask did not keep just its half")
		}
	})
}

func TestAStillLosesDustButNotSmallSubjects(t *testing.T) {
	layer := keyed(t, shoot(2.2, 1, func(x, y int) (rgba, float64, [3]float64) {
		return black, map[image.Point]float64{{30, 30}: 0.5, {200, 30}: 1, {201, 30}: 1}[image.Pt(x, y)], plainGreen(x)
	}), screen.Options{Still: true})
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		if img := draw(shotSize, rgba{}, layer); img.NRGBAAt(30, 30).A != 0 || img.NRGBAAt(200, 30).A < 240 {
			t.Errorf("the speck is %v and the subject %v", img.NRGBAAt(30, 30), img.NRGBAAt(200, 30))
		}
	})
}

func TestAPictureWithNoScreen(t *testing.T) {
	for name, at := range map[string]func(x, y int) rgba{
		"grey":    func(x, _ int) rgba { return grey(uint8(x)) },
		"skin":    func(int, int) rgba { return px(224, 172, 140, 255) },
		"sky":     func(_, y int) rgba { return px(uint8(120+y/2), uint8(170+y/3), 235, 255) },
		"foliage": func(x, y int) rgba { return px(30, uint8(60+(x*x*31+y*y*17+x*y)%130), 25, 255) },
	} {
		if _, err := screen.Find([]*scene.Picture{paint(shotSize, at)}, screen.Options{}); !errors.Is(err, screen.ErrNoScreen) {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}

func TestYUVByItsOwnMatrixAndRange(t *testing.T) {
	// (0, 177, 64), worked out from each standard.
	for format, yuv := range map[scene.YUVFormat][3]uint8{
		{Matrix: scene.BT601}:                  {112, 105, 58},
		{Matrix: scene.BT709}:                  {129, 96, 55},
		{Matrix: scene.BT601, FullRange: true}: {111, 101, 49},
		{Matrix: scene.BT709, FullRange: true}: {131, 92, 45},
	} {
		p, err := scene.AdoptYUV(&scene.YUV{Size: image.Pt(1, 1), Format: format, Y: yuv[:1], Cb: yuv[1:2], Cr: yuv[2:]})
		if err != nil {
			t.Fatal(err)
		}
		onEveryBackend(t, func(t *testing.T, draw drawFunc) {
			if got := draw(p.Size(), rgba{}, scene.Layer{Picture: p}).NRGBAAt(0, 0); apart(got, px(0, 177, 64, 255)) > 1 {
				t.Errorf("%+v gives %v", format, got)
			}
		})
	}
}
