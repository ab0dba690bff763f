package matte

import (
	"encoding/binary"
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

// doubtPass marks the corners of the cells in which the network has a share, since
// enlarging spreads that by half a cell.
var doubtPass = texture.Define(texture.Pass{
	Name: "screenDoubt", Format: texture.Byte, Slots: []texture.Slot{{Name: "weights"}},
	Row: func(a *texture.Args) {
		dst, weights := a.Dst.Bytes(0, a.Width), a.In[0]
		for x := range dst {
			dst[x] = weights.Pixel(x-1, -1).G | weights.Pixel(x, -1).G | weights.Pixel(x-1, 0).G | weights.Pixel(x, 0).G
		}
	},
})

// nearDoubtPass marks the cells that have a marked corner, since the first layers look two pixels further.
var nearDoubtPass = texture.Define(texture.Pass{
	Name: "screenNearDoubt", Format: texture.Byte, Slots: []texture.Slot{{Name: "corners", Format: texture.Byte}},
	Row: func(a *texture.Args) {
		dst, level, below := a.Dst.Bytes(0, a.Width), a.In[0].Bytes(0, a.Width+1), a.In[0].Bytes(1, a.Width+1)
		x, word := 0, func(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }
		for ; x+8 <= len(dst); x += 8 {
			binary.LittleEndian.PutUint64(dst[x:], word(level[x:])|word(level[x+1:])|word(below[x:])|word(below[x+1:]))
		}
		for ; x < len(dst); x++ {
			dst[x] = level[x] | level[x+1] | below[x] | below[x+1]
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
