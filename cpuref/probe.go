package cpuref

import (
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A Step is what one placement of one layer does to a pixel.
type Step struct {
	Layer, Placement int

	// Source is the layer's colour there; for a filtered layer, the mix of its
	// texels; with a tint or effects, what those make of it.
	// Its alpha is the stored one, before any key, mask or opacity.
	Source   color.NRGBA
	Coverage uint8       // after all of those
	AndMask  color.NRGBA // only of a layer that has one
	Result   color.NRGBA // the canvas afterwards
}

// A Prober explains pixels. It keeps the pictures that it has keyed or reduced,
// so only the first pixel of a frame is slow. The zero value is ready to use.
type Prober struct{ textures *textures }

// Probe explains one pixel of a frame. It starts as the background, and each
// placement that reaches it gives a Step, bottom to top.
func (p *Prober) Probe(f *scene.Frame, at image.Point) ([]Step, error) {
	if err := f.Check(f.Size); err != nil {
		return nil, err
	}
	if p.textures == nil {
		p.textures = newTextures()
	}
	defer p.textures.prepared.EndFrame()
	steps := p.steps(f, at)
	if !slices.ContainsFunc(steps, func(s Step) bool { return f.Layers[s.Layer].Screen != nil }) {
		return steps, nil
	}
	// A screen key changes colours too, so the sources come from a frame without it.
	unkeyed := *f
	unkeyed.Layers = slices.Clone(f.Layers)
	for i := range unkeyed.Layers {
		unkeyed.Layers[i].Screen = nil
	}
	for i, step := range p.steps(&unkeyed, at) {
		steps[i].Source = step.Source
	}
	return steps, nil
}

func (p *Prober) steps(f *scene.Frame, at image.Point) []Step {
	var steps []Step
	canvas := f.Background
	for s := range p.textures.stamps(f, image.Rect(at.X, at.Y, at.X+1, at.Y+1).Intersect(f.Bounds())) {
		edges := s.mapping.Edges(at.X, at.Y)
		if !edges.Inside() && (s.filter == scene.Nearest || edges.Feather(255) == 0) {
			continue
		}
		canvas = s.combine(at.X, at.Y, canvas)
		tx, ty := s.nearest(at.X, at.Y)
		step := Step{Layer: s.layer, Placement: s.placement, Source: s.stored(tx, ty), Result: canvas}
		if s.source.AndMask != nil {
			if step.AndMask = s.at(s.texels.AndMask, tx, ty); !pixel.Untouched(step.AndMask, step.Source) {
				step.Coverage = 255
			}
		} else if sample := pixel.Tinted(s.sample(at.X, at.Y), s.tint.Color()); sample.Coverage() > 0 {
			mixed := sample.Straight()
			mixed.A = step.Source.A
			step.Source, step.Coverage = mixed, sample.Coverage()
		}
		steps = append(steps, step)
	}
	return steps
}
