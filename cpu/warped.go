package cpu

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
)

// warped lays part of a turned, scaled or sub-pixel draw over the canvas.
// Each row is sampled into a buffer, then combined.
func (p *painter) warped(d *plan.Draw, part image.Rectangle) {
	s, b, window := p.sprites.of[d.Source], &p.block, p.plan.Window(d)
	corner := d.Box.Rect().Min
	b.Height, b.Opacity, b.Tint, b.Window = 1, d.Opacity, d.Tint, *window
	b.TextureWidth, b.TextureHeight = int32(s.size.X), int32(s.size.Y)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		x0, x1 := window.Span(part.Min.X-corner.X, part.Max.X-corner.X, y-corner.Y)
		if x0 >= x1 {
			continue
		}
		b.Width = x1 - x0
		b.Window.MoveCorner(window, x0, y-corner.Y)
		if d.Sampling == plan.Linear {
			b.Src = s.texels
			p.kernels.Linear(b)
		} else {
			if s.andMask.Exist() {
				b.AndMask = p.nearest(p.masks, s.andMask, color.NRGBA{R: 255, G: 255, B: 255})
			}
			b.Src = p.nearest(p.texels, s.texels, color.NRGBA{})
		}

		b.Dst = p.canvas.From(corner.X+x0, y)
		b.Under = b.Dst
		switch {
		case d.Sampling == plan.Linear:
			p.combine(s)
		case s.andMask.Exist():
			p.logic(s)
		default:
			p.kernels.Cover(b)
			p.combine(s)
		}
	}
}

// nearest samples a texture into row, with outside beyond the layer's edges.
func (p *painter) nearest(row, texture raster.Rows, outside color.NRGBA) raster.Rows {
	b := &p.block
	b.Dst, b.Src, b.Color = row, texture, outside
	p.kernels.Nearest(b)
	return b.Dst
}
