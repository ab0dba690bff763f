package prepare

import (
	"image"
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// The shadow and its layer become one texture, so that they fade and blend as one.
var _ = define(effect{
	name: "shadow", inPixels: true, outlines: true, margin: shadowMargin,
	active: func(e *scene.Effects) bool { return e.Shadow.Color.A > 0 },
	apply: func(c *Cache, t *texture.Texture, l *scene.Layer) *texture.Texture {
		shadow, margin := &l.Effects.Shadow, shadowMargin(l)
		offset := image.Pt(shadow.Offset.X.Round(), shadow.Offset.Y.Round())
		if p := l.Appearances(); len(p) == 1 { // mirroring a layer does not move the light
			offset = image.Pt(offset.X*sign(p[0].ScaleX), offset.Y*sign(p[0].ScaleY))
		}
		cast := c.pad(c.outline(t), margin, offset)
		if shadow.Blur > 0 {
			cast = c.blur(cast, shadow.Blur).Keep()
		}
		return c.Apply(shadowPass, cast.Size, scene.SoftAlpha, texture.Pack(shadowParams{pixel.Pack(shadow.Color)}),
			texture.Input{Texture: c.pad(t, margin, image.Point{})}, texture.Input{Texture: cast})
	},
})

func sign(f scene.Factor) int { return 1 | int(f>>31) }

func shadowMargin(l *scene.Layer) image.Point {
	shadow := &l.Effects.Shadow
	along := func(offset scene.Coord) int { return spread(shadow.Blur) + max(offset.Round(), -offset.Round()) }
	return image.Pt(along(shadow.Offset.X), along(shadow.Offset.Y))
}

// outline returns a texture with t's alpha. That of an opaque video is the same
// for every frame, and so is its shadow.
func (c *Cache) outline(t *texture.Texture) *texture.Texture {
	pane := Source{Cell: t.Bounds(), Color: color.NRGBA{A: 255}}
	if t.Alpha() == scene.Opaque {
		return c.cut(pane)
	}
	picture, matte := t.Inputs[0], t.Inputs[1]
	if t.Pass == cutPass && picture.Texture != nil && picture.Alpha() == scene.Opaque && texture.As[cutParams](&t.Params).HasKey == 0 {
		return c.cut(Source{Picture: matte.Texture, Cell: t.Bounds().Add(matte.Offset)})
	}
	return t.Keep() // it is read twice
}

type shadowParams struct{ Color uint32 }

var shadowPass = texture.Define(texture.Pass{
	Name: "shadow", Slots: []texture.Slot{{Name: "picture"}, {Name: "outline"}}, Params: reflect.TypeFor[shadowParams](),
	Row: func(a *texture.Args) {
		colour, dst, outline := pixel.Unpack(texture.As[shadowParams](&a.Params).Color), pixels(a.Dst, a), pixels(a.In[1], a)
		for x, texel := range pixels(a.In[0], a) {
			under := colour
			under.A = pixel.Mul(colour.A, outline[x].A)
			dst[x] = pixel.Over(pixel.Cover(texel, 255), under)
		}
	},
})

// pad puts a clear margin round a texture, which it then moves within that.
func (c *Cache) pad(t *texture.Texture, margin, move image.Point) *texture.Texture {
	if margin == (image.Point{}) {
		return t
	}
	corner := margin.Add(move)
	return c.Apply(padPass, t.Size.Add(margin.Mul(2)), max(t.Alpha(), scene.HardAlpha),
		texture.Pack(padParams{pair(corner), pair(corner.Add(t.Size))}), texture.Input{Texture: t, Offset: image.Point{}.Sub(corner)})
}

type padParams struct{ Corner, End [2]int32 }

var padPass = texture.Define(texture.Pass{
	Name: "pad", Slots: []texture.Slot{{Name: "picture"}}, Params: reflect.TypeFor[padParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[padParams](&a.Params), pixels(a.Dst, a)
		within := func(x int32) int { return min(max(int(x-a.X), 0), a.Width) }
		from, to := within(p.Corner[0]), within(p.End[0])
		if a.Y < p.Corner[1] || a.Y >= p.End[1] {
			to = from
		}
		clear(dst[:from])
		copy(dst[from:to], raster.Row[color.NRGBA](a.In[0], 0, to)[from:])
		clear(dst[to:])
	},
})
