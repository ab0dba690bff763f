package scenedoc

import (
	"math"
	"strings"
	"testing"

	"example.com/glview/scene"
)

// pacific flies along the equator for ten hours, from 170 east to 170 west.
const pacific = "id,time,lat,lon\n1,2024-03-01T00:00:00+09:00,0,170\n1,2024-03-01T10:00:00+09:00,0,-170\n"

const world = "size: [360, 180], map: {bounds: [-180, -90, 180, 90]}"

func isAt(p scene.Placement, x, y, degrees float64) bool {
	return math.Hypot(p.At.X.Pixels()-x, p.At.Y.Pixels()-y) < 0.05 && math.Abs(math.Remainder(p.Rotate.Degrees()-degrees, 360)) < 1
}

func TestWhereTracksLand(t *testing.T) {
	enterFixtures(t)
	write(t, "pacific.csv", pacific)
	write(t, "north.csv", "t,lat,lon\n0,45,-45\n2,45,45\n")
	write(t, "diagonal.csv", "t,lat,lon\n0,0,0\n2,0.1,0.1\n")
	const plane = "{color: red, size: [2, 4], instances: "
	for _, c := range []struct {
		scene         string
		frames, frame int
		x, y, degrees float64
	}{
		{world + ", layers: [" + plane + "pacific.csv}]", 601, 150, 355, 90, 90},
		{world + ", layers: [" + plane + "pacific.csv}]", 601, 600, 10, 90, 90},
		{world + ", layers: [" + plane + "pacific.csv, speed: 7000, rotate: 0}]", 156, 155, 10, 90, 0}, // it is seen to arrive
		{world + ", layers: [" + plane + "pacific.csv, speed: 3600, from: 2}]", 361, 90, 352, 90, 90},
		{world + ", duration: 2, layers: [" + plane + "pacific.csv}]", 60, 59, 10, 90, 90},
		{world + ", layers: [" + plane + "north.csv}]", 61, 30, 180, 90 - 54.7356, 90}, // the top of its great circle
		{"size: [400, 200], map: {bounds: [160, -10, -160, 10]}, layers: [" + plane + "pacific.csv}]", 601, 300, 200, 100, 90},
		{"size: [400, 200], map: {bounds: {0: [160, -10, 200, 10], 40: [170, -10, 210, 10]}}, layers: [" + plane + "pacific.csv}]", 1201, 600, 250, 100, 90},
		{"size: [360, 360], map: {bounds: [-180, -85.0511, 180, 85.0511], projection: mercator}, layers: [" + plane + "north.csv, rotate: 0}]", 61, 0, 135, 180 - 50.499, 0},
		{"size: [200, 100], map: {bounds: [0, 0, 0.1, 0.1]}, layers: [" + plane + "diagonal.csv}]", 61, 30, 100, 50, 63.4},
		{"size: [240, 100], layers: [" + plane + "pacific.csv}]", 601, 0, 20, 50, 90}, // fitted
	} {
		s, p := playedAsWritten(t, "{"+c.scene+"}")
		if got := lowestAt(t, p, c.frame).Placements; s.Frames() != c.frames || !isAt(got[0], c.x, c.y, c.degrees) || s.Notes != nil {
			t.Errorf("%s:\nframe %d of %d has (%g, %g) at %g degrees; %q",
				c.scene, c.frame, s.Frames(), got[0].At.X.Pixels(), got[0].At.Y.Pixels(), got[0].Rotate.Degrees(), s.Notes)
		}
	}
}

func TestASymbolOnTheDateLineShowsAtBothEdges(t *testing.T) {
	enterFixtures(t)
	write(t, "pacific.csv", pacific)
	_, p := playedAsWritten(t, "{"+world+", layers: [{color: red, size: [4, 4], instances: pacific.csv, trail: 2h}]}")
	layers := layersAt(t, p, 330)
	trail, at := layers[0].Picture, layers[1].Placements
	if len(at) != 2 || !isAt(at[0], 1, 90, 0) || !isAt(at[1], 361, 90, 0) {
		t.Errorf("it is at %v", at)
	}
	if row := trail.Row(1); len(row) != 360 || row[0].A < 200 || row[359].A < 100 || row[180].A != 0 {
		t.Errorf("its trail is %v", row)
	}
}

func TestAPictureGivesTheBounds(t *testing.T) {
	enterFixtures(t)
	write(t, "p.csv", "lat,lon\n48.5,12\n")
	s, _ := playedAsWritten(t, "{layers: [{image: a.png}]}")
	w, h := float64(s.Size.X), float64(s.Size.Y)
	write(t, "a.pgw", "1\n0\n0\n-1\n10.5\n49.5\n")
	for _, c := range []struct {
		scene string
		x, y  float64
	}{
		{"layers: [{image: a.png}", 2, 1.5},
		{"layers: [{image: a.png, crop: [1, 1, 2, 1]}", 1, 0.5},
		{"size: [100, 100], layers: [{image: a.png, fit: stretch}", 200 / w, 150 / h},
		{"size: [100, 100], layers: [{image: a.png, scale: 3, at: [10, 20]}", 16, 24.5},
		{"size: [100, 100], layers: [{image: a.png, bounds: [10, 40, 20, 50], fit: stretch}", 20, 15},
		{"layers: [{layers: [{image: a.png}], opacity: 0.5}", 2, 1.5},
		{"size: [100, 100], layers: [{layers: [{layers: [{image: a.png, fit: stretch}]}], brightness: 0.7}", 200 / w, 150 / h},
		{"size: [100, 100], layers: [{layers: [{image: a.png, scale: 3, at: [10, 20]}], size: [100, 100]}", 16, 24.5},
		{"size: [100, 100], map: {bounds: [0, 0, 50, 50]}, layers: [{image: a.png}", 24, 3},
	} {
		s, p := playedAsWritten(t, "{"+c.scene+", {color: red, size: [2, 2], instances: p.csv}]}")
		layers := layersAt(t, p, 0)
		if got := layers[1].Placements[0]; !isAt(got, c.x, c.y, 0) || s.Notes != nil {
			t.Errorf("%s: the place is at %v; %q", c.scene, got.At, s.Notes)
		}
		if got := layers[0].Placements[0]; strings.Contains(c.scene, "map:") && (!isAt(got, 20, 0, 0) || got.ScaleX.Ratio() != 2) {
			t.Errorf("%s: the picture is at %+v", c.scene, got)
		}
	}
}

func TestAMapPictureThatTracksWouldMiss(t *testing.T) {
	enterFixtures(t)
	write(t, "p.csv", "lat,lon\n48.5,12\n")
	write(t, "a.pgw", "1\n0\n0\n-1\n10.5\n49.5\n")
	const picture, places, remedy = "{image: a.png}", "{color: red, size: [2, 2], instances: p.csv}", "put the tracks in this group"
	for text, want := range map[string]string{
		"layers: [{layers: [" + picture + "], scale: 2}, " + places + "]":                                remedy,
		"layers: [{layers: [{layers: [" + picture + "], size: [9, 9]}]}, {layers: [" + places + "]}]":    remedy,
		"layers: [{layers: [" + picture + "], map: {bounds: [0, 0, 50, 50]}}, " + places + "]":           remedy,
		"layers: [{layers: [{layers: [" + picture + "]}, " + places + "], scale: 2}]":                    "",
		"layers: [" + picture + ", " + places + ", {layers: [" + picture + "], scale: 2}]":               "",
		"map: {bounds: [0, 0, 50, 50], projection: mercator}, layers: [" + picture + ", " + places + "]": "write `projection: equirectangular` in `map`",
	} {
		_, err := Load([]string{"{size: [100, 100], " + text + "}"}, Options{})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestFilesShareAClockThatTextTells(t *testing.T) {
	enterFixtures(t)
	write(t, "pacific.csv", pacific)
	write(t, "later.csv", "time,lat,lon\n2024-02-29T20:00Z,0,0\n2024-02-29T21:00Z,0,10\n")
	s, p := playedAsWritten(t, "{"+world+", fps: 2, layers: [{color: red, size: [2, 2], instances: later.csv, from: 0},"+
		"{color: red, size: [2, 2], instances: pacific.csv, speed: 3600}, {from: 1, layers: [{clock: '%e %b %H:%M%%', zone: '+01:00'}]}]}")
	if got := lowestAt(t, p, 11).Placements[0]; !isAt(got, 185, 90, 0) {
		t.Errorf("the later file is at %v", got.At)
	}
	if got := s.Layers[2].Group.Layers[0].ClockText.At(4.5); got != "29 Feb 21:30%" {
		t.Errorf("the clock says %q", got)
	}
}

func TestTintsAndLabelsByColumn(t *testing.T) {
	enterFixtures(t)
	write(t, "s.csv", "MMSI,LAT,LON,VesselName,VesselType\n1,0,0,A,70\n2,0,90,B,30\n3,0,-90,,70\n")
	for keys, want := range map[string]struct{ tints, labels int }{"": {1, 2}, "tint: id, label: none": {3, 0}, "tint_by: vessel_type, label: mmsi": {2, 3}} {
		_, p := playedAsWritten(t, "{"+world+", layers: [{image: a.png, instances: s.csv, "+keys+"}]}")
		layers, tints := layersAt(t, p, 0), map[scene.Tint]bool{}
		for _, at := range layers[0].Placements {
			tints[at.Tint] = true
		}
		if len(tints) != want.tints || len(layers) != 1+2*want.labels {
			t.Errorf("%q gives %d tints and %d layers", keys, len(tints), len(layers))
		}
	}
}

func TestMapMistakes(t *testing.T) {
	enterFixtures(t)
	write(t, "pacific.csv", pacific)
	write(t, "p.csv", "x,y\n1,2\n")
	const plane = "{image: a.png, instances: pacific.csv"
	for text, want := range map[string]string{
		"map: mercator, layers: []":                                                     "map: cannot use",
		"map: {bounds: [0, 60, 10, 50]}, layers: []":                                    "with south below north",
		"map: {bounds: [-180, -90, 180, 90], projection: mercator}, layers: []":         "mercator cannot reach a pole",
		"map: {bound: [0, 0, 1, 1]}, layers: []":                                        `did you mean "bounds"`,
		"layers: [" + plane + ", at: center}]":                                          "at: longitudes and latitudes place this layer",
		"layers: [" + plane + ", speed: 0.001}]":                                        "speed: the tracks would play for over",
		"layers: [" + plane + ", tint_by: airline}]":                                    `pacific.csv:1: there is no column "airline"`,
		"layers: [" + plane + "}, {clock: '%Q'}]":                                       "clock: there is no field %Q",
		"layers: [{image: a.png, bounds: [0, 0, 9, 9], rotate: 9}, " + plane + "}]":     "put both in a group",
		"layers: [{image: a.png, instances: p.csv, trail: 9}]":                          "trail: nothing in p.csv moves",
		"layers: [{image: a.png, tint: id}]":                                            "tint: only `instances` have ids",
		"layers: [{image: a.png}, {clock: true}]":                                       "clock: no layer has `instances`",
		"layers: [{image: a.png}, " + plane + "}]":                                      "the tracks are fitted to the canvas, and not to a.png",
		"map: {bounds: [0, 0, 9, 9]}, layers: [" + plane + "}]":                         "pacific.csv: none of it is on the map",
		"map: {bounds: [0, 0, 9, 9]}, layers: [{image: a.png, instances: p.csv}]":       "p.csv: x and y are taken for pixels",
		"size: [256, 256], map: {bounds: [-180, -85, 180, 85]}, layers: [{color: red}]": "give `map` its `projection`",
	} {
		var said string
		if s, err := Load([]string{"{" + text + "}"}, Options{}); err != nil {
			said = err.Error()
		} else {
			said = strings.Join(s.Notes, "\n")
		}
		if !strings.Contains(said, want) {
			t.Errorf("%s:\n got %s\nwant %s", text, said, want)
		}
	}
}

func TestAMapIsEditedAndSaved(t *testing.T) {
	enterFixtures(t)
	write(t, "pacific.csv", pacific)
	stack, err := Open([]string{"{" + world + ", layers: [{image: a.png, instances: pacific.csv, tint: id, trail: 2h}]}", "{clock: true}"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	draft, err := stack.Draft(nil)
	if err != nil {
		t.Fatal(err)
	}
	controls := map[string]any{}
	for _, s := range draft.Layers(0)[0].Settings() {
		controls[s.Key] = s.Value
	}
	if controls["speed"] != 1800.0 || controls["trail"] != 7200.0 || controls["trail_width"] != 2.0 {
		t.Errorf("the controls are %v", controls)
	}
	out, err := draft.Export("saved.yaml")
	if err != nil {
		t.Fatal(err)
	}
	write(t, "saved.yaml", string(out.Text))
	_, p := playedAsWritten(t, "saved.yaml")
	if layers := layersAt(t, p, 150); len(layers) != 3 || !isAt(layers[1].Placements[0], 355, 90, 90) {
		t.Errorf("the saved scene has %+v:\n%s", layers, out.Text)
	}
}
