package screen_test

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/scene"
	"example.com/glview/screen"
)

// cloth has folds, and a seam at x = 60.
func cloth(c rgb) func(x, y float64) rgb {
	return func(x, y float64) rgb {
		return c.times(1 - 0.12*math.Abs(math.Sin(x/11+y/70)) - 0.15*math.Exp(-(x-60)*(x-60)/3))
	}
}

// solidOrClear wants the figure solid and its own colour, and no more than so much haze round it.
func solidOrClear(haze uint8) func(x, y float64, got color.NRGBA, want rgb, _ float64) bool {
	return func(x, y float64, got color.NRGBA, want rgb, _ float64) bool {
		switch d := depth(x, y); {
		case d < -3:
			return got.A <= haze
		case d > 12:
			return got.A == 255 && levelsApart(got, want) <= 8
		case d > 3: // where some of its colour may be taken for spill
			return got.A >= 240 && levelsApart(got, want) <= 18
		}
		return true
	}
}

func TestSolidsKeepTheirColour(t *testing.T) {
	for name, pair := range map[string][2]rgb{
		"skin":       {skin, lime},
		"blond":      {{215, 180, 115}, green},
		"yellow":     {{232, 212, 40}, green},
		"white":      {{235, 235, 232}, green},
		"olive":      {{112, 130, 40}, green},
		"blue-green": {{20, 130, 95}, lime},
		"purple":     {{120, 70, 160}, blue},
	} {
		t.Run(name, func(t *testing.T) { studio{subject: figure(pair[0]), screen: even(pair[1])}.check(t, solidOrClear(0)) })
	}
}

func TestSpillOnSkinLeavesNoBruise(t *testing.T) {
	spill := func(x, y float64) float64 { return 0.02 + 0.16*math.Exp(-max(depth(x, y), 0)/7) }
	studio{subject: figure(skin), screen: cloth(lime), spill: spill, quality: 92}.check(t,
		func(x, y float64, got color.NRGBA, want rgb, _ float64) bool {
			greenness := float64(got.G) - want[1] - (float64(got.R)-want[0]+float64(got.B)-want[2])/2
			return depth(x, y) < 3 || got.A >= 224 && greenness > -12 && greenness < 32
		})
}

func TestACordStaysAndASeamGoes(t *testing.T) {
	from := func(x, y float64) float64 { return math.Abs(x - 230 - y/20) }
	cord := func(x, y float64) (rgb, float64) { return black, ramp(3 - from(x, y)) }
	studio{subject: cord, screen: cloth(lime), quality: 92}.check(t, func(x, y float64, got color.NRGBA, _ rgb, _ float64) bool {
		if from(x, y) > 6 {
			return got.A == 0
		}
		return from(x, y) > 1.5 || got.A > 235 && levelsApart(got, black) < 25
	})
}

func TestAHardShadowGoes(t *testing.T) {
	shaded := func(x, y float64) rgb { return green.times(1 - 0.45*ramp(depth(x-45, y-10)/3)) }
	studio{subject: figure(skin), screen: shaded}.check(t, solidOrClear(10))
}

// flyingHair thins out to the right of a head.
func flyingHair(x, y float64) (rgb, float64) {
	locks := 0.6 + 0.4*math.Sin(y/1.5+x/14)*math.Sin(y/4.1)
	return rgb{45, 32, 20}, max(ramp(depth(x, y)), locks*ramp((290-x)/110)*ramp((40-math.Abs(y-75))/10)*ramp(x-160))
}

func TestFlyingHairStaysSoft(t *testing.T) {
	s := studio{subject: flyingHair, screen: even(rgb{0, 255, 0}), digital: true}
	s.check(t, func(_, _ float64, got color.NRGBA, _ rgb, coverage float64) bool {
		olive := (float64(got.G) - float64(got.R)) * coverage
		return math.Abs(float64(got.A)/255-coverage) < 0.22 && olive < 12
	})
}

func TestThePlateFollowsFoldsButNotHair(t *testing.T) {
	for name, s := range map[string]studio{
		"folds": {subject: figure(skin), screen: cloth(green)},
		"hair":  {subject: flyingHair, screen: even(rgb{0, 255, 0}), digital: true},
	} {
		plate, worst := study(t, s.shoot(t, 1)).Plate, 0.0
		eachPixel(func(x, y int) {
			if depth(float64(x), float64(y)) < -20 && (x < 55 || x > 65) {
				worst = max(worst, levelsApart(plate.Row(y)[x], s.screen(float64(x), float64(y))))
			}
		})
		if worst > 10 {
			t.Errorf("%s: the plate is %.0f levels off", name, worst)
		}
	}
}

func TestASmallJPEGGetsNoSecondOutline(t *testing.T) {
	studio{subject: figure(rgb{222, 222, 212}), screen: even(rgb{46, 130, 55}), digital: true, quality: 70}.check(t,
		func(x, y float64, got color.NRGBA, _ rgb, _ float64) bool {
			return (depth(x, y) > -3 || got.A <= 10) && (depth(x, y) < 3 || got.A >= 228)
		})
}

func TestMotionBlurHasNoHardPatch(t *testing.T) {
	wing := func(x, y float64) (rgb, float64) {
		return rgb{205, 195, 225}, 0.7 * ramp((60-math.Hypot(x-160, y-96))/40)
	}
	for _, digital := range []bool{false, true} {
		s := studio{subject: wing, screen: even(green), digital: digital}
		s.check(t, func(_, _ float64, got color.NRGBA, _ rgb, coverage float64) bool {
			return math.Abs(float64(got.A)/255-coverage) < 0.23
		})
		p := s.shoot(t, 1)
		img := cutOut(t, p, scene.ScreenKey{Shot: study(t, p)})
		for x := 1; x < plateSize.X; x++ {
			if step := int(img.NRGBAAt(x, 96).A) - int(img.NRGBAAt(x-1, 96).A); max(step, -step) > 32 {
				t.Errorf("coverage jumps by %d at column %d", step, x)
			}
		}
	}
}

func TestNoiseBarelyMovesTheMatte(t *testing.T) {
	s := studio{subject: flyingHair, screen: cloth(green)}
	first, second := s.shoot(t, 1), s.shoot(t, 2)
	key := scene.ScreenKey{Shot: study(t, first)}
	one, other := cutOut(t, first, key), cutOut(t, second, key)
	var squares float64
	eachPixel(func(x, y int) {
		squares += math.Pow(float64(one.NRGBAAt(x, y).A)-float64(other.NRGBAAt(x, y).A), 2)
	})
	if change := math.Sqrt(squares / float64(plateSize.X*plateSize.Y)); change > 2 {
		t.Errorf("the matte changes by %.1f levels", change)
	}
}

func TestKeepSpillLeavesTheCast(t *testing.T) {
	spill := func(x, y float64) float64 { return 0.2 * math.Exp(-max(depth(x, y), 0)/8) }
	p := studio{subject: figure(rgb{170, 170, 170}), screen: even(green), spill: spill}.shoot(t, 1)
	shot := study(t, p)
	const x, y = 160, 38 // five pixels inside
	removed := cutOut(t, p, scene.ScreenKey{Shot: shot}).NRGBAAt(x, y)
	kept := cutOut(t, p, scene.ScreenKey{Shot: shot, KeepSpill: 255}).NRGBAAt(x, y)
	if kept != p.Row(y)[x] || int(removed.G)-int(removed.R) > 8 {
		t.Errorf("%v becomes %v, or %v with its spill kept", p.Row(y)[x], removed, kept)
	}
}

func TestAClipsExposureMayWander(t *testing.T) {
	exposed := func(gain float64) *scene.Picture {
		return studio{subject: figure(skin), screen: even(green.times(gain))}.shoot(t, 1)
	}
	frames := []*scene.Picture{exposed(0.85), exposed(1), exposed(1.2)}
	shot, err := screen.Find(frames, screen.Options{})
	must(t, err)
	for n, frame := range frames {
		img, haze := cutOut(t, frame, scene.ScreenKey{Shot: shot}), 0
		eachPixel(func(x, y int) {
			if depth(float64(x), float64(y)) < -3 && img.NRGBAAt(x, y).A > 0 {
				haze++
			}
		})
		if haze > 0 {
			t.Errorf("frame %d: %d pixels of the screen are not clear", n, haze)
		}
	}
}

func TestTheStudyMeasuresABlotchyScreensHaze(t *testing.T) {
	pale := rgb{150, 215, 125}
	if haze := study(t, studio{subject: figure(blue), screen: even(green)}.shoot(t, 1)).Haze; haze != 0 {
		t.Errorf("a good screen has a haze of %d", haze)
	}
	blotchy := func(x, y float64) rgb {
		stain := 4 * rand.New(rand.NewPCG(uint64(x/5), uint64(y/5))).NormFloat64()
		return rgb{pale[0] + stain, pale[1] - stain/2, pale[2]}
	}
	p := studio{subject: figure(blue), screen: blotchy, quality: 90}.shoot(t, 1)
	specks := func(shot *scene.Shot) (n int) {
		img := cutOut(t, p, scene.ScreenKey{Shot: shot})
		eachPixel(func(x, y int) {
			if depth(float64(x), float64(y)) < -3 && img.NRGBAAt(x, y).A > 0 {
				n++
			}
		})
		return n
	}
	shot := study(t, p)
	unaware := *shot
	unaware.Haze = 0
	if with, without := specks(shot), specks(&unaware); 3*with >= without {
		t.Errorf("%d pixels of the screen stay, and %d if its haze is not known", with, without)
	}
}
