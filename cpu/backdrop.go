package cpu

import (
	"image"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
)

// A video frame that fills the canvas is drawn once, so storing it and then
// copying it would be a waste. While new ones keep coming, each is made in the canvas.

// newBackdrop returns the draw at the bottom of a plan, if it fills the area
// with a pass's result that is not made yet and that no other draw uses.
func newBackdrop(p *plan.Plan) *plan.Draw {
	if len(p.Draws) == 0 {
		return nil
	}
	d := &p.Draws[0]
	s := &p.Sources[d.Source]
	if !d.Hides || d.Box.Rect().Size() != p.Area.Size() || s.Picture == nil || s.Picture.Pass == nil || s.Picture.Storage != nil || s.Matte != nil {
		return nil
	}
	for i := range p.Draws[1:] {
		if p.Draws[1+i].Source == d.Source {
			return nil
		}
	}
	return d
}

// A backdrops follows the bottom layers of one canvas's frames.
type backdrops struct{ last *texture.Texture }

// makeInPlace makes a plan's backdrop in target if that pays, and returns its source.
func (b *backdrops) makeInPlace(host *texture.Host, p *plan.Plan, target raster.Grid) *plan.Source {
	d, last := newBackdrop(p), b.last
	b.last = nil
	if d == nil {
		return nil
	}
	s := &p.Sources[d.Source]
	b.last = s.Picture
	if last == nil || last == s.Picture {
		return nil
	}
	s.Cell = image.Rectangle{Max: target.Size}.Add(s.Cell.Min).Add(image.Pt(int(d.U), int(d.V)))
	d.U, d.V = 0, 0
	host.Make(s.Picture, s.Cell, target.Rows())
	return s
}
