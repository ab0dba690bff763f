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

// resize shrinks with a Catmull-Rom filter as wide as the shrinking needs, and
// enlarges linearly. Colours are weighted by alpha, so clear texels leave no fringe.
func (c *Cache) resize(t *texture.Texture, to image.Point) *texture.Texture {
	if t.Size == to {
		return t
	}
	alpha := scene.SoftAlpha
	if t.Alpha() == scene.Opaque {
		alpha = scene.Opaque
	}
	step := func(pass *texture.Pass, in *texture.Texture, size image.Point, from span, to int) *texture.Texture {
		table := texture.Table(c.Graph, resizeRows, [2]int{from.key(), to}, texture.Word, func() []int32 { return from.filters(to) })
		params := resizeParams{int32(filterStride(from.texels, to)), flag(alpha == scene.Opaque)}
		return c.Apply(pass, size, alpha, texture.Pack(params), scaled(in, size), texture.Input{Texture: table})
	}
	var before, after scene.Point
	if p := t.Picture(); p != nil {
		before, after = p.Spare()
	}
	columns := step(resizeColumns, t, image.Pt(t.Size.X, to.Y), span{t.Size.Y, before.Y, after.Y}, to.Y)
	return step(resizeRows, columns, to, span{t.Size.X, before.X, after.X}, to.X)
}

// scaled returns a texture as the input of a pass that gives it another size.
func scaled(t *texture.Texture, to image.Point) texture.Input {
	margin := func(from, to int) int {
		if from == to {
			return 0
		}
		return 5*from/(2*to) + 2 // a filter's radius, and half of what one texel covers
	}
	return texture.Input{Texture: t, Per: t.Size, Of: to, Margin: image.Pt(margin(t.Size.X, to.X), margin(t.Size.Y, to.Y))}
}

type resizeParams struct {
	Stride int32 // of the filters
	Opaque int32 // 1 if every texel is known to be
}

// filter returns the weights for texel i, and the first texel that they are for.
func filter(a *texture.Args, i int) (first int, weights []int32) {
	f := a.In[1].From(i*int(texture.As[resizeParams](&a.Params).Stride), 0)
	return int(raster.At[int32](f, 0, 0)), raster.Row[int32](f.From(2, 0), 0, int(raster.At[int32](f, 1, 0)))
}

var filterSlot = texture.Slot{Name: "filters", Format: texture.Word, Table: true}

var resizeColumns = texture.Define(texture.Pass{
	Name: "resizeColumns", Format: texture.Wide, Params: reflect.TypeFor[resizeParams](),
	Slots: []texture.Slot{{Name: "picture", Inside: true}, filterSlot},
	Row: func(a *texture.Args) {
		sums := raster.Row[pixel.Wide](a.Dst, 0, a.Width)
		clear(sums)
		first, weights := filter(a, int(a.Y))
		for i, weight := range weights {
			for x, texel := range raster.Row[color.NRGBA](a.In[0], first+i-int(a.At[0][1]), len(sums)) {
				share, sum := weight*int32(texel.A), &sums[x]
				sum[0] += share * int32(texel.R)
				sum[1] += share * int32(texel.G)
				sum[2] += share * int32(texel.B)
				sum[3] += share * 255
			}
		}
		for x := range sums {
			sums[x].Round()
		}
	},
})

var resizeRows = texture.Define(texture.Pass{
	Name: "resizeRows", Params: reflect.TypeFor[resizeParams](),
	Slots: []texture.Slot{{Name: "columns", Format: texture.Wide, Inside: true}, filterSlot},
	Row: func(a *texture.Args) {
		dst := pixels(a.Dst, a)
		for x := range dst {
			first, weights := filter(a, int(a.X)+x)
			texels := raster.Row[pixel.Wide](a.In[0].From(first-int(a.At[0][0]), 0), 0, len(weights))
			var r, g, b, alpha int32
			for i, weight := range weights {
				t := &texels[i]
				r, g, b, alpha = r+t[0]*weight, g+t[1]*weight, b+t[2]*weight, alpha+t[3]*weight
			}
			sum := pixel.Wide{r, g, b, alpha}
			sum.Round()
			dst[x] = sum.Narrow()
		}
	},
})

// stretch resizes without mixing texels.
func (c *Cache) stretch(t *texture.Texture, to image.Point) *texture.Texture {
	if t.Size == to {
		return t
	}
	return c.Apply(stretchPass, to, t.Alpha(), texture.Pack(stretchParams{pair(t.Size), pair(to)}), scaled(t, to))
}

func pair(p image.Point) [2]int32 { return [2]int32{int32(p.X), int32(p.Y)} }

type stretchParams struct{ From, To [2]int32 }

var stretchPass = texture.Define(texture.Pass{
	Name: "stretch", Slots: []texture.Slot{{Name: "picture", Inside: true}}, Params: reflect.TypeFor[stretchParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[stretchParams](&a.Params), pixels(a.Dst, a)
		nearest := func(at int32, axis int) int { return int((2*at+1)*p.From[axis]/(2*p.To[axis]) - a.At[0][axis]) }
		y := nearest(a.Y, 1)
		for x := range dst {
			dst[x] = a.In[0].Pixel(nearest(a.X+int32(x), 0), y)
		}
	},
})
