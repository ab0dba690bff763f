package timeline

import (
	"cmp"

	"example.com/glview/scene"
)

// Fog is a [scene.Fog] in which zero is an ordinary value, and an empty track
// asks for the default.
type Fog struct {
	Falloff scene.Falloff
	Density Track[Number] // 0 is no fog
	Start   Track[Number]
	End     Track[Number] // 0 hides everything but the observer's own spot

	Origin Track[Vec]
	Depth  *scene.Picture
	Invert bool
}

// nearestEnd stands in for an End of 0. It is far below the finest step in
// distance, whether that is in pixels or in depth.
const nearestEnd = 1e-9

// setFog catches the zeros that a renderer would take for "the default".
// It reports whether there is any fog.
func (l *playingLayer) setFog(drawn *scene.Layer, time float64) bool {
	f := l.Fog
	l.fog = scene.Fog{
		Falloff: f.Falloff, Depth: cmp.Or(l.Depth, f.Depth), Invert: f.Invert,
		Density: float64(f.Density.At(time)), Start: float64(f.Start.At(time)),
	}
	if len(f.End) > 0 {
		l.fog.End = max(float64(f.End.At(time)), nearestEnd)
	}
	if len(f.Origin) > 0 {
		l.origin = f.Origin.At(time).point()
		l.fog.Origin = &l.origin
	}
	drawn.Fog = &l.fog
	return drawn.Color.A != 0 && (len(f.Density) == 0 || l.fog.Density != 0)
}
