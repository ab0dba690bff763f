package scenedoc

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

var (
	green = color.NRGBA{R: 30, G: 170, B: 70, A: 255}
	skin  = color.NRGBA{R: 220, G: 160, B: 130, A: 255}
)

// patched is 96×64 of one colour, with a patch of another.
func patched(ground, patch color.Color, at image.Rectangle) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 96, 64))
	draw.Draw(img, img.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(img, at, image.NewUniform(patch), image.Point{}, draw.Src)
	return img
}

func studio(screen color.NRGBA) *image.NRGBA {
	return patched(screen, skin, image.Rect(36, 20, 60, 64))
}

func mustLoad(t *testing.T, inputs ...string) *timeline.Scene {
	t.Helper()
	s, err := Load(inputs, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t *testing.T, s *timeline.Scene) *timeline.Player {
	p := s.Play()
	t.Cleanup(p.Close)
	return p
}

func frameAt(t *testing.T, p *timeline.Player, n int) *scene.Frame {
	t.Helper()
	f, err := p.Frame(n)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func drawn(t *testing.T, f *scene.Frame) *image.NRGBA {
	t.Helper()
	img, err := scene.Render(cpuref.New(), f)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestAScreenIsKeyedAfterCropping(t *testing.T) {
	enterFixtures(t)
	write(t, "shot.png", encode(t, studio(green)))
	write(t, "plate.png", encode(t, patched(green, green, image.Rectangle{})))
	write(t, "legs.png", encode(t, patched(color.Black, color.White, image.Rect(0, 50, 96, 64))))
	write(t, "solid.png", encode(t, patched(color.Transparent, color.Black, image.Rect(8, 0, 96, 64))))
	for keys, want := range map[string][4]uint8{ // alpha of the screen and the subject, above and below
		"":                                     {0, 255, 0, 255},
		"screen: '#20b040'":                    {0, 255, 0, 255},
		"plate: plate.png":                     {0, 255, 0, 255},
		"garbage: legs.png":                    {0, 255, 0, 0},
		"holdout: legs.png":                    {0, 255, 255, 255},
		"shrink: 16":                           {0, 0, 0, 0},
		"holdout: solid.png, plate: plate.png": {255, 255, 255, 255},
	} {
		img := drawn(t, frameOf(t, Options{}, "{image: shot.png, crop: [16, 8, 64, 56], key: Screen, "+keys+"}"))
		if got := [4]uint8{img.NRGBAAt(4, 26).A, img.NRGBAAt(32, 26).A, img.NRGBAAt(4, 50).A, img.NRGBAAt(32, 50).A}; got != want {
			t.Errorf("%q: alphas are %v, want %v", keys, got, want)
		}
	}
	if frameOf(t, Options{Key: "screen"}, "shot.png").Layers[0].Screen == nil {
		t.Error("the option keys no screen")
	}
}

func TestAScreensSettingsTakeKeyframes(t *testing.T) {
	enterFixtures(t)
	write(t, "shot.png", encode(t, studio(green)))
	p := play(t, mustLoad(t, "{image: shot.png, key: screen, clip_black: {0: 0, 1: 0.2}, clip_white: {0: 1, 1: 0.8}, shrink: {0: 0, 1: 3}, spill: {0: 1, 1: 0}}"))
	first := *frameAt(t, p, 0).Layers[0].Screen
	last := *frameAt(t, p, 30).Layers[0].Screen
	if first != (scene.ScreenKey{Shot: last.Shot}) || last != (scene.ScreenKey{Shot: first.Shot, ClipBlack: 51, ClipWhite: 51, Shrink: 3, KeepSpill: 255}) {
		t.Errorf("the key goes from %v to %v", first, last)
	}
}

func TestScreenMistakesAreNamed(t *testing.T) {
	enterFixtures(t)
	write(t, "shot.png", encode(t, studio(green)))
	write(t, "wall.png", encode(t, studio(red)))
	for keys, want := range map[string]string{
		"wall.png\n  key: screen":                                   "s.yaml:3: key: no green or blue screen was found in wall.png; if there is one, crop to it or give its colour, as in `screen:",
		"shot.png\n  key: screen\n  screen: red":                    "s.yaml:4: screen: shot.png: ",
		"shot.png\n  key: red\n  spill: 0":                          "s.yaml:4: spill: this key does nothing without `key: screen`",
		"shot.png\n  key: screen\n  tolerance: 9":                   "s.yaml:4: tolerance: this key does nothing with `key: screen`",
		"shot.png\n  key: screen\n  clip_white: 0\n  clip_black: 1": "s.yaml:4: clip_white: 0 is below",
		"shot.png\n  trim: [0, 1]":                                  "s.yaml:3: trim: shot.png is not a video",
	} {
		write(t, "s.yaml", "layers:\n- image: "+keys)
		if _, err := Load([]string{"s.yaml"}, Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v", keys, err)
		}
	}
}

func TestNumberedFilesShareOneStudy(t *testing.T) {
	enterFixtures(t)
	for i := range 8 {
		write(t, fmt.Sprintf("f%d.png", i), encode(t, patched(green, skin, image.Rect(8*i, 20, 8*i+24, 64))))
	}
	s := mustLoad(t, "{image: f%d.png, key: screen}")
	p := play(t, s)
	for n := range 8 {
		f := frameAt(t, p, n)
		if img := drawn(t, f); f.Layers[0].Screen.Shot != s.Layers[0].Shot || img.NRGBAAt(8*n+12, 40) != skin || img.NRGBAAt(48, 4).A != 0 {
			t.Errorf("frame %d is keyed wrongly", n)
		}
	}
}
