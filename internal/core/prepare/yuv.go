package prepare

import (
	"image"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// yuvPlanes are the textures of a video frame, and where its chroma lies.
type yuvPlanes struct {
	luma, cb, cr, alpha *texture.Texture
	across, down        pixel.ChromaAxis
}

func (c *Cache) planesOf(v *scene.YUV) yuvPlanes {
	f, format := v.Format, texture.Byte
	if f.Deep {
		format = texture.Short
	}
	planes := yuvPlanes{
		luma: c.Plane(&v.Y, v.Size, format), cb: c.Plane(&v.Cb, f.ChromaSize(v.Size), format), cr: c.Plane(&v.Cr, f.ChromaSize(v.Size), format),
		across: pixel.NewChromaAxis(f.HalfX, f.CentredX), down: pixel.NewChromaAxis(f.HalfY, f.CentredY),
	}
	if v.A != nil {
		planes.alpha = c.Plane(&v.A, v.Size, texture.Byte)
	}
	return planes
}

type yuvParams struct {
	Decoder      pixel.YUVDecoder
	Across, Down pixel.ChromaAxis
	HasAlpha     int32
	Deep         int32 // 0 if the planes are of bytes
}

// convert returns planes in RGB.
func (c *Cache) convert(p yuvPlanes, f scene.YUVFormat) *texture.Texture {
	deep, kind := p.luma.Format == texture.Short, scene.Opaque
	if p.alpha != nil {
		kind = scene.SoftAlpha
	}
	chroma := func(plane *texture.Texture) texture.Input {
		return texture.Input{Texture: plane, Per: image.Pt(int(p.across.Step), int(p.down.Step)), Of: image.Pt(4, 4), Margin: image.Pt(1, 1)}
	}
	inputs := texture.Inputs{{Texture: p.luma}, chroma(p.cb), chroma(p.cr), {Texture: p.alpha}}
	params := yuvParams{Across: p.across, Down: p.down, HasAlpha: flag(p.alpha != nil), Deep: flag(deep)}
	if f.ToneMapped() {
		var tones toneParams
		tones, inputs[4] = c.toneMap(f, params)
		return c.Apply(toneMapPass, p.luma.Size, kind, texture.Pack(tones), inputs[:]...)
	}
	red, blue := f.Matrix.Weights()
	params.Decoder = pixel.NewYUVDecoder(red, blue, f.FullRange, deep)
	return c.Apply(yuvPass, p.luma.Size, kind, texture.Pack(params), inputs[:]...)
}

var yuvSlots = []texture.Slot{
	{Name: "luma", Format: texture.Short}, {Name: "cb", Format: texture.Short}, {Name: "cr", Format: texture.Short}, {Name: "alpha", Format: texture.Byte},
}

// chromaAt returns the planes from the sample before pixel x of a row, and how
// many quarters past that sample the pixel lies.
func chromaAt(a *texture.Args, across, down pixel.ChromaAxis, x int) (cb, cr raster.Rows, fx, fy int32) {
	placeX, placeY := (a.X+int32(x))*across.Step-across.Lag, a.Y*down.Step-down.Lag
	column, row := int(placeX>>2-a.At[1][0]), int(placeY>>2-a.At[1][1])
	return a.In[1].From(column, row), a.In[2].From(column, row), placeX & 3, placeY & 3
}

var yuvPass = texture.Define(texture.Pass{
	Name: "yuv", Params: reflect.TypeFor[yuvParams](), Slots: yuvSlots,
	Row: func(a *texture.Args) {
		if texture.As[yuvParams](&a.Params).Deep != 0 {
			convertRow[uint16](a, pixel.DeepNeutral)
		} else {
			convertRow[uint8](a, pixel.Neutral)
		}
	},
})

func convertRow[Sample uint8 | uint16](a *texture.Args, neutral int32) {
	p, dst := texture.As[yuvParams](&a.Params), pixels(a.Dst, a)
	for x, luma := range raster.Row[Sample](a.In[0], 0, a.Width) {
		cb, cr, fx, fy := chromaAt(a, p.Across, p.Down, x)
		mix := func(corner raster.Rows) int32 {
			upper, lower := raster.Row[Sample](corner, 0, 2), raster.Row[Sample](corner, 1, 2)
			return pixel.MixChroma(int32(upper[0]), int32(upper[1]), int32(lower[0]), int32(lower[1]), fx, fy, neutral)
		}
		dst[x] = p.Decoder.RGB(int32(luma), mix(cb), mix(cr))
		if p.HasAlpha != 0 {
			dst[x].A = raster.At[uint8](a.In[3], x, 0)
		}
	}
}
