package prepare

import (
	"image"
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
)

// Planes says how a canvas becomes 8-bit 4:2:0 video.
type Planes struct {
	Alpha   bool // there is a plane for it
	Centred bool // chroma lies between two columns, and not on the first
}

// Of returns the planes of a canvas: luma, Cb, Cr and any alpha. An odd side
// grows by repeating its edge. With no alpha plane, a pixel that is not opaque
// gets luma 0, which no colour has.
func (p Planes) Of(canvas *texture.Texture) []*texture.Texture {
	one := image.Pt(1, 1)
	half := canvas.Size.Add(one).Div(2)
	plane := func(pass *texture.Pass, size image.Point, params texture.Params, in texture.Input) *texture.Texture {
		in.Texture = canvas
		return &texture.Texture{Size: size, Format: pass.Format, Pass: pass, Params: params, Inputs: texture.Inputs{in}}
	}
	planes := []*texture.Texture{plane(toPlanePass, half.Mul(2), texture.Pack(planeParams{MarksClear: flag(!p.Alpha)}), texture.Input{})}
	for isCr := range int32(2) {
		params := texture.Pack(chromaParams{Tap: int32(pixel.ChromaTap(p.Centred)), IsCr: isCr})
		planes = append(planes, plane(toChromaPass, half, params, texture.Input{Per: one.Mul(2), Of: one, Margin: one}))
	}
	if p.Alpha {
		planes = append(planes, plane(toPlanePass, half.Mul(2), texture.Pack(planeParams{IsAlpha: 1}), texture.Input{}))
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

type chromaParams struct{ Tap, IsCr int32 }

var toChromaPass = texture.Define(texture.Pass{
	Name: "toChroma", Format: texture.Byte, Slots: []texture.Slot{{Name: "canvas"}}, Params: reflect.TypeFor[chromaParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[chromaParams](&a.Params), raster.Row[uint8](a.Dst, 0, a.Width)
		margined := func(y int) []color.NRGBA { return raster.Row[color.NRGBA](a.In[0].From(-1, 0), y, 2*a.Width+1) }
		for x := range dst {
			cb, cr := pixel.ToChroma(pixel.ChromaSum(margined(0), margined(1), 2*x+1, int(p.Tap)), 0)
			dst[x] = uint8([...]int32{cb, cr}[p.IsCr])
		}
	},
})
