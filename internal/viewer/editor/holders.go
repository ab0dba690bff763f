package editor

import (
	"math"
	"slices"

	"example.com/glview/timeline"
)

// A group with no `size` takes one from its layers, and is placed by that. So an
// edit of one layer would move all the others, were the group not put back.

// keepHolders puts back the groups that hold a layer, from the inside out.
func (p *poser) keepHolders(layer int) {
	for p.now != p.start {
		placing := p.start.Placing(layer, p.time)
		if placing.Parent < 0 || placing.IsMask {
			break
		}
		p.keepCanvas(layer)
		p.keepHolder(layer)
		layer = placing.Parent
	}
}

// keepCanvas writes down a group's size, if that came from a first layer which others are laid out by.
func (p *poser) keepCanvas(layer int) {
	before, after := p.start.Placing(layer, p.time), p.now.Placing(layer, p.time)
	if before.Canvas == after.Canvas || before.Parent < 0 || before.IsMask {
		return
	}
	was, is := p.start.Placing(before.Parent, p.time).Layer.Group, p.now.Placing(before.Parent, p.time).Layer.Group
	for i := range was.Layers {
		a, _ := was.Layers[i].Corners(was.Canvas, before.Time)
		b, _ := is.Layers[i].Corners(is.Canvas, before.Time)
		if &was.Layers[i] != before.Layer && !slices.Equal(a[:], b[:]) {
			p.set(before.Parent, "size", timeline.Vec{X: float64(was.Canvas.X), Y: float64(was.Canvas.Y)})
			return
		}
	}
}

// keepHolder sizes and moves a layer's group until its pixels lie where they did.
func (p *poser) keepHolder(layer int) {
	placing := p.start.Placing(layer, p.time)
	before, had := holderOf(p.start, placing, p.time)
	after, has := holderOf(p.now, placing, p.time)
	if !had || !has || before == after {
		return
	}
	factor := timeline.Vec{X: Length(before.across) / Length(after.across), Y: Length(before.down) / Length(after.down)}
	if size := p.now.Placing(placing.Parent, p.time).Layer.Group.Size; math.Abs(factor.X-factor.Y) < 1/float64(min(size.X, size.Y)) {
		factor.Y = factor.X // only rounding has parted them
	}
	if max(math.Abs(factor.X-1), math.Abs(factor.Y-1)) > 1e-4 {
		p.resize(placing.Parent, Resizing{Factor: factor, Slack: 0.05})
		after, _ = holderOf(p.now, placing, p.time)
	}
	p.move(placing.Parent, Sub(before.corner, after.corner), false, "")
}
