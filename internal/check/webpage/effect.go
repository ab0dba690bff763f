package webpage

import (
	"example.com/glview/cpuref"
	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
	"example.com/glview/shaders"
)

// An effect is a section of the page.
type effect struct {
	Name, Summary string
	Exact, Float  string // the fragment shaders
	FloatDiffers  bool
	Trials        []trial
	*panel
}

// A trial is a position of the sliders, and cpuref's picture for it.
type trial struct {
	Stops    []int
	Expected int
}

// trialCount returns enough to reach every choice of every control.
func (p *panel) trialCount() int {
	count := 3
	for _, s := range p.Sliders {
		count = max(count, len(s.Choices))
	}
	return count
}

func describe(e reference.Effect, pictures *gallery) (effect, error) {
	p, err := newPanel(e, pictures)
	if err != nil {
		return effect{}, err
	}
	described := effect{
		Name: e.Name, Summary: e.Summary, FloatDiffers: e.FloatDiffers, panel: p,
		Exact: e.Source(shaders.ES300, shaders.Exact), Float: e.Source(shaders.ES300, shaders.Float),
	}
	renderer := cpuref.New()
	defer renderer.Close()
	for n := range p.trialCount() {
		stops, values := make([]int, len(p.Sliders)), reference.Values{}
		for i, s := range p.Sliders {
			stops[i] = s.trialStop(n, i)
			values[s.Name] = s.Stops[stops[i]]
		}
		example, err := e.Example(values)
		if err != nil {
			return effect{}, err
		}
		want, err := scene.Render(renderer, example.Frame)
		if err != nil {
			return effect{}, err
		}
		described.Trials = append(described.Trials, trial{stops, pictures.add(want)})
	}
	return described, nil
}

// trialStop returns where the slider in a place stands in trial n. The first
// trial is of the defaults. The others stay off the ends, where most effects
// only copy a picture, and set neighbouring sliders differently.
func (s slider) trialStop(n, place int) int {
	switch {
	case n == 0:
		return s.Start
	case s.Choices != nil:
		return (s.Start + n) % len(s.Stops)
	}
	return len(s.Stops) * ((2*n+place)%5 + 1) / 7
}
