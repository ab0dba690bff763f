package compare_test

import (
	"image"
	"image/color"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
)

func grey(width, height int) *image.NRGBA {
	img, grid := raster.New(image.Pt(width, height))
	raster.Fill(grid.Pix, color.NRGBA{R: 100, G: 100, B: 100, A: 255})
	return img
}

func changed(img *image.NRGBA, c color.NRGBA, at ...image.Point) *image.NRGBA {
	for _, p := range at {
		img.SetNRGBA(p.X, p.Y, c)
	}
	return img
}

func TestPicturesDescribesTheDifference(t *testing.T) {
	oneBit := color.NRGBA{R: 100, G: 100, B: 101, A: 255}
	for name, c := range map[string]struct {
		got  *image.NRGBA
		want string
	}{
		"one bit": {
			changed(grey(4, 3), oneBit, image.Pt(3, 2)),
			"1 pixel differs, at (3, 2): want rgba(100, 100, 100, 255), got rgba(100, 100, 101, 255)",
		},
		"reading order": {
			changed(grey(4, 3), oneBit, image.Pt(0, 2), image.Pt(2, 1)),
			"2 pixels differ, first at (2, 1): want rgba(100, 100, 100, 255), got rgba(100, 100, 101, 255)",
		},
		"another size": {
			grey(3, 4),
			"6 pixels differ, first at (3, 0): want rgba(100, 100, 100, 255), got rgba(0, 0, 0, 0)",
		},
	} {
		if d := compare.Pictures(grey(4, 3), c.got); d == nil || d.String() != c.want {
			t.Errorf("%s: got %v, want %s", name, d, c.want)
		}
	}
}

func TestPicturesMeasuresTheError(t *testing.T) {
	got := changed(grey(4, 3), color.NRGBA{R: 101, G: 93, B: 100, A: 255}, image.Pt(1, 1))
	got = changed(got, color.NRGBA{R: 100, G: 100, B: 100, A: 253}, image.Pt(2, 2))
	if d := compare.Pictures(grey(4, 3), got); d.MaxError != 7 || d.TotalError != 9 {
		t.Errorf("got %+v", *d)
	}
}

func TestPicturesLooksOnlyInsideTheBounds(t *testing.T) {
	framed := changed(grey(6, 5), color.NRGBA{}, image.Pt(0, 1), image.Pt(5, 2))
	inner, _ := framed.SubImage(image.Rect(1, 1, 5, 4)).(*image.NRGBA)
	if d := compare.Pictures(grey(4, 3), inner); d != nil {
		t.Error(d)
	}
}

func TestHighlightMakesOneBitPlain(t *testing.T) {
	spot := image.Pt(5, 4)
	halo := image.Rect(3, 2, 8, 7)
	img := compare.Highlight(grey(12, 9), changed(grey(12, 9), color.NRGBA{R: 100, G: 100, B: 100, A: 254}, spot))
	for y := range 9 {
		for x := range 12 {
			want := color.NRGBA{R: 25, G: 25, B: 25, A: 255}
			switch p := image.Pt(x, y); {
			case p == spot:
				want = color.NRGBA{R: 255, A: 255}
			case p.In(halo):
				want.B = 255
			}
			if got := img.NRGBAAt(x, y); got != want {
				t.Errorf("(%d, %d) is %v, want %v", x, y, got, want)
			}
		}
	}
}
