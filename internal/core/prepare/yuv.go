package prepare

import (
	"image"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

type yuvParams struct {
	Decoder      pixel.YUVDecoder
	Across, Down pixel.ChromaAxis
	HasAlpha     int32
}

// fromYUV returns a video frame in RGB.
func (c *Cache) fromYUV(v *scene.YUV) *texture.Texture {
	f, format := v.Format, texture.Byte
	if f.Deep {
		format = texture.Short
	}
	params := yuvParams{Across: pixel.NewChromaAxis(f.HalfX, f.CentredX), Down: pixel.NewChromaAxis(f.HalfY, f.CentredY), HasAlpha: flag(v.A != nil)}
	chroma := func(plane *[]uint8) texture.Input {
		return texture.Input{
			Texture: c.Plane(plane, f.ChromaSize(v.Size), format),
			Per:     image.Pt(int(params.Across.Step), int(params.Down.Step)), Of: image.Pt(4, 4), Margin: image.Pt(1, 1),
		}
	}
	luma, alpha, kind := texture.Input{Texture: c.Plane(&v.Y, v.Size, format)}, texture.Input{}, scene.Opaque
	if v.A != nil {
		alpha.Texture, kind = c.Plane(&v.A, v.Size, texture.Byte), scene.SoftAlpha
	}
	if f.ToneMapped() {
		params, tables := c.toneMap(f, params)
		return c.Apply(toneMapPass, v.Size, kind, texture.Pack(params), luma, chroma(&v.Cb), chroma(&v.Cr), alpha, tables)
	}
	red, blue := f.Matrix.Weights()
	params.Decoder = pixel.NewYUVDecoder(red, blue, f.FullRange)
	return c.Apply(yuvPass, v.Size, kind, texture.Pack(params), luma, chroma(&v.Cb), chroma(&v.Cr), alpha)
}

// chromaAt returns the planes from the sample before pixel x of a row, and how
// many quarters past that sample the pixel lies.
func chromaAt(a *texture.Args, across, down pixel.ChromaAxis, x int) (cb, cr raster.Rows, fx, fy int32) {
	placeX, placeY := (a.X+int32(x))*across.Step-across.Lag, a.Y*down.Step-down.Lag
	column, row := int(placeX>>2-a.At[1][0]), int(placeY>>2-a.At[1][1])
	return a.In[1].From(column, row), a.In[2].From(column, row), placeX & 3, placeY & 3
}

var yuvPass = texture.Define(texture.Pass{
	Name: "yuv", Params: reflect.TypeFor[yuvParams](),
	Slots: []texture.Slot{
		{Name: "luma", Format: texture.Byte}, {Name: "cb", Format: texture.Byte}, {Name: "cr", Format: texture.Byte}, {Name: "alpha", Format: texture.Byte},
	},
	Row: func(a *texture.Args) {
		p, dst := texture.As[yuvParams](&a.Params), pixels(a.Dst, a)
		for x, luma := range raster.Row[uint8](a.In[0], 0, a.Width) {
			cb, cr, fx, fy := chromaAt(a, p.Across, p.Down, x)
			mix := func(corner raster.Rows) int32 {
				upper, lower := raster.Row[uint8](corner, 0, 2), raster.Row[uint8](corner, 1, 2)
				return pixel.MixChroma(upper[0], upper[1], lower[0], lower[1], fx, fy)
			}
			dst[x] = p.Decoder.RGB(luma, mix(cb), mix(cr))
			if p.HasAlpha != 0 {
				dst[x].A = raster.At[uint8](a.In[3], x, 0)
			}
		}
	},
})
