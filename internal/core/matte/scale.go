package matte

import (
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
)

// These passes go from one scale to the next.

// A sum is the four bytes of a quad, each widened to 16 bits so that they can be weighted and added together.
type sum uint64

func widen(quad uint32) sum { return sum(quad&0x00ff00ff) | sum(quad&0xff00ff00)<<24 }

const evenBytes = 0x00ff00ff00ff00ff

// rounded divides by the weights, given that they came to 1<<shift.
func (s sum) rounded(shift int) sum { return (s + 0x0001000100010001<<(shift-1)) >> shift & evenBytes }

// mean is the rounded quad.
func (s sum) mean(shift int) uint32 {
	s = s.rounded(shift)
	return uint32(s) | uint32(s>>24)
}

func quadOf(c color.NRGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

// cellsPass makes each cell's mean colour, with its mean cast as alpha.
var cellsPass = texture.Define(texture.Pass{
	Name: "screenCells", Slots: []texture.Slot{{Name: "picture"}}, Params: reflect.TypeFor[params](),
	Row: func(a *texture.Args) {
		k, dst := keyerOf(a), raster.Row[uint32](a.Dst, 0, a.Width)
		for x := range dst {
			var total sum
			for i := range Ratio * Ratio {
				total += widen(quadOf(k.WithCast(a.In[0].Pixel(Ratio*x+i%Ratio, i/Ratio))))
			}
			dst[x] = total.mean(4)
		}
	},
})

// poolPass makes each region's mean of a map of cells.
var poolPass = texture.Define(texture.Pass{
	Name: "screenPool", Format: texture.Wide, Slots: []texture.Slot{{Name: "cells", Format: texture.Wide}},
	Row: func(a *texture.Args) {
		dst := raster.Row[[2]uint64](a.Dst, 0, a.Width)
		var rows [Ratio][][Ratio][2]uint64
		for y := range rows {
			rows[y] = raster.Row[[Ratio][2]uint64](a.In[0], y, a.Width)
		}
		for x := range dst {
			for half := range dst[x] {
				var even, odd sum
				for _, row := range &rows {
					for i := range Ratio {
						even += sum(row[x][i][half]) & evenBytes
						odd += sum(row[x][i][half]) >> 8 & evenBytes
					}
				}
				dst[x][half] = uint64(even.rounded(4) | odd.rounded(4)<<8)
			}
		}
	},
})

// enlargePass enlarges a map bilinearly, and spreadPass the weights.
var (
	enlargePass = defineBoth(texture.Pass{
		Name: "screenEnlarge", Format: texture.Wide, Slots: []texture.Slot{{Name: "coarse", Format: texture.Wide}}, Row: enlarge,
	})
	spreadPass = texture.Define(texture.Pass{Name: "screenSpread", Slots: []texture.Slot{{Name: "coarse"}}, Row: enlarge})
)

// locate returns where the centre of a texel lies in a map Ratio times smaller:
// so many eighths of the way from one texel to the next.
func locate(at int32) (first int32, eighths sum) { return (2*at - 3) >> 3, sum((2*at - 3) & 7) }

func enlarge(a *texture.Args) {
	quads := a.Dst.ElementSize() / 4
	dst := raster.Row[uint32](a.Dst, 0, quads*a.Width)
	top, lower := locate(a.Y)
	for x := range a.Width {
		left, right := locate(a.X + int32(x))
		from := a.In[0].From(int(left-a.At[0][0]), int(top-a.At[0][1]))
		above, below := raster.Row[uint32](from, 0, 2*quads), raster.Row[uint32](from, 1, 2*quads)
		column := func(quad int) sum { return widen(above[quad])*(8-lower) + widen(below[quad])*lower }
		for quad := range quads {
			dst[x*quads+quad] = (column(quad)*(8-right) + column(quads+quad)*right).mean(6)
		}
	}
}
