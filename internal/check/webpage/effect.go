package webpage

import (
	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

// An effect is a section of the page.
type effect struct {
	Name, Summary        string
	Vertex, Exact, Float string
	Quad, FloatDiffers   bool
	Recipes              []reference.Recipe `json:"-"`
	Usual                int                // the number of cpuref's picture for the defaults
	Trials               []trial
	*panel
}

func describe(e reference.Effect, pictures *gallery) (effect, error) {
	p, err := newPanel(e, pictures)
	if err != nil {
		return effect{}, err
	}
	described := effect{
		Name: e.Name, Summary: e.Summary, Quad: e.Quad, FloatDiffers: e.FloatDiffers, Recipes: e.Recipes, panel: p,
		Vertex: e.Vertex(shaders.ES300), Exact: e.Source(shaders.ES300, shaders.Exact), Float: e.Source(shaders.ES300, shaders.Float),
	}
	for i, stops := range p.trialStops() {
		want, err := p.render(e, stops)
		if err != nil {
			return effect{}, err
		}
		if i == 0 {
			described.Usual = pictures.add(want)
		}
		described.Trials = append(described.Trials, trial{stops, checksum(want)})
	}
	return described, nil
}
