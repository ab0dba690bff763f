package stroke

import (
	"image"
	"image/color"
	"math"
	"testing"
)

var red, canvas = color.NRGBA{255, 0, 0, 255}, image.Rect(0, 0, 100, 100)

func drawn(t *testing.T, width float64, lines ...[]Vertex) *image.NRGBA {
	t.Helper()
	pens := make([]Pen, 1)
	pens[0].Begin(canvas, width)
	for _, line := range lines {
		pens[0].Line(red)
		for i := 1; i < len(line); i++ {
			pens[0].Segment(line[i-1], line[i])
		}
	}
	img, corner, err := new(Painter).Draw(pens)
	if err != nil || img == nil {
		t.Fatal("nothing is drawn: ", err)
	}
	img.Rect = img.Rect.Add(corner)
	return img
}

func TestCoverageIsByDistanceAndJointsDoNotShow(t *testing.T) {
	for degrees := 0.0; degrees < 360; degrees += 7.5 {
		dy, dx := math.Sincos(degrees * math.Pi / 180)
		a, b := Vertex{50.3, 49.6, 0.2}, Vertex{50.3 + 45*dx, 49.6 + 45*dy, 0.8}
		var jointed []Vertex
		for i := range 31 {
			jointed = append(jointed, a.Towards(b, float64(i)/30))
		}
		whole, parts := drawn(t, 3, []Vertex{a, b}), drawn(t, 3, jointed)
		for i := range 100 * 100 {
			x, y := float64(i%100)+0.5, float64(i/100)+0.5
			nearest := a.Towards(b, min(max(((x-a.X)*dx+(y-a.Y)*dy)/45, 0), 1))
			want := 255 * nearest.Opacity * min(max(2-math.Hypot(x-nearest.X, y-nearest.Y), 0), 1)
			one, many := float64(whole.NRGBAAt(i%100, i/100).A), float64(parts.NRGBAAt(i%100, i/100).A)
			if math.Abs(one-want) > 0.6 || math.Abs(many-want) > 4 { // a round end is a pixel's fade ahead
				t.Fatalf("at %g degrees, (%g, %g) is %g, or %g in parts, and not %.1f", degrees, x, y, one, many, want)
			}
		}
	}
}

func TestLinesFromFarAwayCrossEachOther(t *testing.T) {
	img := drawn(t, 1, []Vertex{{-1e9, 10.5, 0.5}, {1e9, 10.5, 0.5}}, []Vertex{{20.5, 1e9, 0.5}, {20.5, -1e9, 0.5}})
	if alone, both, beside := img.NRGBAAt(5, 10).A, img.NRGBAAt(20, 10).A, img.NRGBAAt(5, 11).A; alone != 128 || both != 192 || beside != 0 {
		t.Errorf("alpha is %d on a line, %d on both and %d beside one", alone, both, beside)
	}
}
