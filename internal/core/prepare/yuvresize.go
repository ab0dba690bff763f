package prepare

import (
	"image"
	"reflect"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// resizeYUV returns a part of an opaque video frame at another size, in RGB.
// Each plane is resized by itself, to 10 bits, so only the result is converted.
func (c *Cache) resizeYUV(v *scene.YUV, part image.Rectangle, to image.Point) *texture.Texture {
	planes, whole := c.planesOf(v), pixel.NewChromaAxis(false, false)
	resize := func(plane *texture.Texture, across, down pixel.ChromaAxis) *texture.Texture {
		rows, columns := planeAxis{down, part.Min.Y, part.Dy(), to.Y}, planeAxis{across, part.Min.X, part.Dx(), to.X}
		return c.resizePlane(plane, columns, rows)
	}
	planes.luma = resize(planes.luma, whole, whole)
	planes.cb, planes.cr = resize(planes.cb, planes.across, planes.down), resize(planes.cr, planes.across, planes.down)
	planes.across, planes.down = whole, whole
	return c.convert(planes, v.Format)
}

// A planeAxis takes a run of a frame's pixels to another length, along one axis of one plane.
type planeAxis struct {
	pixel.ChromaAxis
	start, length, to int
}

// first returns the first sample that serves the pixels, and count how many do.
func (x planeAxis) first() int { return x.start * int(x.Step) / 4 }
func (x planeAxis) count() int { return x.Length(x.start+x.length) - x.first() }

// taps returns the most samples that a filter reads, rounded up to a multiple.
func (x planeAxis) taps(multiple int) int {
	taps := 2
	if quarters := x.length * int(x.Step); quarters > 4*x.to {
		taps = (quarters + x.to - 1) / x.to
	}
	return (taps + multiple - 1) / multiple * multiple
}

// table returns a filter for each texel: the first sample that it reads, and so many weights, two to a word.
func (x planeAxis) table(taps int) []int32 {
	step := float64(x.Step) / 4
	start := exact.Mul(float64(x.start)-0.5, step) - exact.Mul(float64(x.Lag), 0.25) - float64(x.first())
	stride, table := filterStride(x.count(), x.to), make([]int32, 0, x.to*(1+taps/2))
	weights := make([]int32, max(stride, taps))
	for all := resample(x.count(), x.to, exact.Mul(float64(x.length), step)/float64(x.to), start); len(all) > 0; all = all[stride:] {
		copy(weights, all[2:stride])
		table = append(table, all[0])
		for i := 0; i < taps; i += 2 {
			table = append(table, weights[i]&0xffff|weights[i+1]<<16)
		}
	}
	return table
}

// PlaneRowTaps is how many taps the filters along a row come in: a vector of 128 bits.
const PlaneRowTaps = 8

func (c *Cache) resizePlane(plane *texture.Texture, columns, rows planeAxis) *texture.Texture {
	step := func(pass *texture.Pass, in texture.Input, size image.Point, x planeAxis, taps int) *texture.Texture {
		key := [2]int{x.length<<16 | x.to, x.start&1<<8 | int(x.Step<<4|x.Lag)}
		table := texture.Table(c.Graph, pass, key, texture.Word, func() []int32 { return x.table(taps) })
		params := planeFilterParams{Pairs: int32(taps / 2), Deep: flag(in.Format == texture.Short)}
		return c.Apply(pass, size, scene.Opaque, texture.Pack(params), in, texture.Input{Texture: table})
	}
	down, across := rows.taps(2), columns.taps(PlaneRowTaps)
	shorter := step(planeColumns, texture.Input{
		Texture: plane, Offset: image.Pt(columns.first(), rows.first()),
		Per: image.Pt(1, rows.count()), Of: image.Pt(1, rows.to), Margin: image.Pt(0, down/2+2), Beyond: image.Pt(0, down/2),
	}, image.Pt(columns.count(), rows.to), rows, down)
	return step(planeRows, texture.Input{
		Texture: shorter,
		Per:     image.Pt(columns.count(), 1), Of: image.Pt(columns.to, 1), Margin: image.Pt(across/2+2, 0), Beyond: image.Pt(across/2, 0),
	}, image.Pt(columns.to, rows.to), columns, across)
}

type planeFilterParams struct {
	Pairs int32 // of weights, in each filter
	Deep  int32 // 0 if the samples are bytes
}

// planeFilter returns the weights for texel i, and the first sample that they are for.
func planeFilter(a *texture.Args, i int) (first int, weights []int16) {
	pairs := int(texture.As[planeFilterParams](&a.Params).Pairs)
	f := a.In[1].From(i*(1+pairs), 0)
	return int(raster.At[int32](f, 0, 0)), raster.Row[int16](f.From(1, 0), 0, 2*pairs)
}

var planeSlots = []texture.Slot{{Name: "plane", Format: texture.Short}, filterSlot}

var planeColumns = texture.Define(texture.Pass{
	Name: "planeColumns", Format: texture.Short, Slots: planeSlots, Params: reflect.TypeFor[planeFilterParams](),
	Row: func(a *texture.Args) {
		deep := texture.As[planeFilterParams](&a.Params).Deep != 0
		first, weights := planeFilter(a, int(a.Y))
		dst, top := raster.Row[uint16](a.Dst, 0, a.Width), a.In[0].From(0, first-int(a.At[0][1]))
		for x := range dst {
			var sum int32
			for y, weight := range weights {
				sum += int32(weight) * pixel.DeepSample(top.Bytes(y, x+1), x, deep)
			}
			dst[x] = pixel.RoundColumn(sum)
		}
	},
})

var planeRows = texture.Define(texture.Pass{
	Name: "planeRows", Format: texture.Short, Slots: planeSlots, Params: reflect.TypeFor[planeFilterParams](),
	Row: func(a *texture.Args) {
		dst := raster.Row[uint16](a.Dst, 0, a.Width)
		for x := range dst {
			first, weights := planeFilter(a, int(a.X)+x)
			var sum int32
			for i, sample := range raster.Row[uint16](a.In[0].From(first-int(a.At[0][0]), 0), 0, len(weights)) {
				sum += int32(weights[i]) * int32(sample)
			}
			dst[x] = pixel.RoundRow(sum)
		}
	},
})
