package plan

import (
	"image"
	"slices"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A Planner makes Plans, reusing its memory.
type Planner struct {
	plan     Plan
	prepared prepare.Cache
	known    map[variant]uint32 // index in plan.Sources
}

// NewPlanner returns a Planner that prepares pictures with a renderer's own means.
func NewPlanner(processor prepare.Processor, weigher prepare.Weigher) *Planner {
	return &Planner{prepared: prepare.Cache{Processor: processor, Weigher: weigher}, known: map[variant]uint32{}}
}

// A variant is one of the textures that a layer's placements can ask for.
type variant struct {
	layer, cell   uint32
	width, height uint16
}

// Plan returns the plan for a frame that has passed [scene.Frame.Check].
// It is valid until the next call.
func (p *Planner) Plan(f *scene.Frame) *Plan {
	clear(p.known)
	clear(p.plan.Sources) // lets go of their pictures
	p.plan = Plan{f.Background, p.plan.Draws[:0], p.plan.Sources[:0], p.plan.Windows[:0]}
	for i := range f.Layers {
		l := layerPlanner{Planner: p, layer: &f.Layers[i], canvas: f.Size, index: uint32(i)}
		l.addDraws()
	}
	p.prepared.EndFrame()
	return &p.plan
}

// A layerPlanner adds the draws of one layer.
type layerPlanner struct {
	*Planner
	layer  *scene.Layer
	index  uint32
	canvas image.Point
	shape  warp.Shape

	last       variant // neighbouring placements mostly want the same source
	lastSource uint32
}

func (l *layerPlanner) addDraws() {
	l.shape = warp.ShapeOf(l.layer, l.canvas)
	placements := l.layer.Appearances()
	l.plan.Draws = slices.Grow(l.plan.Draws, len(placements))

	size, corner := l.shape.Size, l.shape.Corner()
	canLineUp := l.shape.Texture(&scene.Placement{}) == size
	fraction := scene.Pixel - 1
	if l.shape.Filter == scene.Nearest {
		fraction = 0
	}
	for i := range placements {
		p := &placements[i]
		opacity := l.layer.Fade.Opacity()
		if p.Fade != 0 {
			opacity = pixel.Mul(opacity, p.Fade.Opacity())
		}
		switch {
		case l.layer.AndMask != nil:
			opacity = 255
		case opacity == 0:
			continue
		}
		unscaled := (p.ScaleX|p.ScaleY)&^scene.Unscaled == 0
		if !canLineUp || !unscaled || p.Rotate != 0 || (p.At.X|p.At.Y)&fraction != 0 {
			l.addWarped(p, opacity)
			continue
		}

		// The common case is spelled out here: it runs a million times a frame.
		x, y := p.At.X.Round()+corner.X, p.At.Y.Round()+corner.Y
		x0, y0, x1, y1 := max(x, 0), max(y, 0), min(x+size.X, l.canvas.X), min(y+size.Y, l.canvas.Y)
		if x0 >= x1 || y0 >= y1 {
			continue
		}
		if want := (variant{l.index, p.Cell, uint16(size.X), uint16(size.Y)}); want != l.last {
			l.choose(want)
		}
		source := &l.plan.Sources[l.lastSource]
		hides := opacity == 255 && source.Alpha == scene.Opaque && source.Blend == scene.Over
		if opacity != 255 {
			source.Plain = false
		}
		if hides && x1-x0 == l.canvas.X && y1-y0 == l.canvas.Y {
			l.dropAllBelow()
		}
		d := l.next()
		d.Box = Box{uint16(x0), uint16(y0), uint16(x1), uint16(y1)}
		d.U, d.V, d.Source = uint16(x0-x), uint16(y0-y), l.lastSource
		d.Sampling, d.Opacity, d.Hides = Direct, opacity, hides
	}
}

// dropAllBelow forgets every draw so far, and every source but the one in hand.
func (l *layerPlanner) dropAllBelow() {
	kept := l.plan.Sources[l.lastSource]
	clear(l.plan.Sources)
	l.plan = Plan{l.plan.Background, l.plan.Draws[:0], append(l.plan.Sources[:0], kept), l.plan.Windows[:0]}
	clear(l.known)
	l.known[l.last], l.lastSource = 0, 0
}

// next adds a draw to be filled in place; addDraws has made room for it.
func (l *layerPlanner) next() *Draw {
	n := len(l.plan.Draws)
	l.plan.Draws = l.plan.Draws[:n+1]
	return &l.plan.Draws[n]
}

func (l *layerPlanner) addWarped(p *scene.Placement, opacity uint8) {
	pose := l.shape.Pose(p)
	box := pose.Bounds(l.canvas)
	if box.Empty() {
		return
	}
	texture := l.shape.Texture(p)
	if want := (variant{l.index, p.Cell, uint16(texture.X), uint16(texture.Y)}); want != l.last {
		l.choose(want)
	}
	l.plan.Sources[l.lastSource].Plain = false
	sampling := Linear
	if l.shape.Filter == scene.Nearest {
		sampling = Nearest
	}
	*l.next() = Draw{Box: BoxOf(box), Source: l.lastSource, Window: uint32(len(l.plan.Windows)), Sampling: sampling, Opacity: opacity}
	mapping := pose.Map(texture)
	l.plan.Windows = append(l.plan.Windows, mapping.Window(box.Min.X, box.Min.Y))
}

// choose makes lastSource the source for v, preparing it if it is new.
func (l *layerPlanner) choose(v variant) {
	index, found := l.known[v]
	if !found {
		source := l.prepared.Source(l.layer, &l.shape, v.cell, image.Pt(int(v.width), int(v.height)))
		index = uint32(len(l.plan.Sources))
		l.plan.Sources = append(l.plan.Sources, Source{Source: source, Alpha: source.Alpha(), Plain: true})
		l.known[v] = index
	}
	l.last, l.lastSource = v, index
}
