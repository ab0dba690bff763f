//go:build cgo

package backend

import (
	"image"
	"image/color"
	"math"
	"testing"

	"example.com/glview/scene"
)

// These tests hold pixels worked out on paper, so they check the reference too.

type rgba = color.NRGBA

func px(r, g, b, a uint8) rgba { return rgba{R: r, G: g, B: b, A: a} }

var (
	white, black = px(255, 255, 255, 255), px(0, 0, 0, 255)
	magenta      = px(255, 0, 255, 255)
)

func grey(v uint8) rgba { return px(v, v, v, 255) }

// grid makes a picture of the given width.
func grid(width int, pixels ...rgba) *scene.Picture {
	img := image.NewNRGBA(image.Rect(0, 0, width, len(pixels)/width))
	for i, c := range pixels {
		img.SetNRGBA(i%width, i/width, c)
	}
	return scene.Adopt(img)
}

func row(pixels ...rgba) *scene.Picture { return grid(len(pixels), pixels...) }

type drawFunc func(size image.Point, background rgba, layers ...scene.Layer) *image.NRGBA

func onEveryBackend(t *testing.T, test func(*testing.T, drawFunc)) {
	t.Helper()
	for _, name := range append(Tested(), "ref") {
		t.Run(name, func(t *testing.T) {
			b, err := Open(Options{Name: name})
			if err != nil {
				t.Fatal(err)
			}
			defer b.Close()
			test(t, func(size image.Point, background rgba, layers ...scene.Layer) *image.NRGBA {
				img, err := scene.Render(b, &scene.Frame{Size: size, Background: background, Layers: layers})
				if err != nil {
					t.Fatal(err)
				}
				return img
			})
		})
	}
}

func TestPixelsWorkedOutOnPaper(t *testing.T) {
	premultiplied := image.NewRGBA(image.Rect(0, 0, 1, 1))
	premultiplied.SetRGBA(0, 0, color.RGBA{128, 0, 0, 128})
	halfRed, faint := px(255, 0, 0, 128), px(200, 100, 50, 2)
	cases := []struct {
		name   string
		canvas rgba
		layer  scene.Layer
		want   []rgba
	}{
		{"half yellow over white", white, scene.Layer{Picture: row(px(255, 255, 0, 128))}, []rgba{px(255, 255, 127, 255)}},
		{"alpha 0 and 255", grey(9), scene.Layer{Picture: row(px(1, 2, 3, 0), px(1, 2, 3, 255))}, []rgba{grey(9), px(1, 2, 3, 255)}},
		{"RGBA over black", black, scene.Layer{Picture: scene.NewPicture(premultiplied)}, []rgba{px(128, 0, 0, 255)}},
		{"NRGBA over black", black, scene.Layer{Picture: row(halfRed)}, []rgba{px(128, 0, 0, 255)}},
		{"RGBA over nothing", rgba{}, scene.Layer{Picture: scene.NewPicture(premultiplied)}, []rgba{halfRed}},
		{"alone, unchanged", rgba{}, scene.Layer{Picture: row(halfRed, faint)}, []rgba{halfRed, faint}},
		// A = 255*128 + 128*127 = 48896; red 255*255*128/A = 170.2; blue 255*128*127/A = 84.8.
		{"half over half", px(0, 0, 255, 128), scene.Layer{Picture: row(halfRed)}, []rgba{px(170, 0, 85, 192)}},
		// mul(mul(200, 100), 128) = mul(78, 128) = 39.
		{"alpha, mask, opacity", black, scene.Layer{Picture: row(px(255, 255, 255, 200)), Mask: row(grey(100)), Fade: scene.Opacity(0.5)}, []rgba{grey(39)}},
		{"a mask's alpha wins", black, scene.Layer{Picture: row(white, white), Mask: row(px(0, 0, 0, 60), black)}, []rgba{grey(60), white}},
		// (10-200)*77 >> 8 = -58, and (255-200)*255 >> 8 = 54.
		{"mix256", grey(200), scene.Layer{Picture: row(px(10, 10, 10, 77), white), Blend: scene.Mix256}, []rgba{grey(142), grey(254)}},
		{"pane", black, scene.Layer{Color: white, Fade: scene.Opacity(0.3)}, []rgba{grey(77), grey(77)}},
		{
			"key keeps clear pixels clear", rgba{},
			scene.Layer{Picture: row(magenta, px(9, 9, 9, 0), px(254, 0, 255, 255)), Key: &scene.Key{Color: magenta}},
			[]rgba{{}, {}, px(254, 0, 255, 255)},
		},
		{
			"tolerance", white,
			scene.Layer{Picture: row(px(3, 0, 3, 255), px(0, 4, 0, 255)), Key: &scene.Key{Tolerance: 3}},
			[]rgba{white, px(0, 4, 0, 255)},
		},
		{
			"AND and OR", grey(0x7f),
			scene.Layer{Picture: row(black, grey(0xc8), grey(0x80)), AndMask: row(white, black, white)},
			[]rgba{grey(0x7f), grey(0xc8), white},
		},
		{"a figure alone", rgba{}, scene.Layer{Picture: row(black, black), AndMask: row(white, black)}, []rgba{{}, black}},
		{
			"a cursor inverts", grey(0x70),
			scene.Layer{Picture: row(black, white, white), AndMask: row(white, white, black), Blend: scene.Xor},
			[]rgba{grey(0x70), grey(0x8f), white},
		},
		{
			"a cursor alone", rgba{},
			scene.Layer{Picture: row(black, black, white), AndMask: row(white, black, black), Blend: scene.Xor},
			[]rgba{{}, black, white},
		},
		{
			"off the top left, and at 3", black,
			scene.Layer{Picture: grid(2, grey(1), grey(2), grey(3), grey(4)), Placements: append(scene.At(-1, -1), scene.At(3, 0)...)},
			[]rgba{grey(4), black, black, grey(1), grey(2)},
		},
	}
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		for _, c := range cases {
			img := draw(image.Pt(len(c.want), 1), c.canvas, c.layer)
			for x, want := range c.want {
				if got := img.NRGBAAt(x, 0); got != want {
					t.Errorf("%s: pixel %d is %v, want %v", c.name, x, got, want)
				}
			}
		}
	})
}

func TestFogFollowsItsCurve(t *testing.T) {
	size, corner, between := image.Pt(300, 70), &scene.Point{}, scene.Pt(100.3, 20.7)
	farthest := math.Hypot(150, 70)
	cases := []struct {
		fog   scene.Fog
		curve func(r float64) float64
	}{
		{scene.Fog{Density: 0.01, Origin: corner}, func(r float64) float64 { return 1 - math.Exp(-0.01*r) }},
		{scene.Fog{Density: 0.4, Origin: &between}, func(r float64) float64 { return 1 - math.Exp(-0.4*r) }},
		{scene.Fog{Falloff: scene.Exp2, Density: 0.01, Origin: corner}, func(r float64) float64 { return 1 - math.Exp(-r*r/1e4) }},
		{scene.Fog{Falloff: scene.Ramp, Start: 90, End: 100, Origin: &between}, func(r float64) float64 { return min(max((r-90)/10, 0), 1) }},
		{scene.Fog{Falloff: scene.Ramp}, func(r float64) float64 { return r / farthest }},
		{scene.Fog{}, func(r float64) float64 { return 1 - math.Pow(0.05, r/farthest) }},
		{scene.Fog{Falloff: scene.Exp2}, func(r float64) float64 { return 1 - math.Pow(0.05, r*r/farthest/farthest) }},
	}
	onEveryBackend(t, func(t *testing.T, draw drawFunc) {
		for i, c := range cases {
			img := draw(size, white, scene.Layer{Fog: &c.fog, Color: black})
			ox, oy := 150.0, 70.0
			if o := c.fog.Origin; o != nil {
				ox, oy = o.X.Pixels(), o.Y.Pixels()
			}
			for p := range size.X * size.Y {
				x, y := p%size.X, p/size.X
				want := 255 * (1 - c.curve(math.Hypot(float64(x)-ox, float64(y)-oy)))
				if got := img.NRGBAAt(x, y).R; math.Abs(float64(got)-want) >= 0.6 {
					t.Fatalf("fog %d: (%d, %d) is %d, want %.2f", i, x, y, got, want)
				}
			}
		}
		// At density*r of 0.5 and 2.
		for falloff, want := range map[scene.Falloff][2]uint8{scene.Exp: {155, 35}, scene.Exp2: {199, 5}} {
			byDistance := draw(size, white, scene.Layer{Fog: &scene.Fog{Falloff: falloff, Density: 0.01, Origin: corner}, Color: black})
			byDepth := draw(image.Pt(2, 1), white,
				scene.Layer{Fog: &scene.Fog{Falloff: falloff, Density: 2.5, Depth: row(grey(204), grey(51)), Invert: true}, Color: black})
			for _, got := range [][2]uint8{{byDistance.NRGBAAt(30, 40).R, byDistance.NRGBAAt(200, 0).R}, {byDepth.Pix[0], byDepth.Pix[4]}} {
				if got != want {
					t.Errorf("falloff %d gives %v, want %v", falloff, got, want)
				}
			}
		}
	})
}

func TestAutoTakesNoSoftwareRenderer(t *testing.T) {
	for _, work := range []int64{0, GPUWork} {
		b, err := Open(Options{Work: work})
		if err != nil {
			t.Fatal(err)
		}
		if b.Software || b.Reason == "" || work == 0 && b.Name != "cpu" {
			t.Errorf("for work %d, auto took %s on %s because %q", work, b.Name, b.Device, b.Reason)
		}
		b.Close()
	}
}
