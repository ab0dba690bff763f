package prepare

import (
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
)

// BlurRadius is three times the widest sigma that is filtered without halving.
const BlurRadius = 9

var deepSlot = []texture.Slot{{Name: "level", Format: texture.Deep}}

func deeps(r raster.Rows, a *texture.Args) []pixel.Deep { return raster.Row[pixel.Deep](r, 0, a.Width) }

var premultiplyPass = texture.Define(texture.Pass{
	Name: "premultiply", Format: texture.Deep, Slots: []texture.Slot{{Name: "picture"}},
	Row: func(a *texture.Args) {
		dst := deeps(a.Dst, a)
		for x, texel := range pixels(a.In[0], a) {
			dst[x] = pixel.Premultiply(texel)
		}
	},
})

var unpremultiplyPass = texture.Define(texture.Pass{
	Name: "unpremultiply", Slots: deepSlot,
	Row: func(a *texture.Args) {
		dst := pixels(a.Dst, a)
		for x, texel := range deeps(a.In[0], a) {
			dst[x] = pixel.Unpremultiply(texel)
		}
	},
})

var halvePass = texture.Define(texture.Pass{
	Name: "halve", Format: texture.Deep, Slots: deepSlot,
	Row: func(a *texture.Args) {
		column := func(x int) pixel.Deep {
			at := func(y int) pixel.Deep { return raster.At[pixel.Deep](a.In[0], x, y) }
			return pixel.Binomial(at(-1), at(0), at(1), at(2))
		}
		dst, first, second := deeps(a.Dst, a), column(-1), column(0)
		for x := range dst {
			third, fourth := column(2*x+1), column(2*x+2)
			dst[x] = pixel.Binomial(first, second, third, fourth)
			first, second = third, fourth
		}
	},
})

var enlargePass = texture.Define(texture.Pass{
	Name: "enlarge", Format: texture.Deep, Slots: deepSlot,
	Row: func(a *texture.Args) {
		side := func(at int32) int { return int(at&1)*2 - 1 }
		column := func(x int) pixel.Deep {
			return pixel.Quarter(raster.At[pixel.Deep](a.In[0], x, 0), raster.At[pixel.Deep](a.In[0], x, side(a.Y)))
		}
		dst := deeps(a.Dst, a)
		for x := range dst {
			at := a.X + int32(x)
			near := int(at>>1 - a.At[0][0])
			dst[x] = pixel.Quarter(column(near), column(near+side(at)))
		}
	},
})

type convolveParams struct {
	Step    [2]int32              // from one tap to the next
	Weights [1 + BlurRadius]int32 // of each pair of taps from the outside in, then of the centre; in 32,768ths
}

var convolvePass = texture.Define(texture.Pass{
	Name: "convolve", Format: texture.Deep, Slots: deepSlot, Params: reflect.TypeFor[convolveParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[convolveParams](&a.Params), deeps(a.Dst, a)
		clear(dst)
		for i, weight := range p.Weights {
			dx, dy := (BlurRadius-i)*int(p.Step[0]), (BlurRadius-i)*int(p.Step[1])
			before, after := deeps(a.In[0].From(-dx, -dy), a), deeps(a.In[0].From(dx, dy), a)
			for x := 0; x < len(dst) && weight != 0; x++ {
				dst[x] = pixel.AddShare(dst[x], pixel.Mean(before[x], after[x]), weight)
			}
		}
	},
})
