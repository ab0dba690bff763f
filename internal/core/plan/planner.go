package plan

import (
	"image"
	"slices"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A Planner makes Plans, reusing its memory. A group is planned when its texture
// is made, while the plan that draws it is still in use.
type Planner struct {
	prepared prepare.Cache
	spare    []*Plan
}

// NewPlanner returns a Planner whose sources are textures of a renderer's graph.
func NewPlanner(g *texture.Graph) *Planner { return &Planner{prepared: prepare.Cache{Graph: g}} }

// A variant is one of the textures that a layer's placements can ask for.
type variant struct {
	layer, cell   uint32
	width, height uint16
}

// Plan returns the plan for an area of a frame that has passed [scene.Frame.Check].
// Pass it to [Planner.Release] when it is drawn.
func (p *Planner) Plan(f *scene.Frame, area image.Rectangle) *Plan {
	return p.PlanCrowds(f, area, CrowdRule{})
}

// PlanCrowds is [Planner.Plan] for a renderer that makes the draws of some layers itself.
// The plan holds on to their placements.
func (p *Planner) PlanCrowds(f *scene.Frame, area image.Rectangle, rule CrowdRule) *Plan {
	if len(p.spare) == 0 {
		p.spare = append(p.spare, &Plan{known: map[variant]uint32{}})
	}
	plan := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	plan.Area, plan.Background = area, f.Background
	for i := range f.Layers {
		l := layerPlanner{prepared: &p.prepared, plan: plan, layer: &f.Layers[i], index: uint32(i)}
		l.addDraws(f.Size, rule)
	}
	plan.trimSources()
	plan.markClears()
	return plan
}

// Release takes back a plan.
func (p *Planner) Release(plan *Plan) {
	plan.empty()
	p.spare = append(p.spare, plan)
}

// EndFrame follows the last Release of a frame. It frees what has not been drawn for a while.
func (p *Planner) EndFrame() { p.prepared.EndFrame() }

func (p *Plan) markClears() {
	for i, cleared := 0, false; p.Clears && i < len(p.Draws); i++ {
		p.Draws[i].AfterClear = cleared
		cleared = cleared || p.Sources[p.Draws[i].Source].clears()
	}
}

func (p *Plan) empty() {
	clear(p.known)
	clear(p.Sources) // lets go of their pictures
	clear(p.Crowds)
	p.cells = p.cells[:0]
	p.Clears, p.Draws, p.Sources, p.Windows, p.Crowds = false, p.Draws[:0], p.Sources[:0], p.Windows[:0], p.Crowds[:0]
}

// A layerPlanner adds the draws of one layer.
type layerPlanner struct {
	prepared *prepare.Cache
	plan     *Plan
	layer    *scene.Layer
	index    uint32
	shape    prepare.Shape

	last       variant // neighbouring placements mostly want the same source
	lastSource uint32
}

func (l *layerPlanner) addDraws(canvas image.Point, rule CrowdRule) {
	placements := l.layer.Appearances()
	if len(placements) == 0 {
		return
	}
	l.shape = prepare.ShapeOf(l.layer, canvas)
	own, area := l.shape.Size, l.plan.Area.Size()
	size, corner := l.shape.Padded(own), l.shape.Corner().Sub(l.shape.Margin).Sub(l.plan.Area.Min)
	canLineUp := l.shape.Texture(&scene.Placement{}) == own
	if canLineUp && l.addCrowd(placements, corner, rule) {
		return
	}
	l.plan.Draws = slices.Grow(l.plan.Draws, len(placements))
	fraction := scene.Pixel - 1
	if l.shape.Filter == scene.Nearest {
		fraction = 0
	}

	for i := range placements {
		p := &placements[i]
		opacity, tint := l.layer.Fade.Opacity(), l.layer.Tint
		if p.Fade != 0 || p.Tint != (scene.Tint{}) {
			opacity, tint = shade(opacity, tint, p)
		}
		switch {
		case l.layer.AndMask != nil:
			opacity, tint = 255, scene.Tint{}
		case opacity == 0:
			continue
		}
		if !canLineUp || !unscaled(p) || p.Rotate != 0 || (p.At.X|p.At.Y)&fraction != 0 {
			l.addWarped(p, opacity, tint)
			continue
		}

		at := cornerOf(p, corner)
		box, shows := boxAt(at, size, area)
		if !shows {
			continue
		}
		if want := (variant{l.index, p.Cell, uint16(own.X), uint16(own.Y)}); want != l.last {
			l.choose(want)
		}
		source, hides := &l.plan.Sources[l.lastSource], false
		source.LinesUp = true
		if opacity == 255 && tint == (scene.Tint{}) {
			hides = source.Alpha == scene.Opaque && source.Blend == scene.Over
		} else {
			source.Plain = false
		}
		if source.trimmed {
			source.shown = source.shown.Union(box.Rect().Sub(at))
		}
		if hides && box.Rect().Size() == area {
			l.dropAllBelow()
		}
		d := l.next()
		d.place(box, at, l.lastSource)
		d.Sampling, d.Opacity, d.Tint, d.Hides, d.AfterClear = Direct, opacity, tint, hides, false
	}
}

// shade returns a placement's opacity and tint, given its layer's.
func shade(opacity uint8, tint scene.Tint, p *scene.Placement) (uint8, scene.Tint) {
	return pixel.Mul(opacity, p.Fade.Opacity()), tint.Times(p.Tint)
}

// cornerOf returns the pixel where a placement starts, given where one at (0, 0) does.
func cornerOf(p *scene.Placement, origin image.Point) image.Point {
	return image.Pt(p.At.X.Round()+origin.X, p.At.Y.Round()+origin.Y)
}

func unscaled(p *scene.Placement) bool { return (p.ScaleX|p.ScaleY)&^scene.Unscaled == 0 }

// dropAllBelow forgets every draw so far, and every source but the one in hand.
func (l *layerPlanner) dropAllBelow() {
	kept := l.plan.Sources[l.lastSource]
	l.plan.empty()
	l.plan.Sources = append(l.plan.Sources, kept)
	l.plan.known[l.last], l.lastSource = 0, 0
}

// next adds a draw to be filled in place; addDraws has made room for it.
func (l *layerPlanner) next() *Draw {
	n := len(l.plan.Draws)
	l.plan.Draws = l.plan.Draws[:n+1]
	return &l.plan.Draws[n]
}

func (l *layerPlanner) addWarped(p *scene.Placement, opacity uint8, tint scene.Tint) {
	pose, area := l.shape.Pose(p), l.plan.Area
	box := pose.Bounds(area.Max).Intersect(area)
	if box.Empty() {
		return
	}
	size := l.shape.Texture(p)
	if want := (variant{l.index, p.Cell, uint16(size.X), uint16(size.Y)}); want != l.last {
		l.choose(want)
	}
	source, mapping := &l.plan.Sources[l.lastSource], pose.Map(l.shape.Padded(size))
	source.Plain = false
	if source.trimmed {
		source.shown = source.shown.Union(mapping.Footprint(box, source.Cell.Size()))
	}
	d := l.next()
	*d = Draw{Box: BoxOf(box.Sub(area.Min)), Source: l.lastSource, Sampling: Linear, Opacity: opacity, Tint: tint}
	if l.shape.Filter == scene.Nearest {
		d.Sampling = Nearest
	}
	l.plan.addWindow(d, mapping.Window(box.Min.X, box.Min.Y))
}

// choose makes lastSource the source for v, describing it if it is new.
func (l *layerPlanner) choose(v variant) {
	plan := l.plan
	index, found := plan.known[v]
	if !found {
		source := l.prepared.Source(l.layer, &l.shape, v.cell, image.Pt(int(v.width), int(v.height)))
		index = uint32(len(plan.Sources))
		plan.Sources = append(plan.Sources, Source{Source: source, Alpha: source.Alpha(), Plain: true, trimmed: worthTrimming(&source)})
		plan.known[v] = index
		plan.Clears = plan.Clears || plan.Sources[index].clears()
	}
	l.last, l.lastSource = v, index
}
