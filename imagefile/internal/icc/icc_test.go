package icc

import (
	"image"
	"image/color"
	"testing"

	"example.com/glview/internal/base/raster"
)

func TestGreyAndAlphaSurviveOtherPrimaries(t *testing.T) {
	_, greys := raster.New(image.Pt(256, 1))
	grey := func(v int) color.NRGBA { return color.NRGBA{R: uint8(v), G: uint8(v), B: uint8(v), A: uint8(v)} }
	for v := range greys.Pix {
		greys.Pix[v] = grey(v)
	}
	FromCodes(9, 13).ToSRGB(greys, nil)
	for v, c := range greys.Pix {
		if c != grey(v) {
			t.Errorf("%d became %v", v, c)
		}
	}
}

func TestCurves(t *testing.T) {
	for tag, want := range map[string]float64{
		"curv\x00\x00\x00\x00\x00\x00\x00\x00":                         0.25,
		"curv\x00\x00\x00\x00\x00\x00\x00\x01\x02\x00":                 0.0625,
		"curv\x00\x00\x00\x00\x00\x00\x00\x03\x00\x00\x33\x33\xff\xff": 0.1,
		"para\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x00":         0.5,
	} {
		light, _ := parseCurve([]byte(tag))
		if got := light(0.25); got < want-1e-12 || got > want+1e-12 {
			t.Errorf("%q at 0.25: got %v, want %v", tag, got, want)
		}
	}
}

func FuzzCurve(f *testing.F) {
	f.Add([]byte("curv\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\xff\xff"))
	f.Add(append([]byte("para\x00\x00\x00\x00\x00\x04\x00\x00"), make([]byte, 28)...))
	f.Fuzz(func(t *testing.T, tag []byte) {
		light, _ := parseCurve(tag)
		if light == nil {
			return
		}
		_, pixel := raster.New(image.Pt(1, 1))
		(&Space{curves: [3]curve{light, light, light}, primaries: srgbPrimaries()}).ToSRGB(pixel, nil)
		if c := pixel.Pix[0]; c.R != c.G || c.G != c.B || c.A != 0 {
			t.Errorf("clear black became %v", c)
		}
	})
}
