package timeline

import (
	"cmp"
	"image"
	"image/color"
	"iter"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A Group is layers that are drawn by themselves, and then stand in for a
// picture. Their times count from the From of the layer that holds the group.
type Group struct {
	Size       image.Point
	Layers     []Layer      // bottom to top
	Background Track[Color] // timed like the layer that holds the group
	Volume     Track[Number]

	// Canvas is what the layers are fitted to, and a pane fills. Zero is Size.
	Canvas image.Point

	// Overflow is drawn too, though the group is placed as if it ended at its Size.
	Overflow image.Rectangle
}

// A stage is where a list of layers is drawn.
type stage struct {
	layout image.Point     // the canvas that they are laid out on
	area   image.Rectangle // what is drawn, in that canvas's pixels
}

func stageOf(size image.Point) stage { return stage{size, image.Rectangle{Max: size}} }

// stageIn returns the stage of a group that a layer on outer holds.
func (g *Group) stageIn(outer stage, l *Layer) stage {
	overflow := g.Overflow
	if !l.isPlaced() { // no more can show or cast a shadow, and a blur should see the same edges as outside
		overflow = overflow.Intersect(outer.area.Inset(-l.widestMargin(nil)))
	}
	return stage{cmp.Or(g.Canvas, g.Size), image.Rectangle{Max: g.Size}.Union(overflow)}
}

// groups yields the layer's group and its mask's, if it has them.
func (l *Layer) groups(yield func(*Group) bool) {
	for _, g := range [...]*Group{l.Group, l.MaskGroup} {
		if g != nil && !yield(g) {
			return
		}
	}
}

// All yields every layer, each followed by those of its group and then its mask,
// with the time in the scene from which the layer's own times count.
func (s *Scene) All() iter.Seq2[*Layer, float64] {
	return func(yield func(*Layer, float64) bool) { walk(s.Layers, 0, yield) }
}

func walk(layers []Layer, origin float64, yield func(*Layer, float64) bool) bool {
	for i := range layers {
		l := &layers[i]
		if !yield(l, origin) {
			return false
		}
		for g := range l.groups {
			if !walk(g.Layers, origin+l.From, yield) {
				return false
			}
		}
	}
	return true
}

// Inside returns a time as the layers of l's group or mask count it. It is
// rounded to a nanosecond, since 0.3 - 0.1 is a little before 0.2.
func (l *Layer) Inside(time float64) float64 {
	if l.From == 0 {
		return time
	}
	return exact.Round(exact.Mul(time-l.From, 1e9)) / 1e9
}

// A playingGroup is a group and the memory of its frames.
type playingGroup struct {
	*playlist
	frame    scene.Frame
	area     image.Rectangle // of the stage, that frame holds
	trimmer  trimmer
	overflow overflow
}

// showGroups fills in the frames of the layer's group and mask.
func (l *playingLayer) showGroups(drawn *scene.Layer, time float64) (err error) {
	if l.Group != nil {
		if drawn.Group, err = l.content.show(l.Group, l, time); err != nil {
			return err
		}
		c := l.content
		c.area = c.trimmer.trim(drawn, l.Mask != nil || l.MaskGroup != nil).Add(c.stage.area.Min)
		c.overflow.place(drawn, l.Group.Size, c.area)
	}
	if l.MaskGroup != nil {
		drawn.MaskByAlpha = l.MaskByAlpha
		drawn.MaskGroup, err = l.matte.show(l.MaskGroup, l, time)
	}
	return err
}

func (p *playingGroup) show(g *Group, holder *playingLayer, time float64) (*scene.Frame, error) {
	layers, err := p.playlist.show(holder.Inside(time))
	p.frame = scene.Frame{Size: p.stage.area.Size(), Background: color.NRGBA(g.Background.At(time)), Layers: layers}
	return &p.frame, err
}

// overflow is the memory for placing a group whose frame does not end at its edges.
type overflow struct {
	anchor     scene.Point
	placements []scene.Placement
}

// place takes a layer that is placed as a box of some size, and has it draw another
// area, which is measured from that box's corner.
func (p *overflow) place(drawn *scene.Layer, box image.Point, area image.Rectangle) {
	if area == (image.Rectangle{Max: box}) {
		return
	}
	shape := warp.ShapeOf(&scene.Layer{Size: cmp.Or(drawn.Size, box), Anchor: drawn.Anchor, Filter: drawn.Filter}, box)
	p.placements = append(p.placements[:0], drawn.Placements...)
	for i := range p.placements {
		at := &p.placements[i]
		pose := shape.Pose(at)
		half := Vec{pose.Width, pose.Height}.times(Vec{0.5, 0.5})
		at.At = scene.Pt(pose.CentreX-exact.Mul(half.X, pose.Cos)+exact.Mul(half.Y, pose.Sin),
			pose.CentreY-exact.Mul(half.X, pose.Sin)-exact.Mul(half.Y, pose.Cos))
		at.ScaleX, at.ScaleY = factor(pose.Width/float64(box.X)), factor(pose.Height/float64(box.Y))
	}
	p.anchor = vecOf(area.Min.Mul(-1)).point()
	drawn.Size, drawn.Anchor, drawn.Placements = image.Point{}, &p.anchor, p.placements
}

// lists yields the playlists of the layer's group and mask.
func (l *playingLayer) lists(yield func(*playlist) bool) {
	for _, g := range [...]*playingGroup{l.content, l.matte} {
		if g != nil && !yield(g.playlist) {
			return
		}
	}
}
