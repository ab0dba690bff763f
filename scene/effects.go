package scene

import (
	"fmt"
	"image/color"
	"strings"
)

// Effects change how a layer looks. The zero value changes nothing.
//
// They apply in this order, after the layer's key. A picture's or group's mask
// comes after Blur, and so keeps its own edge; a pane's comes first. Lengths
// are in pixels as the layer is drawn. Where it has several placements, they are
// within a fifth of that.
type Effects struct {
	Brightness, Contrast, Saturation Factor // as the CSS filters

	// Blur is a Gaussian's sigma. Edge pixels repeat, so opaque stays opaque.
	// A pane with a Size, and a cut-out whose edges are mostly clear, spread past them.
	Blur Coord

	Radius Coord // of rounded corners; at most half of the shorter side is used
	Shadow Shadow
}

// A Shadow is a blurred copy of a layer's outline, laid under it. It turns with
// the layer.
type Shadow struct {
	Blur   Coord       // a Gaussian's sigma
	Offset Point       // rounded to whole pixels
	Color  color.NRGBA // a clear one is no shadow
}

// An EffectParameter describes one field of [Effects], to programs that read,
// animate or adjust them all alike.
type EffectParameter struct {
	Effect   string  // its key in a scene file
	Name     string  // its key within that; empty if the effect has no other parameter
	Help     string  // what it sets
	Min, Max float64 // of a number, or of each part of a point
	Slider   float64 // the largest value that is in common use

	// Field returns the parameter's place in e: a *Factor, *Coord, *Point or *color.NRGBA.
	Field func(e *Effects) any
}

// effectParameters is the table of effects, in the order in which they apply.
var effectParameters = []EffectParameter{
	{"brightness", "", "how much a layer's colours are multiplied by", 0, 10, 2, func(e *Effects) any { return &e.Brightness }},
	{"contrast", "", "how far a layer's colours are from middle grey", 0, 10, 2, func(e *Effects) any { return &e.Contrast }},
	{"saturation", "", "how vivid a layer's colours are; 0 is grey", 0, 10, 2, func(e *Effects) any { return &e.Saturation }},
	{"blur", "", "the sigma of a Gaussian blur, in pixels", 0, MaxBlur, 50, func(e *Effects) any { return &e.Blur }},
	{"radius", "", "the radius of a layer's rounded corners, in pixels", 0, MaxSide, 200, func(e *Effects) any { return &e.Radius }},
	{"shadow", "blur", "the sigma of a shadow's blur, in pixels", 0, MaxBlur, 50, func(e *Effects) any { return &e.Shadow.Blur }},
	{"shadow", "offset", "how far a shadow falls from its layer", -4096, 4096, 50, func(e *Effects) any { return &e.Shadow.Offset }},
	{"shadow", "color", "the colour of a shadow", 0, 0, 0, func(e *Effects) any { return &e.Shadow.Color }},
}

// EffectParameters returns every parameter, in the order in which the effects
// apply. The slice is for reading only.
func EffectParameters() []EffectParameter { return effectParameters }

// UsualEffects returns the values of parameters that a scene file leaves out of
// an effect that it names.
func UsualEffects() Effects {
	return Effects{Shadow: Shadow{Blur: 8 * Pixel, Offset: Point{Y: 4 * Pixel}, Color: color.NRGBA{A: 0x88}}}
}

func (e *Effects) check() error {
	if *e == (Effects{}) {
		return nil
	}
	for _, p := range effectParameters {
		low, high := p.Min, p.Min
		switch v := p.Field(e).(type) {
		case *Factor:
			low, high = v.Ratio(), v.Ratio()
		case *Coord:
			low, high = v.Pixels(), v.Pixels()
		case *Point:
			low, high = min(v.X, v.Y).Pixels(), max(v.X, v.Y).Pixels()
		}
		if low < p.Min || high > p.Max {
			return fmt.Errorf("%s must be from %g to %g", strings.TrimSpace(p.Effect+" "+p.Name), p.Min, p.Max)
		}
	}
	return nil
}
