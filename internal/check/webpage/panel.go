package webpage

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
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

type slider struct {
	Name    string
	Stops   []float64
	Start   int // the default's place in Stops
	Choices []string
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
	groups, err := probe.groups()
	if err != nil {
		return nil, err
	}
	p := &panel{Sliders: make([]slider, len(e.Controls)), Inputs: probe.usual}
	for _, members := range groups {
		parts := partsAlone
		if len(members) > 1 {
			parts = partsShared
		}
		positions := []reference.Values{{}}
		for _, i := range members {
			p.Sliders[i] = newSlider(e.Controls[i], parts)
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

// groups sorts the controls by the inputs that each moves at its far end.
func (p prober) groups() ([][]int, error) {
	leader := make([]int, len(p.Controls)) // a control that stands for each one's group
	movedBy := map[string]int{}
	for i, c := range p.Controls {
		far := c.Max
		if c.Default == c.Max {
			far = c.Min
		}
		moved, err := p.changes(reference.Values{c.Name: far})
		if err != nil {
			return nil, err
		}
		leader[i] = i
		for name := range moved {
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
	return slices.DeleteFunc(groups, func(members []int) bool { return members == nil }), nil
}

func replace(list []int, from, to int) {
	for i, v := range list {
		if v == from {
			list[i] = to
		}
	}
}

func newSlider(c reference.Control, parts int) slider {
	parts = max(parts, len(c.Choices))
	stops := []float64{c.Default}
	for i := range parts + 1 {
		steps := math.Round(exact.Lerp(c.Min, c.Max, float64(i)/float64(parts)) / c.Step)
		stops = append(stops, steps/(1/c.Step)) // gives 0.3, where 3*0.1 does not
	}
	slices.Sort(stops)
	stops = slices.Compact(stops)
	return slider{c.Name, stops, slices.Index(stops, c.Default), c.Choices}
}

// combine returns each of some positions with s at each of its stops.
func (s slider) combine(positions []reference.Values) []reference.Values {
	var all []reference.Values
	for _, position := range positions {
		for _, stop := range s.Stops {
			values := maps.Clone(position)
			values[s.Name] = stop
			all = append(all, values)
		}
	}
	return all
}
