package geo

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
)

func near(a, b Box, within float64) bool {
	return max(math.Abs(a.West-b.West), math.Abs(a.South-b.South), math.Abs(a.East-b.East), math.Abs(a.North-b.North)) <= within
}

func TestMercator(t *testing.T) {
	for lat := -85.0; lat <= 85; lat += 2.5 {
		y, want := Mercator.Y(lat), math.Asinh(math.Tan(lat/degreesPerRadian))*degreesPerRadian
		if math.Abs(y-want) > 1e-9 || math.Abs(Mercator.Latitude(y)-lat) > 1e-9 {
			t.Errorf("%g is at %g, not %g, and comes back as %g", lat, y, want, Mercator.Latitude(y))
		}
	}
}

func TestArcsAreGreatCircles(t *testing.T) {
	for _, c := range []struct {
		a, b Place
		km   float64
	}{
		{Place{139.78, 35.55}, Place{-122.38, 37.62}, 8296}, // across the date line
		{Place{0, 80}, Place{180, 80}, 2226},                // over the pole
		{Place{-0.45, 51.47}, Place{-73.78, 40.64}, 5546},
	} {
		whole, count, last := Distance(c.a, c.b), 0, 0.0
		Arc(c.a, c.b, func(at Place, share float64) {
			if math.Abs(Distance(c.a, at)-share*whole) > 1 || math.Abs(Distance(at, c.b)-(1-share)*whole) > 1 || share <= last {
				t.Errorf("%v is not %g of the way from %v to %v", at, share, c.a, c.b)
			}
			count, last = count+1, share
		})
		if math.Abs(whole/1000-c.km) > 5 || count < 16 || count > 500 {
			t.Errorf("%v to %v is %g m, in %d points", c.a, c.b, whole, count)
		}
	}
}

func TestExtentTakesTheNarrowWayRound(t *testing.T) {
	var e Extent
	e.Add(170, 10)
	e.Add(-170, 20)
	if got := e.Bounds(); got != (Box{170, 10, 190, 20}) {
		t.Errorf("the bounds are %v", got)
	}
	if got := e.Fit(image.Pt(100, 100)); !near(got, Box{168, 3, 192, 27}, 1e-9) {
		t.Errorf("the fit is %v", got)
	}
	if !e.Misses(Box{-10, 0, 10, 30}) || e.Misses(Box{185, 0, 195, 30}) {
		t.Error("it is wrong about which boxes it misses")
	}
}

func TestWorldFiles(t *testing.T) {
	size := image.Pt(720, 360)
	for _, c := range []struct {
		text, prj  string
		projection Projection
		want       Box
	}{
		{"0.5\r\n0\r\n0\r\n-0.5\r\n-179.75\r\n89.75\r\n", `GEOGCS["WGS 84"]`, Equirectangular, Box{-180, -90, 180, 90}},
		{"0,01 0 0 -0,01 5,005 53,995", "", Equirectangular, Box{5, 50.4, 12.2, 54}},
		{"55659.745397 0 0 -111319.490793 -20009678.470 19981848.597", "", Mercator, Box{-180, -180, 180, 180}},
		{"0.1 0 0 -0.1 0.05 35.95", `PROJCS["WGS 84 / Pseudo-Mercator"]`, Mercator, Box{0, 0, 72 / MetresPerDegree, 36 / MetresPerDegree}},
	} {
		w, err := ReadWorld(c.text, c.prj, size)
		if got := w.Box(image.Rectangle{Max: size}); err != nil || w.Projection != c.projection || !near(got, c.want, 1e-6) {
			t.Errorf("%q: got %v in %v, %v", c.text, got, w.Projection, err)
		}
	}
	for text, want := range map[string]string{
		"1 0 0 -1 0": "5 values", "1 0 0 -1 0 x": "value 6", "1 0.1 0.1 -1 0 0": "turned", "30 0 0 -30 500000 5e6": "not Web Mercator",
	} {
		if _, err := ReadWorld(text, `PROJCS["UTM zone 33N",PROJECTION["Transverse_Mercator"]]`, size); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
	if names := WorldFileNames("a/map.jpeg"); !slices.Contains(names, "a/map.jgw") || !slices.Contains(names, "a/map.WLD") {
		t.Errorf("the names are %q", names)
	}
}
