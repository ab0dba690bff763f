package timeline

import "example.com/glview/scene"

// playingLayer is a layer and the memory that its frames point into.
type playingLayer struct {
	*Layer
	fog   scene.Fog
	once  [1]scene.Placement
	moved []scene.Placement
}

// current returns the layer as a renderer takes it.
func (l *playingLayer) current() scene.Layer {
	if l.invisible() {
		return scene.Layer{Placements: l.once[:0]}
	}
	drawn := scene.Layer{
		Picture: l.Picture, Color: l.Color,
		Key: l.Key, Mask: l.Mask, AndMask: l.AndMask,
		Blend: l.Blend, Fade: l.Fade,
		Size: l.Size, Anchor: l.Anchor,
	}
	if l.Fog != nil {
		l.fog = l.Fog.current()
		drawn.Fog = &l.fog
	} else {
		drawn.Placements = l.placements()
	}
	return drawn
}

// invisible catches the zeros that a renderer would take for "the default".
func (l *Layer) invisible() bool {
	if l.Fog == nil {
		return false
	}
	return l.Color.A == 0 || l.Fog.Density != nil && *l.Fog.Density == 0
}

func (l *playingLayer) placements() []scene.Placement {
	switch {
	case l.Instances == nil:
		l.once[0].At = l.At
		return l.once[:]
	case len(l.Instances) == 0 || l.At == scene.Point{}:
		return l.Instances
	case l.moved == nil:
		l.moved = make([]scene.Placement, len(l.Instances))
		for i, p := range l.Instances {
			p.At.X += l.At.X
			p.At.Y += l.At.Y
			l.moved[i] = p
		}
	}
	return l.moved
}

// nearestEnd stands in for an End of 0. It is far below the finest step in
// distance, whether that is in pixels or in depth.
const nearestEnd = 1e-9

func (f *Fog) current() scene.Fog {
	fog := scene.Fog{Falloff: f.Falloff, Start: f.Start, Origin: f.Origin, Depth: f.Depth, Invert: f.Invert}
	if f.Density != nil {
		fog.Density = *f.Density
	}
	if f.End != nil {
		fog.End = max(*f.End, nearestEnd)
	}
	return fog
}
