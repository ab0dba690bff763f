package webpage

import (
	"fmt"
	"maps"
	"slices"

	"example.com/glview/internal/check/reference"
)

// A panel is an effect's sliders, with the shader's inputs for every position
// of them. Some inputs take real work, such as fog's thresholds. Listing them
// here leaves the script with no formula of its own.
type panel struct {
	Sliders []slider
	Inputs  inputs // at the defaults
	Groups  []group
}

// inputs holds each component of each uniform under a name such as "tint/2".
// A sampler's value is the number of its picture.
type inputs map[string]float64

// A group is sliders that move some input together, and none of another group's.
type group struct {
	Sliders []int
	Changes []inputs // for each combination of stops, the last slider's running fastest
}

// How many parts a slider's range is cut into. A group's size is the product.
const (
	partsAlone  = 20
	partsShared = 8
)

// A prober finds what an effect's controls do to its inputs.
type prober struct {
	reference.Effect
	pictures *gallery
	usual    inputs
}

func newPanel(e reference.Effect, pictures *gallery) (*panel, error) {
	probe := prober{Effect: e, pictures: pictures}
	var err error
	if probe.usual, err = probe.changes(nil); err != nil {
		return nil, err
	}
	moves, err := probe.moves()
	if err != nil {
		return nil, err
	}
	p := &panel{Sliders: make([]slider, len(e.Controls)), Inputs: probe.usual}
	for _, members := range groupsOf(moves) {
		parts := partsAlone
		if len(members) > 1 {
			parts = partsShared
		}
		positions := []reference.Values{{}}
		for _, i := range members {
			p.Sliders[i] = newSlider(e.Controls[i], parts)
			p.Sliders[i].Moves = moves[i]
			positions = p.Sliders[i].combine(positions)
		}
		g := group{Sliders: members, Changes: make([]inputs, len(positions))}
		for i, values := range positions {
			if g.Changes[i], err = probe.changes(values); err != nil {
				return nil, err
			}
		}
		p.Groups = append(p.Groups, g)
	}
	return p, nil
}

// changes returns the inputs for some values, less those that are as usual.
func (p prober) changes(values reference.Values) (inputs, error) {
	example, err := p.Example(values)
	if err != nil {
		return nil, err
	}
	all := inputs{}
	for _, t := range example.Textures {
		all[t.Name+"/0"] = float64(p.pictures.add(t.Image))
	}
	for _, u := range example.Uniforms {
		for i, v := range u.Value {
			all[fmt.Sprintf("%s/%d", u.Name, i)] = v
		}
	}
	maps.DeleteFunc(all, func(name string, v float64) bool {
		usual, known := p.usual[name]
		return known && v == usual
	})
	return all, nil
}

// moves lists, for each control, the inputs that it changes at its far end.
func (p prober) moves() ([][]string, error) {
	all := make([][]string, len(p.Controls))
	for i, c := range p.Controls {
		far := c.Max
		if c.Default == c.Max {
			far = c.Min
		}
		moved, err := p.changes(reference.Values{c.Name: far})
		if err != nil {
			return nil, err
		}
		all[i] = slices.Sorted(maps.Keys(moved))
	}
	return all, nil
}

// groupsOf sorts the controls by the inputs that each moves.
func groupsOf(moves [][]string) [][]int {
	leader := make([]int, len(moves)) // a control that stands for each one's group
	movedBy := map[string]int{}
	for i, moved := range moves {
		leader[i] = i
		for _, name := range moved {
			if other, shared := movedBy[name]; shared {
				replace(leader[:i], leader[other], i)
			}
			movedBy[name] = i
		}
	}
	groups := make([][]int, len(leader))
	for i, l := range leader {
		groups[l] = append(groups[l], i)
	}
	return slices.DeleteFunc(groups, func(members []int) bool { return members == nil })
}

func replace(list []int, from, to int) {
	for i, v := range list {
		if v == from {
			list[i] = to
		}
	}
}
