//go:build cgo

package baseline_test

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/baseline"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// meanError returns by how many levels a channel is off, on average. A frame
// that the baseline refuses counts as 0.
func meanError(t *testing.T, f *scene.Frame) float64 {
	t.Helper()
	r, err := baseline.New(1)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	got, err := scene.Render(r, f)
	if errors.Is(err, baseline.ErrUnsupported) {
		return 0
	} else if err != nil {
		t.Fatal(err)
	}
	want, _ := scene.Render(cpuref.New(), f)
	sum := 0
	for i, v := range want.Pix {
		sum += int(max(v, got.Pix[i]) - min(v, got.Pix[i]))
	}
	return float64(sum) / float64(len(want.Pix))
}

func TestEffectsAreCloseToTheReferenceAndNotEqual(t *testing.T) {
	total := 0.0
	for _, c := range conformance.Suite(true) {
		if !strings.HasPrefix(c.Name, "effect/") {
			continue
		}
		most := 1.0
		switch {
		case strings.Contains(c.Name, "nearest/enlarged"):
			most = 7 // at a scale of 2.5, one row in five lies between two texels
		case strings.Contains(c.Name, "linear/"), strings.Contains(c.Name, "turned"), strings.Contains(c.Name, "stretched"):
			most = 3 // edges are not smoothed, and shrinking aliases
		}
		off := meanError(t, slices.Collect(c.Steps())[0].Frame)
		if total += off; off > most {
			t.Errorf("%s is %.2f levels off", c.Name, off)
		}
	}
	if total == 0 {
		t.Error("every pixel is exact")
	}
}

func TestSheetsVideoAndScreensAreClose(t *testing.T) {
	size, green := image.Pt(64, 32), color.NRGBA{R: 20, G: 180, B: 60, A: 255}
	paint := func(at func(x, y int) color.NRGBA) *scene.Picture {
		return prepare.Build(size, func(dst []color.NRGBA, y int) {
			for x := range dst {
				dst[x] = at(x, y)
			}
		})
	}
	subject := paint(func(x, y int) color.NRGBA {
		return []color.NRGBA{green, {R: uint8(120 + x), G: uint8(2 * y), B: 90, A: 255}}[x/32]
	})
	shot := &scene.Shot{Left: [3]int8{-1, 1, 0}, Right: [3]int8{0, 1, -1}, Spill: [3]int8{0, 1, 0}, Noise: 20}
	shot.Plate = paint(func(int, int) color.NRGBA { return color.NRGBA{R: green.R, G: green.G, B: green.B, A: 128} })
	plane := func(length, first int) (levels []uint8) {
		for i := range length {
			levels = append(levels, uint8(first+i%32*3))
		}
		return levels
	}
	video, err := scene.AdoptYUV(&scene.YUV{
		Size: size, Y: plane(64*32, 60), Cb: plane(32*16, 70), Cr: plane(32*16, 100), Format: scene.YUVFormat{HalfX: true, HalfY: true},
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, layer := range map[string]scene.Layer{
		"screen": {Picture: subject, Screen: &scene.ScreenKey{Shot: shot}},
		"video":  {Picture: video.Crop(image.Rect(6, 2, 60, 30))},
		"sheet": {
			Picture: subject, Sheet: scene.Sheet{Cell: image.Pt(18, 12), Margin: 1, Spacing: 2}, Anchor: new(scene.Pt(4, 2)),
			Placements: []scene.Placement{{At: scene.Pt(9, 5), Cell: 4}, {At: scene.Pt(40, 9), Cell: 1, Rotate: scene.Deg(90), Fade: 80}},
		},
	} {
		if off := meanError(t, &scene.Frame{Size: size, Background: scene.PaleGrey, Layers: []scene.Layer{layer}}); off > 1.5 {
			t.Errorf("%s is %.2f levels off", name, off)
		}
	}
}
