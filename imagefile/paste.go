package imagefile

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
)

// paste lays src on the canvas. Pixels of clearEntry replace what lies under
// them, but with nothing.
func (p patch) paste(canvas raster.Grid, src image.Image, clearEntry int) {
	if p.area.Empty() {
		return
	}
	dst := canvas.Sub(p.area)
	if indices, ok := src.(*image.Paletted); ok {
		p.pasteIndices(dst, indices, clearEntry)
		return
	}
	colours := raster.View(straightened(src))
	for y := range dst.Size.Y {
		row := dst.Row(y)
		for x, c := range colours.Row(y) {
			if c.A == 255 || p.replaces {
				row[x] = c
			} else if c.A != 0 {
				row[x] = over(c, row[x])
			}
		}
	}
}

func (p patch) pasteIndices(dst raster.Grid, src *image.Paletted, clearEntry int) {
	var palette [256]color.NRGBA
	var replaces [256]bool
	for i, entry := range src.Palette {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		replaces[i] = c.A == 255 || p.replaces || c.A != 0 && i == clearEntry
		if i == clearEntry {
			c.A = 0
		}
		palette[i] = c
	}
	for y := range dst.Size.Y {
		row := dst.Row(y)
		for x, index := range src.Pix[y*src.Stride:][:len(row)] {
			if c := palette[index]; replaces[index] {
				row[x] = c
			} else if c.A != 0 {
				row[x] = over(c, row[x])
			}
		}
	}
}

// over is for a top that is not clear.
func over(top, under color.NRGBA) color.NRGBA {
	topWeight, underWeight := 255*uint32(top.A), uint32(255-top.A)*uint32(under.A)
	sum := topWeight + underWeight
	mix := func(t, u uint8) uint8 { return uint8((uint32(t)*topWeight + uint32(u)*underWeight + sum/2) / sum) }
	return color.NRGBA{R: mix(top.R, under.R), G: mix(top.G, under.G), B: mix(top.B, under.B), A: uint8((sum + 127) / 255)}
}

// dispose readies the canvas, which has not seen this patch, for the next.
func (p patch) dispose(canvas, shown raster.Grid) {
	if p.disposal == undo || p.area.Empty() {
		return
	}
	dst, src := canvas.Sub(p.area), shown.Sub(p.area)
	for y := range dst.Size.Y {
		if p.disposal == wipe {
			clear(dst.Row(y))
		} else {
			copy(dst.Row(y), src.Row(y))
		}
	}
}
