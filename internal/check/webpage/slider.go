package webpage

import (
	"maps"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/check/reference"
)

// A slider is a control with a list of stops. One with Choices is shown as a menu.
type slider struct {
	Name    string
	Stops   []float64
	Start   int // the default's place in Stops
	Choices []string

	// It does nothing unless the shader reads an input that it Moves, and the
	// other controls are as it Needs.
	Moves []string
	Needs reference.Values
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
	return slider{Name: c.Name, Stops: stops, Start: slices.Index(stops, c.Default), Choices: c.Choices, Needs: c.Needs}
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
