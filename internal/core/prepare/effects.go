package prepare

import (
	"image"

	"example.com/glview/internal/core/texture"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// An effect is the passes behind some of [scene.EffectParameters], which also
// gives their order. Each lives in a file of its own.
type effect struct {
	name   string
	active func(e *scene.Effects) bool
	apply  func(c *Cache, t *texture.Texture, l *scene.Layer) *texture.Texture

	// margin, unless nil, returns the texels that apply adds to each side.
	margin func(l *scene.Layer) image.Point

	inPixels bool // it has lengths, so it works at the size that the layer is drawn
	outlines bool // it follows the layer's outline, so it comes after the mask
}

var effectsByName = map[string]*effect{}

// define adds an effect to the table.
//
//nolint:unparam // a call needs a result to stand outside a function
func define(e effect) *effect {
	effectsByName[e.name] = &e
	return &e
}

// active yields the effects that do anything, in order.
func active(e *scene.Effects, yield func(*effect)) {
	if *e == (scene.Effects{}) {
		return
	}
	last := ""
	for _, p := range scene.EffectParameters() {
		if next := effectsByName[p.Effect]; p.Effect != last && next.active(e) {
			yield(next)
		}
		last = p.Effect
	}
}

// withEffects returns a cell at this size, keyed and masked, with its layer's effects.
func (c *Cache) withEffects(s Source, l *scene.Layer, shape *Shape, size image.Point) *texture.Texture {
	fit := c.resize
	if shape.Filter == scene.Nearest {
		fit = c.stretch
	}
	var matte *texture.Texture
	switch {
	case s.Picture == nil && s.Matte == nil:
		s.Cell.Max = size
	case s.Picture != nil && s.Matte != nil:
		matte = fit(c.cut(Source{Picture: s.Matte, Cell: s.Cell}), size)
		s.Matte = nil
	}
	t := c.cut(s)
	switch { // what is resized is kept, for when only the effects change
	case t.Size == size:
	case shape.Filter == scene.Nearest:
		t = c.stretch(t, size).Keep()
	default:
		t = c.resized(s, l, size).Keep()
	}
	if shape.blur != 0 {
		l = new(*l)
		l.Effects.Blur = shape.blur
	}
	if isShape(l) && l.Effects.Radius > 0 { // its corners are its own, so a blur softens them
		t = effectsByName["radius"].apply(c, t, l)
		l = new(*l)
		l.Effects.Radius = 0
	}
	mask := func() {
		if matte != nil {
			t, matte = c.cut(Source{Picture: t, Matte: matte, Cell: t.Bounds()}), nil
		}
	}
	active(&l.Effects, func(e *effect) {
		if e.outlines {
			mask()
		}
		t = e.apply(c, t, l)
	})
	mask()
	return t
}

// A Shape is a layer's geometry, with what its effects add to it.
type Shape struct {
	warp.Shape
	Margin image.Point // texels that the effects add to each side

	inPixels bool
	single   bool        // it has one placement
	blur     scene.Coord // unless 0, the sigma in texels of a blur that comes before enlarging
}

// ShapeOf returns the Shape of a layer on a canvas.
func ShapeOf(l *scene.Layer, canvas image.Point) Shape {
	s := Shape{Shape: warp.ShapeOf(l, canvas), single: len(l.Appearances()) == 1}
	active(&l.Effects, func(e *effect) {
		s.inPixels = s.inPixels || e.inPixels
		if e.margin != nil {
			s.Margin = s.Margin.Add(e.margin(l))
		}
	})
	if s.blur = s.blurBeforeEnlarging(l); s.blur != 0 {
		s.inPixels = false
	}
	return s
}

// Texture returns the size that a cell is given before p is sampled from it,
// not counting the margin.
func (s *Shape) Texture(p *scene.Placement) image.Point {
	if !s.inPixels {
		return s.Shape.Texture(p)
	}
	size := s.Drawn(p, s.single)
	return image.Pt(min(size.X, scene.MaxSide-2*s.Margin.X), min(size.Y, scene.MaxSide-2*s.Margin.Y))
}

// Padded returns a size with the margin.
func (s *Shape) Padded(size image.Point) image.Point { return size.Add(s.Margin.Mul(2)) }

// Pose returns where p puts the shape, with its margin.
func (s *Shape) Pose(p *scene.Placement) warp.Pose {
	pose := s.Shape.Pose(p)
	if s.Margin != (image.Point{}) {
		pose.Grow(s.Texture(p), s.Margin)
	}
	return pose
}
