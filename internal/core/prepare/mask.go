package prepare

import (
	"image"
	"image/color"
	"reflect"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// maskRole is what a picture's pixels mean to the layer that uses it.
type maskRole uint8

const (
	asMatte maskRole = iota
	asAndMask
	asDepth
	asInvertedDepth
)

type maskKey struct {
	picture *scene.Picture
	role    maskRole
	size    image.Point
}

type greyParams struct {
	LeastAlpha int32 // 255 ignores the texel's alpha
	Flip       int32 // 255 inverts
}

// greyPass turns grey level times alpha into alpha.
var greyPass = texture.Define(texture.Pass{
	Name: "grey", Slots: []texture.Slot{{Name: "picture"}}, Params: reflect.TypeFor[greyParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[greyParams](&a.Params), pixels(a.Dst, a)
		for x, texel := range pixels(a.In[0], a) {
			dst[x] = color.NRGBA{A: pixel.Mul(pixel.Grey(texel), texel.A|uint8(p.LeastAlpha)) ^ uint8(p.Flip)}
		}
	},
})

func (c *Cache) grey(t *texture.Texture, p greyParams) *texture.Texture {
	return c.Apply(greyPass, t.Size, scene.SoftAlpha, texture.Pack(p), texture.Input{Texture: t})
}

// matte returns a layer's mask at this size, with its coverage as alpha, or nil.
func (c *Cache) matte(l *scene.Layer, size image.Point) *texture.Texture {
	var mask *texture.Texture
	byAlpha := l.MaskByAlpha
	if l.MaskGroup != nil {
		mask = c.Group(l.MaskGroup)
	} else if l.Mask == nil {
		return nil
	} else if v, _ := l.Mask.YUV(); v != nil {
		mask, byAlpha = c.picture(l.Mask), v.A != nil && MasksByAlpha(l.Mask)
	} else {
		return c.stillMask(l.Mask, asMatte, size)
	}
	if !byAlpha {
		mask = c.grey(mask, greyParams{})
	}
	return c.resize(mask, size)
}

// stillMask fits a mask on the host, once. Renderers then know whether it is
// hard-edged, which is much quicker to draw.
func (c *Cache) stillMask(p *scene.Picture, role maskRole, size image.Point) *texture.Texture {
	if p == nil {
		return nil
	}
	return c.Picture(c.masks.Get(maskKey{p, role, size}, func() (*scene.Picture, int) {
		fitted := fitMask(p, role, size)
		return fitted, p.Bytes() + fitted.Bytes()
	}))
}

// fitMask stretches p to size. Mattes and depths end up in the alpha channel.
func fitMask(p *scene.Picture, role maskRole, size image.Point) *scene.Picture {
	asItIs := role == asAndMask || role == asMatte && MasksByAlpha(p)
	if asItIs && p.Size() == size {
		return p
	}
	return bake(func(c *Cache) *texture.Texture {
		mask := c.Picture(p)
		switch {
		case role == asAndMask: // which needs its bits whole
			return c.stretch(mask, size)
		case role == asInvertedDepth:
			mask = c.grey(mask, greyParams{LeastAlpha: 255, Flip: 255})
		case role == asDepth:
			mask = c.grey(mask, greyParams{LeastAlpha: 255})
		case !asItIs:
			mask = c.grey(mask, greyParams{})
		}
		return c.resize(mask, size)
	})
}

// MasksByAlpha reports whether a mask's shape lies in its alpha, and not in its
// grey level. Any transparency says so, unless the mask has no colour and its
// grey varies far more: then an editor has left some stray alpha in it.
func MasksByAlpha(mask *scene.Picture) bool {
	if mask.Alpha() == scene.Opaque {
		return false
	}
	const colourful, farMore = 16, 16
	var missing, visible, sum int // of alpha, and of grey weighted by it
	var levels [256]int
	for y := range mask.Size().Y {
		for _, c := range mask.Row(y) {
			if c.A > 0 && max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > colourful {
				return true
			}
			missing, visible, sum = missing+255-int(c.A), visible+int(c.A), sum+int(c.A)*int(c.G)
			levels[c.G] += int(c.A)
		}
	}
	spread, mean := 0, sum/max(visible, 1)
	for level, weight := range levels {
		spread += weight * max(level-mean, mean-level)
	}
	return spread/255 <= farMore*missing
}
