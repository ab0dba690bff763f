package prepare

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

var _ = define(effect{
	name: "blur", inPixels: true, margin: blurMargin,
	active: func(e *scene.Effects) bool { return e.Blur > 0 },
	apply: func(c *Cache, t *texture.Texture, l *scene.Layer) *texture.Texture {
		return c.blur(c.pad(t, blurMargin(l), image.Point{}), l.Effects.Blur)
	},
})

// spread returns how far a blur carries anything that can be seen.
func spread(sigma scene.Coord) int { return int(math.Ceil(exact.Mul(3, sigma.Pixels()))) }

// blurMargin lets a cut-out spread. Repeating its clear edges would give the
// same pixels, but cut the blur off square.
func blurMargin(l *scene.Layer) image.Point {
	margin, outline := image.Pt(spread(l.Effects.Blur), spread(l.Effects.Blur)), l.Picture
	if isShape(l) {
		return margin
	}
	if l.Picture == nil && l.Group == nil {
		outline = l.Mask
	} else if l.Mask != nil || l.MaskGroup != nil {
		return image.Point{}
	}
	if outline == nil || l.Screen != nil {
		return image.Point{}
	}
	if v, _ := outline.YUV(); v != nil {
		return image.Point{}
	}
	for cell := range l.Sheet.Count(outline.Size()) {
		if !isCutOut(outline, l.Sheet.Rect(outline.Size(), cell), l.Key) {
			return image.Point{}
		}
	}
	return margin
}

// isShape reports whether a layer is a pane of some size, and nothing else.
func isShape(l *scene.Layer) bool {
	return l.Size != image.Point{} && l.Picture == nil && l.Group == nil && l.Mask == nil && l.MaskGroup == nil
}

// isCutOut reports whether a cell's corners are clear, and at least half of each
// edge. A logo that is cropped tightly touches them all.
func isCutOut(p *scene.Picture, cell image.Rectangle, key *scene.Key) bool {
	isClear := func(at image.Point) bool {
		texel := p.Row(at.Y)[at.X]
		return texel.A == 0 || key != nil && pixel.KeyMatches(texel, key.Color, key.Tolerance)
	}
	at := cell.Min
	for i, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if !isClear(at) {
			return false
		}
		length, covered := [...]int{cell.Dx(), cell.Dy()}[i%2], 0
		for range length - 1 {
			if at = at.Add(step); !isClear(at) {
				covered++
			}
		}
		if 2*covered > length {
			return false
		}
	}
	return true
}

// blurBeforeEnlarging returns the sigma, in texels, of a wide blur of a picture
// that is drawn larger than it is. Enlarging it afterwards looks the same, and
// leaves fewer texels to blur. For any other layer it returns 0.
func (s *Shape) blurBeforeEnlarging(l *scene.Layer) scene.Coord {
	if l.Effects.Blur == 0 || !s.single || s.Filter != scene.Linear || s.Margin != (image.Point{}) {
		return 0
	}
	if l.Effects.Radius > 0 || l.Effects.Shadow.Color.A > 0 || l.Mask != nil || l.MaskGroup != nil {
		return 0 // these have edges of their own
	}
	drawn := s.Drawn(&l.Appearances()[0], true)
	across, down := int(l.Effects.Blur)*s.Cell.X/drawn.X, int(l.Effects.Blur)*s.Cell.Y/drawn.Y
	even := 100*max(across, down) <= 101*min(across, down)
	// Linear sampling barely strays from a sigma of 8 on. But it flattens
	// the outermost half texel, which at a sigma of 17 may cost 3 levels.
	least := int(scene.Pixel) * max(8, 17-17*s.Cell.X/drawn.X)
	if !even || drawn.X <= s.Cell.X || drawn.Y <= s.Cell.Y || across < least {
		return 0
	}
	return scene.Coord(across+down) / 2
}

// leastSigma is the narrowest Gaussian, in a smaller level's texels, that hides
// the level's grid.
const leastSigma = 1.35

// blur costs much the same at any sigma. It halves the picture until a short
// filter is wide enough, and then doubles it again. Halving and doubling each
// blur too, by a variance of 3/4 of a texel, and the filter adds the rest.
func (c *Cache) blur(t *texture.Texture, sigma scene.Coord) *texture.Texture {
	alpha := scene.SoftAlpha
	if t.Alpha() == scene.Opaque {
		alpha = scene.Opaque
	}
	deep := c.Apply(premultiplyPass, t.Size, alpha, texture.Params{}, texture.Input{Texture: t})
	blurred := c.blurLevel(deep, exact.Mul(sigma.Pixels(), sigma.Pixels()), 0)
	return c.Apply(unpremultiplyPass, t.Size, alpha, texture.Params{}, texture.Input{Texture: blurred})
}

func (c *Cache) blurLevel(t *texture.Texture, variance float64, level int) *texture.Texture {
	one, two := image.Pt(1, 1), image.Pt(2, 2)
	apply := func(pass *texture.Pass, size image.Point, params texture.Params, in texture.Input) *texture.Texture {
		made := c.Apply(pass, size, t.Alpha(), params, in)
		if level >= 2 { // small enough to keep, and its margins would be most of a tile
			made.Keep()
		}
		return made
	}
	smaller := (variance - 1.5) / 4
	if smaller < leastSigma*leastSigma {
		p := gaussian(variance)
		p.Step = [2]int32{0, 1}
		down := apply(convolvePass, t.Size, texture.Pack(p), texture.Input{Texture: t, Margin: image.Pt(0, BlurRadius)})
		p.Step = [2]int32{1, 0}
		return apply(convolvePass, t.Size, texture.Pack(p), texture.Input{Texture: down, Margin: image.Pt(BlurRadius, 0)})
	}
	// The smaller level has a border of one texel that is made of this one's edge
	// alone, so that repeating either comes to the same.
	half := apply(halvePass, t.Size.Add(one).Div(2).Add(two), texture.Params{},
		texture.Input{Texture: t, Per: two, Of: one, Offset: image.Pt(-2, -2), Margin: two})
	return apply(enlargePass, t.Size, texture.Params{},
		texture.Input{Texture: c.blurLevel(half, smaller, level+1), Per: one, Of: two, Offset: one, Margin: one})
}

func gaussian(variance float64) (p convolveParams) {
	var running [1 + BlurRadius]float64
	total := 0.0
	for i := range running { // from the outside in, and a pair at a time
		distance := float64(BlurRadius - i)
		weight := exact.Pow(math.E, max(-exact.Mul(distance, distance)/exact.Mul(2, variance), -40))
		total += exact.Mul(weight, min(distance+1, 2))
		running[i] = total
	}
	shareOut(p.Weights[:], running[:], 1<<15)
	p.Weights[BlurRadius] = min(p.Weights[BlurRadius], math.MaxInt16)
	return p
}
