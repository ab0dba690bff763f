package webpage

import (
	"hash/fnv"
	"image"
	"slices"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
)

// A trial is a position of the sliders, and the checksum of cpuref's picture
// for it. The pictures themselves would take tens of megabytes.
type trial struct {
	Stops    []int
	Checksum uint32
}

// checksum is FNV-1a, which any one altered byte changes. Its twin is in pictures.js.
func checksum(img *image.NRGBA) uint32 {
	sum := fnv.New32a()
	sum.Write(img.Pix)
	return sum.Sum32()
}

// trialStops returns the positions to check: the defaults, each slider alone
// across its range, and every combination of choices with the rest off their ends.
func (p *panel) trialStops() [][]int {
	usual, combinations := make([]int, len(p.Sliders)), 1
	for i, s := range p.Sliders {
		usual[i] = s.Start
		combinations *= max(len(s.Choices), 1)
	}
	all := [][]int{usual}
	add := func(stops []int) {
		if !slices.ContainsFunc(all, func(known []int) bool { return slices.Equal(known, stops) }) {
			all = append(all, stops)
		}
	}
	for i, s := range p.Sliders {
		for stop := range s.Stops {
			if last := len(s.Stops) - 1; s.Choices != nil || stop == 0 || stop == last/3 || stop == last {
				alone := slices.Clone(usual)
				alone[i] = stop
				add(alone)
			}
		}
	}
	for n := range max(combinations, 3) {
		add(p.mixture(n))
	}
	return all
}

// mixture returns the nth combination of choices. The other sliders stay off their
// ends, where most effects only copy a picture, and neighbours stand differently.
func (p *panel) mixture(n int) []int {
	stops, rest := make([]int, len(p.Sliders)), n
	for i, s := range p.Sliders {
		if s.Choices == nil {
			stops[i] = len(s.Stops) * ((2*n+i)%5 + 1) / 6
			continue
		}
		stops[i] = rest % len(s.Stops)
		rest /= len(s.Stops)
	}
	return stops
}

// render returns cpuref's picture for a position of the sliders.
func (p *panel) render(e reference.Effect, stops []int) (*image.NRGBA, error) {
	values := reference.Values{}
	for i, s := range p.Sliders {
		values[s.Name] = s.Stops[stops[i]]
	}
	example, err := e.Example(values)
	if err != nil {
		return nil, err
	}
	renderer := cpuref.New()
	defer renderer.Close()
	return scene.Render(renderer, example.Frame)
}
