package editor

import (
	"bytes"
	"strings"
	"testing"

	"example.com/glview/timeline"
)

// Allocations stand for work here: unlike a time, they are the same on every run.
func TestWorkOnManyLayersGrowsAsTheyDo(t *testing.T) {
	for name, work := range map[string]func(d *Document, moves []Move) error{
		"move":    func(d *Document, moves []Move) error { return d.Grab(1).Move(moves, false, 0) },
		"ungroup": func(d *Document, _ []Move) error { return second(d.Ungroup([]int{0})) },
	} {
		cost := func(count int) float64 {
			d := open(t, "s.yaml", "size: [30, 30]\nlayers:\n- at: [2, 2]\n  layers:\n"+strings.Repeat("  - {image: a.png, at: [1, 1]}\n", count))
			moves := make([]Move, count)
			for i := range moves {
				moves[i] = Move{i + 1, timeline.Vec{X: 3}}
			}
			return testing.AllocsPerRun(1, func() {
				must(t, work(d, moves))
				must(t, d.Undo())
			})
		}
		if few, many := cost(10), cost(80); many > 12*few {
			t.Errorf("to %s 10 layers takes %v allocations, and 80 take %v", name, few, many)
		}
	}
}

func TestListingLayersLeavesTheirSettingsUntilWanted(t *testing.T) {
	d := open(t, "s.yaml", "layers:\n"+strings.Repeat("- image: a.png\n", 100))
	if each := testing.AllocsPerRun(1, func() { d.Layers(0) }) / 100; each > 20 {
		t.Errorf("each layer takes %v allocations to list", each)
	}
}

func TestLayersMoveTogetherAsTheyDoInTurn(t *testing.T) {
	const scene = "size: [40, 30]\nlayers:\n- at: center\n  layers: [{image: a.png}, {image: b.png, at: bottom}, {color: red, size: [2, 2], at: {0: [6, 4], 1: [9, 9]}}]\n" +
		"- &a {image: a.png, at: top-right, inset: 2}\n- {<<: *a, inset: 9}\n- *a\n"
	var moves []Move
	for layer := 1; layer <= 6; layer++ {
		moves = append(moves, Move{layer, timeline.Vec{X: -2, Y: 4}})
	}
	together, inTurn := open(t, "s.yaml", scene), open(t, "s.yaml", scene)
	must(t, together.Grab(1).Move(moves, false, 0))
	for _, m := range moves {
		must(t, inTurn.Grab(m.Layer).Move([]Move{m}, false, 0))
	}
	if !bytes.Equal(pixels(t, together.Scene()), pixels(t, inTurn.Scene())) {
		t.Error("the pictures differ")
	}
}
