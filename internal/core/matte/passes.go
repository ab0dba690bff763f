package matte

import (
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
)

type params struct {
	Keyer  pixel.Keyer
	Pooled int32 // 1 if the picture is cells, whose alpha is their cast
}

// A density says whether a pass makes every texel, or only those in doubt.
type density int

const (
	dense density = iota
	sparse
)

func (d density) define(p texture.Pass) *texture.Pass {
	if d == sparse {
		p.Slots = append(p.Slots, texture.Slot{Name: "doubt", Format: texture.Byte, Where: true})
	}
	return texture.Define(p)
}

func defineBoth(p texture.Pass) [2]*texture.Pass {
	return [...]*texture.Pass{dense: dense.define(p), sparse: sparse.define(p)}
}

func keyerOf(a *texture.Args) *pixel.Keyer { return &texture.As[params](&a.Params).Keyer }

var featuresPass = defineBoth(texture.Pass{
	Name: "screenFeatures", Format: texture.Wide, Slots: []texture.Slot{{Name: "picture"}, {Name: "plate"}}, Params: reflect.TypeFor[params](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[params](&a.Params), raster.Row[[4]color.NRGBA](a.Dst, 0, a.Width)
		for x := range dst {
			c := a.In[0].Pixel(x, 0)
			if p.Pooled == 0 {
				c = p.Keyer.WithCast(c)
			}
			dst[x] = p.Keyer.Features(c, a.In[1].Pixel(x, 0))
		}
	},
})

var weightsPass = texture.Define(texture.Pass{
	Name: "screenWeights", Slots: []texture.Slot{{Name: "gate"}},
	Row: func(a *texture.Args) {
		dst := raster.Row[color.NRGBA](a.Dst, 0, a.Width)
		for x := range dst {
			dst[x] = pixel.Weights(a.In[0].Pixel(x, 0))
		}
	},
})

// doubtPass marks the cells in which the network has a share, and those round
// them: enlarging spreads a share by two pixels, and the layers look two further.
var doubtPass = texture.Define(texture.Pass{
	Name: "screenDoubt", Format: texture.Byte, Slots: []texture.Slot{{Name: "weights"}},
	Row: func(a *texture.Args) {
		row := func(y int) []color.NRGBA { return raster.Row[color.NRGBA](a.In[0].From(-1, 0), y, a.Width+2) }
		above, level, below := row(-1), row(0), row(1)
		dst, left, middle := a.Dst.Bytes(0, a.Width), above[0].G|level[0].G|below[0].G, above[1].G|level[1].G|below[1].G
		above, level, below = above[2:][:len(dst)], level[2:][:len(dst)], below[2:][:len(dst)]
		for x := range dst {
			right := above[x].G | level[x].G | below[x].G
			dst[x] = left | middle | right
			left, middle = middle, right
		}
	},
})

var cutPass = texture.Define(texture.Pass{
	Name: "screenCut", Slots: []texture.Slot{{Name: "picture"}, {Name: "plate"}, {Name: "weights"}, {Name: "changes"}}, Params: reflect.TypeFor[params](),
	Row: func(a *texture.Args) {
		k, dst := keyerOf(a), raster.Row[color.NRGBA](a.Dst, 0, a.Width)
		for x := range dst {
			dst[x] = k.Cut(a.In[0].Pixel(x, 0), a.In[1].Pixel(x, 0), a.In[2].Pixel(x, 0), a.In[3].Pixel(x, 0))
		}
	},
})
