package scenedoc

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// onStage returns a scene of some layers, on a canvas of 40×20.
func onStage(layers string) string { return "{size: [40, 20], fps: 10, layers: [" + layers + "]}" }

func pictureAt(t *testing.T, layers string, frame int) *image.NRGBA {
	t.Helper()
	return drawn(t, frameAt(t, play(t, mustLoad(t, onStage(layers))), frame))
}

// checkAlike compares every frame of each pair of lists of layers.
func checkAlike(t *testing.T, pairs [][2]string) {
	t.Helper()
	for _, pair := range pairs {
		got, want := mustLoad(t, onStage(pair[0])), mustLoad(t, onStage(pair[1]))
		if got.Frames() != want.Frames() {
			t.Errorf("%s has %d frames, want %d", pair[0], got.Frames(), want.Frames())
			continue
		}
		a, b := play(t, got), play(t, want)
		for n := range got.Frames() {
			if !slices.Equal(drawn(t, frameAt(t, a, n)).Pix, drawn(t, frameAt(t, b, n)).Pix) {
				t.Errorf("in frame %d, %s differs from %s", n, pair[0], pair[1])
				break
			}
		}
	}
}

// covered returns the box round the pixels that are not clear.
func covered(img *image.NRGBA) (box image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.NRGBAAt(x, y).A > 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func checkCovered(t *testing.T, boxes map[string]image.Rectangle) {
	t.Helper()
	for layers, want := range boxes {
		if got := covered(pictureAt(t, layers, 0)); got != want {
			t.Errorf("%s covers %v, want %v", layers, got, want)
		}
	}
}

func checkRefused(t *testing.T, messages map[string]string) {
	t.Helper()
	for layers, want := range messages {
		if _, err := Load([]string{onStage(layers)}, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", layers, err, want)
		}
	}
}

func TestGroupingMovesNothing(t *testing.T) {
	enterFixtures(t)
	var pairs [][2]string
	for _, layers := range []string{
		"{image: a.png}, {color: red, size: [3, 3], at: bottom-right}",
		"{image: big.png, fit: cover}, {fog: exp2}",
		"{color: red}, {image: a.png, at: {0: [-9, 0], 0.3: [50%, 50%]}}",
	} {
		pairs = append(pairs, [2]string{"{layers: [{layers: [" + layers + "]}]}", layers})
	}
	checkAlike(t, pairs)
}

func TestTheSizeOfAGroup(t *testing.T) {
	enterFixtures(t)
	const dot = "color: red, size: [2, 2]"
	checkAlike(t, [][2]string{
		{"{layers: [{image: a.png}, {" + dot + ", at: bottom-right}], at: bottom-right}", "{image: a.png, at: [35, 17]}, {" + dot + ", at: [38, 18]}"},
		{"{layers: [{image: big.png}], width: 50%, at: right, radius: 3, shadow: true}", "{image: big.png, width: 50%, at: right, radius: 3, shadow: true}"},
		{"{layers: [{image: a.png}, {image: a.png, at: [5, 0]}], at: top-right}", "{image: a.png, at: [30, 0]}, {image: a.png, at: [35, 0]}"},
		{"{layers: [{" + dot + ", at: center}], at: [1, 1]}", "{" + dot + ", at: [20, 10]}"},
		{"{layers: [{" + dot + ", at: center}], size: [6, 4], background: blue}", "{color: blue, size: [6, 4]}, {" + dot + ", at: [2, 1]}"},
		{"{layers: [{image: big.png}], size: [5, 3]}", "{image: a.png}"},
	})
}

func TestWhatOverflowsAGroupIsDrawn(t *testing.T) {
	enterFixtures(t)
	write(t, "far.csv", "x,y\n-300,-200\n300,200\n")
	write(t, "route.csv", "t,x,y\n0,-90,0\n0.2,-100,4\n")
	checkAlike(t, [][2]string{
		{"{layers: [{image: a.png, instances: far.csv}], at: [-290, -190]}", "{image: a.png, at: [10, 10]}"},
		{"{layers: [{image: a.png, instances: far.csv}], at: [310, 210]}", "{image: a.png, at: [10, 10]}"},
		{"{layers: [{layers: [{image: a.png, instances: route.csv}]}], at: [110, 0]}", "{image: a.png, at: {0: [20, 0], 0.2: [10, 4]}}"},
		{"{layers: [{image: a.png}, {color: red, at: {0: [-45, 0], 0.1: [-41, 1]}, size: [40, 2]}], at: [9, 0]}",
			"{image: a.png, at: [9, 0]}, {color: red, at: {0: [-36, 0], 0.1: [-32, 1]}, size: [40, 2]}"},
		{"{layers: [{color: red, size: [4, 4], at: [5, -6]}], shadow: {blur: 1, offset: [0, 9]}}",
			"{color: red, size: [4, 4], at: [5, -6], shadow: {blur: 1, offset: [0, 9]}}"},
		{"{layers: [{image: a.png, shadow: {blur: 1}}], at: center}", "{image: a.png, shadow: {blur: 1}, at: center}"},
		{"{layers: [{color: red, size: [4, 2]}, {color: blue, size: [2, 2], at: [-2, 0]}], at: [10, 10], rotate: 180}",
			"{color: red, size: [4, 2], at: [10, 10]}, {color: blue, size: [2, 2], at: [14, 10]}"},
	})
}

func TestAGroupTakesOnlyTheRoomThatItUses(t *testing.T) {
	enterFixtures(t)
	const layers = "{image: a.png, at: [9.5, 6], rotate: 20}, {color: red, at: [-38, -18]}"
	// A clear pane fills the group, and changes no pixel.
	checkAlike(t, [][2]string{{"{layers: [" + layers + "], at: [0.25, 0]}", "{layers: [" + layers + ", {color: clear}], at: [0.25, 0]}"}})
	if got := layerOf(t, "{layers: [{image: a.png, at: center}], opacity: 0.5}").Group.Size; got != image.Pt(7, 5) {
		t.Errorf("its frame is %v, want the picture and a border", got)
	}
	const effects = "], blur: 1, contrast: 2, shadow: {blur: 1}}"
	checkAlike(t, [][2]string{{"{layers: [{image: a.png, at: center}" + effects, "{layers: [{image: a.png, at: center}, {color: clear}" + effects}})
	if got := layerOf(t, "{size: [60, 40], layers: [{image: a.png, at: center}"+effects).Group.Size; got != image.Pt(15, 13) {
		t.Errorf("with effects its frame is %v, want the picture and room for the blur", got)
	}
}

func TestACameraShowsNoSeams(t *testing.T) {
	enterFixtures(t)
	write(t, "white.png", encode(t, patched(color.White, color.White, image.Rectangle{})))
	write(t, "row.csv", "x,y\n0,0\n16,0\n32,0\n48,0\n64,0\n")
	img := pictureAt(t, "{layers: [{image: white.png, crop: [0, 0, 16, 16], instances: row.csv}], at: [-60.5, 0], scale: 1.37}", 0)
	for x := range 40 {
		if got := img.NRGBAAt(x, 8); got != (color.NRGBA{255, 255, 255, 255}) {
			t.Errorf("column %d is %v", x, got)
		}
	}
}

func TestTimesInAGroupCountFromItsStart(t *testing.T) {
	enterFixtures(t)
	checkAlike(t, [][2]string{
		{"{layers: [{color: red, from: 0.2}], from: 0.1}", "{color: red, from: 0.3}"},
		{"{layers: [{layers: [{color: red, until: 0.1}], from: 0.2}], from: 0.1}", "{color: red, from: 0.3, until: 0.4}"},
		{"{layers: [{color: red, until: 9}], until: 0.2}", "{color: red, until: 0.2}"},
		{"{layers: [{image: a.png, at: {0: [0, 0], 0.2: [8, 0]}}], from: 0.1}", "{image: a.png, from: 0.1, at: {0.1: [0, 0], 0.3: [8, 0]}}"},
		{"{layers: [], background: {0: red, 0.2: blue}, from: 0.1}", "{color: {0: red, 0.2: blue}, from: 0.1}"},
	})
}

func TestVideoInAGroupSetsThePaceAndIsHeard(t *testing.T) {
	enterFixtures(t)
	film(t, "v.mp4", "color=s=32x16:r=25:d=1[out0];sine=d=1[out1]")
	s := mustLoad(t, "{layers: [{layers: [{image: v.mp4, from: 1}], volume: 0.5}], from: 2, until: 3.6, opacity: {3: 0, 3.5: 1}}")
	cues, _ := s.Cues()
	if s.Rate() != 25 || s.Frames() != 90 || s.Size != image.Pt(32, 16) || len(cues) != 1 {
		t.Fatalf("%d frames of %v at %g a second, with %d cues", s.Frames(), s.Size, s.Rate(), len(cues))
	}
	if c := cues[0]; c.From != 3 || c.Until != 3.6 || c.Gain(3.25) != 0.25 {
		t.Errorf("it is heard from %g until %g, at %g", c.From, c.Until, c.Gain(3.25))
	}
}

func TestAGroupLoadsItsPicturesWhenItShows(t *testing.T) {
	stack, demos := slideShow(t, 9, "layers: [{layers: [{image: p%[1]d.png}]}]")
	s, err := stack.Build()
	if err != nil {
		t.Fatal(err)
	}
	demos.reads.Store(0)
	p := s.Play()
	frameAt(t, p, 4)
	if reads := demos.reads.Load(); reads != 1 {
		t.Errorf("one frame read %d pictures", reads)
	}
	frameAt(t, p, 5)
	p.Close() // which waits for what it was loading
	if reads := demos.reads.Load(); reads != 5 {
		t.Errorf("playing on read %d pictures in all, want 2 shown and 3 ahead", reads)
	}
}

func TestAGroupThatIsASlideHidesTheOneBefore(t *testing.T) {
	enterFixtures(t)
	const slide = "{image: a.png, fit: cover}, {color: red, size: [2, 2]"
	for next, want := range map[string]int{
		"layers: [" + slide + "}]":               1,
		"layers: [" + slide + ", blend: erase}]": 2,
		"layers: [" + slide + "}], radius: 2":    2,
		"layers: [" + slide + "}], at: [1, 0]":   2,
		"layers: [{image: a.png}]":               2,
	} {
		s := mustLoad(t, onStage("{layers: ["+slide+"}]}, {from: 0.1, "+next+"}"))
		if got := len(frameAt(t, play(t, s), 1).Layers); got != want {
			t.Errorf("with %s, %d layers show, want %d", next, got, want)
		}
	}
}

func TestFilesAndErrorsReachIntoGroups(t *testing.T) {
	enterFixtures(t)
	write(t, "s.yaml", "layers:\n- layers:\n  - {audio: x.mp3}\n  - image: a.png\n    mask:\n      image: absent.png\n      instances: two.csv\n")
	stack, err := Open([]string{"s.yaml"}, Options{})
	if want := []string{"a.png", "absent.png", "s.yaml", "two.csv", "x.mp3"}; err != nil || !slices.Equal(stack.Files(), want) {
		t.Fatalf("the files are %v, or %v", stack.Files(), err)
	}
	_, err = stack.Build()
	checkMessage(t, err, "s.yaml:6: image: absent.png: there is no such file")
	checkRefused(t, map[string]string{
		"{layers: [], size: {0: [1, 1], 1: [2, 2]}}":        "a group's size takes no keyframes",
		"{layers: [], size: [0, 4]}":                        "a group cannot be empty",
		"{layers: [], fps: 3}":                              "belongs to the scene",
		"{layers: [], image: a.png}":                        "a layer is one thing",
		"{layers: [{image: a.png, at: [4e4, 0]}], at: top}": "over the limit of 32768 pixels a side",
	})
}

func TestNestingHasALimit(t *testing.T) {
	enterFixtures(t)
	nested := func(depth int) string {
		write(t, "s.yaml", "layers: [\n"+strings.Repeat("{layers: [\n", depth)+"{image: a.png, step: 90}"+strings.Repeat("]}", depth)+"]")
		return "s.yaml"
	}
	frameOf(t, Options{}, nested(maxNesting))
	_, err := Load([]string{nested(maxNesting + 1)}, Options{})
	checkMessage(t, err, fmt.Sprintf("s.yaml:%d: layers: groups and masks nest over the limit of %d deep", maxNesting+2, maxNesting))
}

func TestInlineLayersAreAGroupOnlyWithALayersKey(t *testing.T) {
	enterFixtures(t)
	for input, isGroup := range map[string]bool{
		"{layers: [{image: a.png}], size: [9, 9], background: red}": false,
		"{layers: [{image: a.png}], size: [9, 9], Opacity: 1}":      true,
	} {
		if s := mustLoad(t, input); (s.Layers[0].Group != nil) != isGroup || s.Size != image.Pt(9, 9) {
			t.Errorf("%s is %v, with the group %v", input, s.Size, s.Layers[0].Group)
		}
	}
}

func TestABlurSpreadsShapesAndKeepsPicturesSolid(t *testing.T) {
	enterFixtures(t)
	const disc = "color: red, size: [8, 8], radius: 4"
	checkAlike(t, [][2]string{
		{"{layers: [{" + disc + "}], blur: 1, at: [16, 6]}", "{layers: [{" + disc + ", at: [16, 6]}], blur: 1}"},
		{"{" + disc + ", blur: 1, at: [16, 6]}", "{layers: [{" + disc + ", at: [16, 6]}], blur: 1}"},
	})
	for _, inside := range []string{
		"{image: big.png, fit: cover, scale: {0: 1, 1: 1.3}}",
		"{image: big.png, fit: stretch}, {image: a.png, at: bottom, shadow: true}",
	} {
		s := mustLoad(t, onStage("{layers: ["+inside+"], blur: 3, at: center}"))
		if !drawn(t, frameAt(t, play(t, s), 0)).Opaque() {
			t.Errorf("a blurred group of %s is not opaque", inside)
		}
	}
}
