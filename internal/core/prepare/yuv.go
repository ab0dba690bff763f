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
	across, down := v.Format.Axes()
	chroma := func(plane *[]uint8) texture.Input {
		return texture.Input{
			Texture: c.Plane(plane, v.Format.ChromaSize(v.Size), texture.Byte),
			Per:     image.Pt(int(across.Step), int(down.Step)), Of: image.Pt(4, 4), Margin: image.Pt(1, 1),
		}
	}
	luma, alpha, kind := texture.Input{Texture: c.Plane(&v.Y, v.Size, texture.Byte)}, texture.Input{}, scene.Opaque
	if v.A != nil {
		alpha.Texture, kind = c.Plane(&v.A, v.Size, texture.Byte), scene.SoftAlpha
	}
	params := yuvParams{v.Format.Decoder(), across, down, flag(v.A != nil)}
	return c.Apply(yuvPass, v.Size, kind, texture.Pack(params), luma, chroma(&v.Cb), chroma(&v.Cr), alpha)
}

var yuvPass = texture.Define(texture.Pass{
	Name: "yuv", Params: reflect.TypeFor[yuvParams](),
	Slots: []texture.Slot{
		{Name: "luma", Format: texture.Byte}, {Name: "cb", Format: texture.Byte}, {Name: "cr", Format: texture.Byte}, {Name: "alpha", Format: texture.Byte},
	},
	Row: func(a *texture.Args) {
		p, dst := texture.As[yuvParams](&a.Params), pixels(a.Dst, a)
		down := a.Y*p.Down.Step - p.Down.Lag
		for x, luma := range raster.Row[uint8](a.In[0], 0, a.Width) {
			across := (a.X+int32(x))*p.Across.Step - p.Across.Lag
			mix := func(plane raster.Rows) int32 {
				corner := plane.From(int(across>>2-a.At[1][0]), int(down>>2-a.At[1][1]))
				upper, lower := raster.Row[uint8](corner, 0, 2), raster.Row[uint8](corner, 1, 2)
				return pixel.MixChroma(upper[0], upper[1], lower[0], lower[1], across&3, down&3)
			}
			if dst[x] = p.Decoder.RGB(luma, mix(a.In[1]), mix(a.In[2])); p.HasAlpha != 0 {
				dst[x].A = raster.At[uint8](a.In[3], x, 0)
			}
		}
	},
})
