package prepare

import (
	"reflect"
	"slices"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

type toneParams struct {
	Decoder      pixel.YUVDecoder
	Across, Down pixel.ChromaAxis
	HasAlpha     int32
	Deep         int32
	Gamut        pixel.Gamut
}

// toneMap returns what [toneMapPass] needs besides a frame's planes.
func (c *Cache) toneMap(f scene.YUVFormat, planes yuvParams) (toneParams, texture.Input) {
	tones := pixel.ToneMapFor(int(f.Transfer), int(f.Primaries))
	tables := texture.Table(c.Graph, tones, [2]int{}, texture.Word, func() []pixel.ToneTables { return []pixel.ToneTables{tones.Tables} })
	red, blue := f.Matrix.Weights()
	decoder := pixel.NewSignalDecoder(red, blue, f.FullRange, f.Deep)
	return toneParams{decoder, planes.Across, planes.Down, planes.HasAlpha, planes.Deep, tones.Gamut}, texture.Input{Texture: tables}
}

// toneMapPass is [yuvPass] by way of linear light.
var toneMapPass = texture.Define(texture.Pass{
	Name: "toneMap", Params: reflect.TypeFor[toneParams](),
	Slots: append(slices.Clip(yuvSlots), texture.Slot{Name: "tones", Format: texture.Word, Table: true}),
	Row: func(a *texture.Args) {
		p, dst := texture.As[toneParams](&a.Params), pixels(a.Dst, a)
		tables := &raster.Row[pixel.ToneTables](a.In[4], 0, 1)[0]
		sample := func(plane raster.Rows, x, y int) int32 { return pixel.DeepSample(plane.Bytes(y, x+1), x, p.Deep != 0) }
		for x := range dst {
			cb, cr, fx, fy := chromaAt(a, p.Across, p.Down, x)
			mix := func(corner raster.Rows) int32 {
				return pixel.MixChroma(sample(corner, 0, 0), sample(corner, 1, 0), sample(corner, 0, 1), sample(corner, 1, 1), fx, fy, pixel.DeepNeutral)
			}
			dst[x] = tables.Map(&p.Gamut, p.Decoder.Signal(sample(a.In[0], x, 0), mix(cb), mix(cr)))
			if p.HasAlpha != 0 {
				dst[x].A = raster.At[uint8](a.In[3], x, 0)
			}
		}
	},
})
