package editor

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/timeline"
)

func vec(x, y float64) timeline.Vec { return timeline.Vec{X: x, Y: y} }

func TestHandlesWriteTheKeysThatSizeTheLayer(t *testing.T) {
	resize := func(x, y float64, fixed timeline.Vec, time float64) edit {
		return func(d *Document) error { return d.Grab(0).Resize(Resizing{Factor: vec(x, y), Slack: 0.5}, fixed, time) }
	}
	double, wider, fromEnd := resize(2, 2, vec(0, 0), 0), resize(2, 1, vec(0, 0.5), 0), resize(2, 2, vec(1, 1), 0)
	turn := func(d *Document) error { return d.Grab(0).Turn(90, false, 0) }
	flip := func(d *Document) error { return d.Flip(0, false, 0) }
	move := func(d *Document) error { return d.Grab(0).Move([]Move{{0, vec(3, 4)}}, false, 1) }
	checkSavedEdits(t, map[string]savedEdit{
		"picture":      {"- {image: a.png}", double, "png", "png, width: 16"},
		"stretched":    {"- {image: a.png}", wider, "png", "png, width: 16, height: 6"},
		"from the end": {"- {image: a.png, at: [20, 20]}", fromEnd, "[20, 20]", "[12, 14], width: 16"},
		"in a corner":  {"- {image: a.png, height: 12%, at: bottom-right, inset: 2%}", fromEnd, "12%", "24%"},
		"centred":      {"- {image: a.png, fit: contain}", resize(0.3333, 0.3333, Middle, 0), "contain", "contain, scale: 0.33"},
		"scaled":       {"- {image: a.png, scale: 150%}", double, "150%", "300%"},
		"pane":         {"- {color: red, size: [9, 9]}", wider, "[9, 9]", "[18, 9]"},
		"text":         {"- {text: Hi, width: 50}", double, "50", "100, font_size: 64"},
		"growing": {
			"- {image: a.png, at: [20, 20], scale: {0: 1, 2: 1, ease: true}}", resize(2, 2, vec(1, 1), 2),
			"[20, 20], scale: {0: 1, 2: 1", "{0: [20, 20], 2: [12, 14], curve: ease}, scale: {0: 1, 2: 2",
		},
		"travelling":   {"- {image: a.png, at: {0: [20, 20], 1: [40, 20]}}", fromEnd, "[20, 20], 1: [40, 20]}", "[12, 14], 1: [32, 14]}, width: 16"},
		"on its path":  {"- {image: a.png, at: {0: [0, 0], 3: [10, 0]}}", move, "0],", "0], 1: [6, 4],"},
		"turned":       {"- {image: a.png, at: center}", turn, "center", "center, rotate: 90"},
		"flipped":      {"- {image: a.png, at: bottom-right}", flip, "right", "right, scale: [-1, 1], anchor: bottom-left"},
		"flipped back": {"- {image: a.png, scale: [-1, 1]}", flip, ", scale: [-1, 1]", ""},
		"flipped path": {"- {image: a.png, scale: {0: 1, 1: 2}}", flip, "0: 1, 1: 2", "0: [-1, 1], 1: [-2, 2]"},
	})
}

// randomLayer writes a layer of any kind, sized and placed in any way.
func randomLayer(dice *rand.Rand, depth int) string {
	one := func(choices ...string) string { return choices[dice.IntN(len(choices))] }
	boxed := one("", "", ", width: 60", ", height: 30%", ", width: 50, height: 20", ", width: {0: 40, 2: 70}")
	fitted := one(boxed, boxed, ", fit: contain", ", fit: contain, width: 40, height: 40", ", fit: stretch, height: 30")
	kind := one("image: a.png"+one(fitted, fitted, ", fit: cover, width: 40, height: 20"), "color: red, size: [31, 20]"+one("", ", width: 60"),
		"color: red"+boxed, "text: Gate four, font_size: 12"+one("", ", width: 40"))
	if depth > 0 {
		kind = fmt.Sprintf("layers: [%s, %s]%s", randomLayer(dice, 0), randomLayer(dice, depth-1), one("", "", ", size: [90, 70]", ", width: 100"))
	}
	return "{" + kind + one("", ", at: [33, 21]", ", at: center", ", at: [40%, 60%]", ", at: bottom-right, inset: 5", ", at: {0: [9, 9], 2: [50, 41]}") +
		one("", "", ", anchor: center", ", anchor: [3, 2]", ", anchor: bottom-left") +
		one("", "", ", rotate: 30", ", rotate: -90", ", rotate: {0: 0, 2: 70}") +
		one("", "", ", scale: 0.7", ", scale: [-1.5, 1]", ", scale: {0: 1, 2: 2}") + "}"
}

func TestAHandlesFixedPointDoesNotMove(t *testing.T) {
	dice := rand.New(rand.NewPCG(17, 1))
	d := open(t, "s.yaml", "layers: [{image: a.png}]")
	for range 400 {
		text := "size: [320, 200]\nlayers: [" + randomLayer(dice, dice.IntN(3)) + "]"
		write(t, "s.yaml", text)
		must(t, d.Revert())
		time := float64(dice.IntN(3))
		layer := dice.IntN(len(d.Layers(time)))
		before, _ := d.Box(layer, time)
		fixed, g := vec(float64(dice.IntN(3))/2, float64(dice.IntN(3))/2), d.Grab(layer)
		factor := Times(vec(1, 1), 0.6+dice.Float64())
		switch dice.IntN(4) {
		case 0:
			fixed, factor = Middle, vec(1, 1)
			must(t, g.Turn(float64(dice.IntN(360)), false, time))
		case 1:
			factor.X = (0.6 + dice.Float64()) * float64(1-2*dice.IntN(2))
			fallthrough
		default:
			must(t, g.Resize(Resizing{Factor: factor, Slack: 0.5}, fixed, time))
		}
		d.EndGesture()
		after, _ := d.Box(layer, time)
		what := fmt.Sprintf("%s\nlayer %d at %g s, by %v about %v", text, layer, time, factor, fixed)

		// Only to keep whole pixels sharp may a layer be half of one out.
		slack := 0.08
		if after.Own.isSharp() || before.Own.isSharp() {
			slack = 0.71
		}
		if moved := Length(Sub(after.Own.Out(fixed), before.Own.Out(fixed))); moved > slack {
			t.Errorf("%s: the point moved by %.2f", what, moved)
		}
		if moved := Length(Sub(after.At(fixed), before.Canvas.Out(after.Own.Out(fixed)))); moved > 1.5*max(1, Length(before.Canvas.across)) {
			t.Errorf("%s: its groups moved it by %.2f", what, moved)
		}
		if got, want := after.Size().X, before.Size().X*math.Abs(factor.X); math.Abs(got-want) > 2+want/10 {
			t.Errorf("%s: the width is %g, want %g", what, got, want)
		}
	}
}

func TestAnAnchorMovesAndTheLayerStays(t *testing.T) {
	for _, keys := range []string{"at: [90, 50]", "at: center", "at: [90, 50], anchor: top", "at: {0: [90, 50], 1: [9, 9]}"} {
		d := open(t, "s.yaml", "size: [200, 100]\nlayers: [{color: red, size: [60, 20], rotate: 90, "+keys+"}]")
		want := pixels(t, d.Scene())
		must(t, d.Set(0, "anchor", vec(7, 3), 0))
		if box, _ := d.Box(0, 0); !bytes.Equal(pixels(t, d.Scene()), want) || box.Pivot != box.Own.Out(vec(7.0/60, 3.0/20)) {
			t.Errorf("with %s, the layer has moved, or its pivot is at %v", keys, box.Pivot)
		}
	}
}

func TestWrappedTextKeepsItsLinesWhenTurned(t *testing.T) {
	d := open(t, "s.yaml", "size: [200, 100]\nlayers: [{text: All flights leave from gate four, font_size: 20}]")
	before, _ := d.Box(0, 0)
	must(t, d.Grab(0).Turn(90, false, 0))
	if after, _ := d.Box(0, 0); after.Size() != before.Size() {
		t.Errorf("its size was %v, and is %v", before.Size(), after.Size())
	}
}
