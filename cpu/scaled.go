package cpu

import (
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// isOnlyScaled reports whether a draw lays an opaque picture upright over the
// canvas, as in a zoom. Within its edges it then needs no blending.
func (p *painter) isOnlyScaled(d *plan.Draw) bool {
	s, w := p.sprites.of[d.Source], p.plan.Window(d)
	replaces := s.kind == solidRun && s.blend == scene.Over && d.Opacity == 255 && d.Tint == scene.Tint{}
	upright := w.Sin == 0 && w.U.High[1] >= 0 && w.U.High[1] < kernel.MaxScaledStep
	hasSlack := s.size.X >= kernel.ScaledSlack && s.texels.Stride() > 0
	return d.Sampling == plan.Linear && replaces && upright && hasSlack
}

// scaled draws those pixels of such a [painter.warpedRow] that it wholly covers,
// and returns where they start and end.
func (p *painter) scaled(d *plan.Draw, window *warp.Window, x0, x1, y int) (from, to int) {
	s, b := p.sprites.of[d.Source], &p.block
	_, v := window.Texel(x0, y)
	top, bottom, share := pixel.Neighbours(v, s.size.Y)
	if bottom+1 == s.size.Y { // no row follows, to read past the end into
		return x1, x1
	}
	from, to = x0, x1
	for from < to && window.Edges(from, y).Feather(255) < 255 {
		from++
	}
	for from < to && window.Edges(to-1, y).Feather(255) < 255 {
		to--
	}
	if from < to {
		b.Window.MoveCorner(window, from, y)
		b.Width, b.Dst, b.Src, b.LowerShare = to-from, p.canvas.From(int(d.Box.X0)+from, int(d.Box.Y0)+y), s.texels.From(0, top), uint8(share)
		p.kernels.Scaled(b)
	}
	return from, to
}
