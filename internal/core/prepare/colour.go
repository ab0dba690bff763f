package prepare

import (
	"reflect"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// Each of these moves a colour away from another by a factor: from black, from
// middle grey, or from its own luma.
var (
	_ = define(colourEffect("brightness", func(e *scene.Effects) scene.Factor { return e.Brightness }, [3]float64{}, 0))
	_ = define(colourEffect("contrast", func(e *scene.Effects) scene.Factor { return e.Contrast }, [3]float64{}, 127.5))
	_ = define(colourEffect("saturation", func(e *scene.Effects) scene.Factor { return e.Saturation }, [3]float64{0.213, 0.715, 0.072}, 0))
)

// colourEffect takes that other colour as a grey: a weighted sum of the channels, plus a level.
func colourEffect(name string, factor func(*scene.Effects) scene.Factor, weights [3]float64, level float64) effect {
	return effect{
		name:   name,
		active: func(e *scene.Effects) bool { return factor(e).Ratio() != 1 },
		apply: func(c *Cache, t *texture.Texture, l *scene.Layer) *texture.Texture {
			fixed := func(v float64) int32 { return int32(exact.Round(exact.Mul(v, 1<<pixel.MatrixBits))) }
			own := fixed(factor(&l.Effects).Ratio())
			rest := float64(1<<pixel.MatrixBits-own) / (1 << pixel.MatrixBits)
			grey := pixel.RGB{fixed(exact.Mul(rest, weights[0])), 0, fixed(exact.Mul(rest, weights[2]))}
			if weights[1] != 0 { // what rounding left over, so that greys stay as they are
				grey[1] = fixed(rest) - grey[0] - grey[2]
			}
			m := pixel.ColorMatrix{Red: grey, Green: grey, Blue: grey, Offset: fixed(exact.Mul(rest, level) + 0.5)}
			m.Red[0] += own
			m.Green[1] += own
			m.Blue[2] += own
			return c.Apply(recolorPass, t.Size, t.Alpha(), texture.Pack(m), texture.Input{Texture: t})
		},
	}
}

var recolorPass = texture.Define(texture.Pass{
	Name: "recolor", Slots: []texture.Slot{{Name: "picture"}}, Params: reflect.TypeFor[pixel.ColorMatrix](),
	Row: func(a *texture.Args) {
		m, dst := texture.As[pixel.ColorMatrix](&a.Params), pixels(a.Dst, a)
		for x, texel := range pixels(a.In[0], a) {
			dst[x] = m.Recolor(texel)
		}
	},
})
