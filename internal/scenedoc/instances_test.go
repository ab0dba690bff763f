package scenedoc

import (
	"slices"
	"testing"

	"example.com/glview/scene"
)

func TestWaypoints(t *testing.T) {
	enterFixtures(t)
	write(t, "t.csv", "ID;t (ms);x;y;Heading;opacity\n10;2000;5;5;;\n9;2000;8;0;10°;\n9;0;0;0;350;60%\n10;3000;5;9;;\n9;3000;8;0;;\n")
	at := func(x, y, degrees float64, fade scene.Fade) scene.Placement {
		return scene.Placement{At: scene.Pt(x, y), Rotate: scene.Deg(degrees), Fade: fade}
	}
	const half, fainter = 255 - 128, 255 - 77 // 0.5, and 0.5×0.6 rounded once
	for keys, frames := range map[string][][]scene.Placement{
		"": {
			{at(0, 0, 350, fainter)},
			{at(4, 0, 0, fainter)}, // 350 to 10 passes through 0, not 180
			{at(8, 0, 10, fainter), at(5, 5, 0, half)},
			{at(8, 0, 10, fainter), at(5, 9, 0, half)},
			nil,
		},
		"rotate: path": {
			{at(0, 0, 90, fainter)},
			{at(4, 0, 90, fainter)},
			{at(8, 0, 90, fainter), at(5, 5, 180, half)},
			{at(8, 0, 90, fainter), at(5, 9, 180, half)},
		},
	} {
		_, p := played(t, "{fps: 1, duration: 5, layers: [{image: a.png, opacity: 0.5, instances: t.csv, "+keys+"}]}")
		for n, want := range slices.Backward(frames) {
			if l := lowestAt(t, p, n); l.Fade != 0 || !slices.Equal(l.Placements, want) {
				t.Errorf("%q, frame %d:\n got %v\nwant %v", keys, n, l.Placements, want)
			}
		}
	}
}

func TestLabelsAreUprightAndShared(t *testing.T) {
	enterFixtures(t)
	write(t, "t.csv", "x,y,angle,label\n1.3,2,30,Рейс\n4,5.7,60,\n7.5,8,90,Рейс\n")
	_, p := played(t, "{layers: [{image: a.png, instances: t.csv}, {color: red}]}")
	layers := layersAt(t, p, 0)
	var owners []int
	for i := range layers {
		owners = append(owners, p.SceneLayer(i))
	}
	if !slices.Equal(owners, []int{0, 0, 0, 1}) || len(layers[2].Placements) != 2 {
		t.Fatalf("layers belong to %v: %+v", owners, layers)
	}
	for _, at := range layers[2].Placements {
		if at.Rotate != 0 || at.Fade != 0 || at.At.X%scene.Pixel != 0 || at.At.Y%scene.Pixel != 0 {
			t.Errorf("a label is at %+v", at)
		}
	}
}
