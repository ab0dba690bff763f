package cpu

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/warp"
)

// warped lays part of a turned, scaled or sub-pixel draw over the canvas.
// Each row is sampled into a buffer, then combined.
func (p *painter) warped(d *plan.Draw, part image.Rectangle) {
	s, b, window := p.sprites.of[d.Source], &p.block, p.plan.Window(d)
	part, onlyScaled := part.Sub(d.Box.Rect().Min), p.isOnlyScaled(d)
	b.Height, b.Opacity, b.Tint, b.Window = 1, d.Opacity, d.Tint, *window
	b.TextureWidth, b.TextureHeight = int32(s.size.X), int32(s.size.Y)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		x0, x1 := window.Span(part.Min.X, part.Max.X, y)
		if onlyScaled && x0 < x1 {
			from, to := p.scaled(d, window, x0, x1, y)
			p.warpedRow(d, window, to, x1, y)
			x1 = from
		}
		p.warpedRow(d, window, x0, x1, y)
	}
}

// warpedRow draws from x0 to x1 of row y, all measured from the draw's corner.
func (p *painter) warpedRow(d *plan.Draw, window *warp.Window, x0, x1, y int) {
	if x0 >= x1 {
		return
	}
	s, b := p.sprites.of[d.Source], &p.block
	b.Width = x1 - x0
	b.Window.MoveCorner(window, x0, y)
	if d.Sampling == plan.Linear {
		b.Src = s.texels
		p.kernels.Linear(b)
	} else {
		if s.andMask.Exist() {
			b.AndMask = p.nearest(p.masks, s.andMask, color.NRGBA{R: 255, G: 255, B: 255})
		}
		b.Src = p.nearest(p.texels, s.texels, color.NRGBA{})
	}

	b.Dst = p.canvas.From(int(d.Box.X0)+x0, int(d.Box.Y0)+y)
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

// nearest samples a texture into row, with outside beyond the layer's edges.
func (p *painter) nearest(row, texture raster.Rows, outside color.NRGBA) raster.Rows {
	b := &p.block
	b.Dst, b.Src, b.Color = row, texture, outside
	p.kernels.Nearest(b)
	return b.Dst
}
