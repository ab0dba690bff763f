package prepare

import (
	"image"
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
)

// NV12 returns the planes that a video encoder takes of a canvas: luma, halved
// Cb and Cr in turn, and if asked for alpha. An odd side grows by repeating its
// edge. With no alpha plane, a pixel that is not opaque gets luma 0, which no
// colour has.
func NV12(canvas *texture.Texture, alpha bool) []*texture.Texture {
	half := canvas.Size.Add(image.Pt(1, 1)).Div(2)
	plane := func(pass *texture.Pass, size image.Point, params planeParams, in texture.Input) *texture.Texture {
		in.Texture = canvas
		return &texture.Texture{Size: size, Format: pass.Format, Pass: pass, Params: texture.Pack(params), Inputs: texture.Inputs{in}}
	}
	planes := []*texture.Texture{
		plane(toPlanePass, half.Mul(2), planeParams{MarksClear: flag(!alpha)}, texture.Input{}),
		plane(toChromaPass, image.Pt(2*half.X, half.Y), planeParams{}, texture.Input{Per: image.Pt(1, 2), Of: image.Pt(1, 1), Margin: image.Pt(2, 1)}),
	}
	if alpha {
		planes = append(planes, plane(toPlanePass, half.Mul(2), planeParams{IsAlpha: 1}, texture.Input{}))
	}
	return planes
}

type planeParams struct{ IsAlpha, MarksClear int32 }

var toPlanePass = texture.Define(texture.Pass{
	Name: "toPlane", Format: texture.Byte, Slots: []texture.Slot{{Name: "canvas"}}, Params: reflect.TypeFor[planeParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[planeParams](&a.Params), raster.Row[uint8](a.Dst, 0, a.Width)
		for x, c := range pixels(a.In[0], a) {
			switch {
			case p.IsAlpha != 0:
				dst[x] = c.A
			case p.MarksClear != 0 && c.A != 255:
				dst[x] = 0
			default:
				dst[x] = uint8(pixel.ToLuma(c, 0))
			}
		}
	},
})

var toChromaPass = texture.Define(texture.Pass{
	Name: "toChroma", Format: texture.Byte, Slots: []texture.Slot{{Name: "canvas"}},
	Row: func(a *texture.Args) {
		dst := raster.Row[uint8](a.Dst, 0, a.Width)
		for x := range dst {
			odd := (int(a.X) + x) & 1
			around := a.In[0].From(x-odd-1, 0)
			cb, cr := pixel.ToChroma(pixel.ChromaSum(raster.Row[color.NRGBA](around, 0, 3), raster.Row[color.NRGBA](around, 1, 3), 1), 0)
			dst[x] = uint8([...]int32{cb, cr}[odd])
		}
	},
})
