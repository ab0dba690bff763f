package pixel

import (
	"image/color"
	"strings"
)

// A Combiner lays a sample, multiplied by a tint, on the canvas pixel d.
type Combiner func(s Sample, tint, d color.NRGBA) color.NRGBA

// A BlendMode is one way to combine a sample with the canvas.
type BlendMode struct {
	Name    string // as in a scene file. The GLSL twin of color-dodge is colorDodgeBlend
	Help    string
	Combine Combiner
	Clears  bool // it can lower the canvas's alpha

	// For the shader reference, from multiply on. Float is what a solid colour s
	// makes of an opaque one d, in GLSL. Factors are glBlendFunc's for a
	// premultiplied source, if any give the same colour.
	Float, Factors string
}

// BlendModes is the table of blends. A row's index is its scene.Blend, whose
// constants are generated from here. Add new rows at the end.
var BlendModes = []BlendMode{
	{Name: "over", Help: "alpha blending, rounded to nearest; OR with an AND mask", Combine: weighted(Over)},
	{Name: "mix256", Help: "((s-d)*c >> 8) + d, the classic assembler blend", Combine: weighted(Mix256)},
	{Name: "xor", Help: "XOR in place of OR; only with an AND mask"},
	{Name: "multiply", Help: "darkens, as ink does; white changes nothing", Combine: separable(multiply),
		Float: "s * d", Factors: "DST_COLOR, ONE_MINUS_SRC_ALPHA"},
	{Name: "screen", Help: "lightens, as a second projector does; black changes nothing", Combine: separable(screen),
		Float: "s + d - s * d", Factors: "ONE, ONE_MINUS_SRC_COLOR"},
	{Name: "overlay", Help: "multiplies where the canvas is dark, and screens where it is light", Combine: separable(overlay),
		Float: "mix(2.0 * s * d, 1.0 - 2.0 * (1.0 - s) * (1.0 - d), step(0.5, d))"},
	{Name: "darken", Help: "keeps the darker of each channel", Combine: separable(darken),
		Float: "min(s, d)"},
	{Name: "lighten", Help: "keeps the lighter of each channel", Combine: separable(lighten),
		Float: "max(s, d)"},
	{Name: "color-dodge", Help: "brightens the canvas by dividing it; black changes nothing", Combine: separable(colorDodge),
		Float: "min(d / max(1.0 - s, 1e-4), 1.0)"},
	{Name: "color-burn", Help: "darkens the canvas by dividing it; white changes nothing", Combine: separable(colorBurn),
		Float: "1.0 - min((1.0 - d) / max(s, 1e-4), 1.0)"},
	{Name: "hard-light", Help: "multiplies where the layer is dark, and screens where it is light", Combine: separable(hardLight),
		Float: "mix(2.0 * s * d, 1.0 - 2.0 * (1.0 - s) * (1.0 - d), step(0.5, s))"},
	{Name: "soft-light", Help: "darkens or lightens gently; middle grey changes nothing", Combine: separable(softLight),
		Float: "d + (2.0 * s - 1.0) * mix(d - d * d, mix(((16.0 * d - 12.0) * d + 4.0) * d, sqrt(d), step(0.25, d)) - d, step(0.5, s))"},
	{Name: "difference", Help: "takes the darker of each channel from the lighter", Combine: separable(difference),
		Float: "abs(s - d)"},
	{Name: "exclusion", Help: "is difference with less contrast", Combine: separable(exclusion),
		Float: "s + d - 2.0 * s * d", Factors: "ONE_MINUS_DST_COLOR, ONE_MINUS_SRC_COLOR"},
	{Name: "add", Help: "adds light, as fire and sparks do", Combine: straight(add),
		Float: "s + d", Factors: "ONE, ONE"},
	{Name: "erase", Help: "clears the canvas as far as the layer covers it", Combine: straight(erase), Clears: true,
		Float: "d", Factors: "ZERO, ONE_MINUS_SRC_ALPHA"},
	{Name: "atop", Help: "paints only where the canvas is, and keeps its alpha", Combine: straight(atop),
		Float: "s", Factors: "DST_ALPHA, ONE_MINUS_SRC_ALPHA"},
}

// Identifier returns the mode's name as one word, such as colorDodge.
func (m BlendMode) Identifier() string {
	first, second, _ := strings.Cut(m.Name, "-")
	if second == "" {
		return first
	}
	return first + strings.ToUpper(second[:1]) + second[1:]
}

// weighted gives a formula the sample as it is: colour times coverage.
func weighted(formula func(s Sample, d color.NRGBA) color.NRGBA) Combiner {
	return func(s Sample, tint, d color.NRGBA) color.NRGBA { return formula(Tinted(s, tint), d) }
}

// straight gives a formula the sample as a colour, with its coverage as alpha.
// Where that is 0, no blend changes anything.
func straight(formula func(s, d color.NRGBA) color.NRGBA) Combiner {
	return func(s Sample, tint, d color.NRGBA) color.NRGBA {
		if s.Coverage() == 0 {
			return d
		}
		c := s.Straight()
		return formula(color.NRGBA{R: Mul(c.R, tint.R), G: Mul(c.G, tint.G), B: Mul(c.B, tint.B), A: c.A}, d)
	}
}

// separable makes a blend of a function that mixes one channel. A pixel has
// three parts: under the layer alone, under the canvas alone, and under both,
// which takes the mix. The result is their mean by area.
func separable(mix func(s, d uint32) uint32) Combiner {
	return straight(func(s, d color.NRGBA) color.NRGBA {
		c, da := uint32(s.A), uint32(d.A)
		above, both, below := c*(255-da), c*da, (255-c)*da
		total := above + both + below
		channel := func(s, d uint8) uint8 {
			return uint8((uint32(s)*above + mix(uint32(s), uint32(d))*both + uint32(d)*below + total/2) / total)
		}
		return color.NRGBA{R: channel(s.R, d.R), G: channel(s.G, d.G), B: channel(s.B, d.B), A: uint8(Div255(total))}
	})
}

func multiply(s, d uint32) uint32   { return Div255(s * d) }
func screen(s, d uint32) uint32     { return 255 - multiply(255-s, 255-d) }
func overlay(s, d uint32) uint32    { return hardLight(d, s) }
func darken(s, d uint32) uint32     { return min(s, d) }
func lighten(s, d uint32) uint32    { return max(s, d) }
func colorDodge(s, d uint32) uint32 { return min((255*d+(255-s)/2)/max(255-s, 1), 255) }
func colorBurn(s, d uint32) uint32  { return 255 - colorDodge(255-s, 255-d) }
func difference(s, d uint32) uint32 { return max(s, d) - min(s, d) }
func exclusion(s, d uint32) uint32  { return Div255(s*(255-d) + d*(255-s)) }

func hardLight(s, d uint32) uint32 {
	if s < 128 {
		return multiply(2*s, d)
	}
	return screen(2*s-255, d)
}

// softLight moves d towards its square or its root, as far as s is from grey.
// The way there is in eighths of a level.
func softLight(s, d uint32) uint32 {
	way := d * (255 - d) * 8 / 255
	switch {
	case s >= 128 && d < 64: // a cubic stands in where the root is steep
		way = (16*d*d+260100-3060*d)*d/8128 - 8*d
	case s >= 128:
		way = uint32(Root(int32(255*64*d))) - 8*d
	}
	return (2040*d + 2*s*way - 255*way + 1020) / 2040
}

func add(s, d color.NRGBA) color.NRGBA {
	c, da := uint32(s.A), uint32(d.A)
	alpha := min(c+da, 255)
	channel := func(s, d uint8) uint8 { return uint8(min((uint32(s)*c+uint32(d)*da+alpha/2)/alpha, 255)) }
	return color.NRGBA{R: channel(s.R, d.R), G: channel(s.G, d.G), B: channel(s.B, d.B), A: uint8(alpha)}
}

func erase(s, d color.NRGBA) color.NRGBA {
	if d.A = Mul(d.A, 255-s.A); d.A == 0 {
		return color.NRGBA{}
	}
	return d
}

func atop(s, d color.NRGBA) color.NRGBA {
	if d.A == 0 {
		return d
	}
	painted := Over(Cover(s, 255), color.NRGBA{R: d.R, G: d.G, B: d.B, A: 255})
	painted.A = d.A
	return painted
}
