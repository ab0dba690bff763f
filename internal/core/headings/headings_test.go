package headings

import (
	"errors"
	"image"
	"image/color"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

func TestCountAndIndex(t *testing.T) {
	for step, want := range map[float64]int{1: 360, 2: 180, 22.5: 16, 0.1: 3600, 360: 1, 7: 0, 0: 0, -5: 0, 720: 0} {
		if got, err := Count(step); got != want || (err != nil) != (want == 0) {
			t.Errorf("Count(%v) = %d, %v", step, got, err)
		}
	}
	for degrees, want := range map[float64]int{0: 0, 2.4: 0, 2.5: 1, 358: 0, -5: 71, 725: 1, -359: 0} {
		if got := Index(degrees, 72); got != want {
			t.Errorf("Index(%v) = %d, want %d", degrees, got, want)
		}
	}
}

func TestACellMatchesTurningTheLayer(t *testing.T) {
	const count = 24
	picture := prepare.Build(image.Pt(18, 6), func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = color.NRGBA{R: uint8(14 * x), G: uint8(40 * y), A: uint8(255 - 9*x)}
		}
	})
	render := func(l scene.Layer, p scene.Placement) *image.NRGBA {
		p.At = scene.Pt(30, 30)
		l.Placements = []scene.Placement{p}
		img, err := scene.Render(cpuref.New(), &scene.Frame{Size: image.Pt(64, 64), Layers: []scene.Layer{l}})
		if err != nil {
			t.Fatal(err)
		}
		return img
	}
	for _, anchor := range []*scene.Point{nil, new(scene.Pt(4.5, 3)), new(scene.Pt(-3, 8))} {
		layer := scene.Layer{Picture: picture, Sheet: scene.Sheet{Cell: image.Pt(9, 6)}, Anchor: anchor}
		sheet, err := LayOut(&layer, count)
		if err != nil {
			t.Fatal(err)
		}
		if cells := sheet.Grid.Count(sheet.Group.Size); cells != 2*count {
			t.Fatalf("the sheet has %d cells", cells)
		}
		for n := range uint32(2 * count) {
			want := render(layer, scene.Placement{Cell: n / count, Rotate: Angle(int(n%count), count)})
			got := render(scene.Layer{Group: sheet.Group, Sheet: sheet.Grid, Anchor: &sheet.Anchor}, scene.Placement{Cell: n})
			if d := compare.Pictures(want, got); d != nil {
				t.Fatalf("anchor %v, cell %d: %v", anchor, n, d)
			}
		}
	}
}

func TestAHugeSheetIsRefused(t *testing.T) {
	if _, err := LayOut(&scene.Layer{Size: image.Pt(1000, 1000)}, 360); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got error %v", err)
	}
}
