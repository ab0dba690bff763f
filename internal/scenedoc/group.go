package scenedoc

import (
	"cmp"
	"image"
	"slices"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// setGroup builds a group's layers, and settles its canvas and its size.
func (b *builder) setGroup(l *timeline.Layer, s *settings) (err error) {
	if len(s.paneSize.value) > 1 {
		return s.paneSize.errorf("a group's size takes no keyframes; put them on `width`, `height` or `scale`")
	}
	g := &timeline.Group{Background: colours(&s.background), Volume: numbers(&s.volume)}
	l.Group, l.Size = g, nil
	l.Opaque = !b.editing && s.staysOpaque()
	g.Canvas = cmp.Or(b.ownCanvas(s), b.canvas)
	if s.paneSize.given() && s.statedSize() != g.Canvas || scene.CheckSize(g.Canvas) != nil {
		return cmp.Or(s.paneSize.entry, s.layers.entry).errorf("a group cannot be empty; write a size of at least [1, 1]")
	}
	defer func(outer bool) { b.inMovingGroup = outer }(b.inMovingGroup)
	b.inMovingGroup = (b.inMovingGroup || l.Travels(b.canvas)) && !s.paneSize.given()
	if g.Layers, err = b.layersOn(g.Canvas, s, s.children); err != nil {
		return err
	}
	if g.Size = g.Canvas; s.isFramed() && !s.paneSize.given() {
		held := b.boundsToHold(g, s)
		if err := scene.CheckSize(held.Size()); err != nil {
			return s.layers.errorf("the group's %w; give it a `size`, or split it", err)
		}
		g.Size = held.Max
	}
	if s.cutsAtEdges() {
		return nil
	}
	spread := l.Spread(b.canvas)
	if spread == 0 {
		g.Overflow = overflowOf(g, 0)
		return nil
	}
	return b.setBlurredOverflow(g, s, spread)
}

// setBlurredOverflow lets a group of shapes spread. What is opaque stays so, to its edges.
func (b *builder) setBlurredOverflow(g *timeline.Group, s *settings, spread int) error {
	for i, child := range s.children {
		l := &g.Layers[i]
		byAlpha, err := b.masksByAlpha(l, child)
		if err != nil {
			return err
		}
		if byAlpha || child.isRounded() || child.layerKind() == paneLayer && child.paneSize.given() {
			continue
		}
		shadow, _ := child.slotOf("shadow")
		if fills := (image.Rectangle{Max: g.Size}).In(l.Bounds(g.Canvas)); fills && shadow == nil {
			return nil // any overflow would give the blur something clear to draw in
		}
		spread = 0
	}
	g.Overflow = overflowOf(g, spread)
	return nil
}

// layersOn builds a layer's group or mask, on a canvas of its own.
func (b *builder) layersOn(canvas image.Point, holder *settings, list []*settings) ([]timeline.Layer, error) {
	outer, origin, view := b.canvas, b.origin, b.view
	defer func() { b.canvas, b.origin, b.view = outer, origin, view }()
	b.canvas = canvas
	if err := b.enterMap(&holder.ownMap, list); err != nil {
		return nil, err
	}
	b.origin += holder.from.value
	return b.appendLayers(nil, list)
}

func (s *settings) statedSize() image.Point {
	if len(s.paneSize.value) != 1 {
		return image.Point{}
	}
	return s.paneSize.value[0].Value
}

// isPlaced reports whether a layer has a key that moves, turns or sizes it.
func (s *settings) isPlaced() bool {
	return s.atAnyTime(func(p position) bool { return p != position{} }) ||
		cmp.Or(s.anchor.entry, s.inset.entry, s.fit.entry, s.width.entry, s.height.entry, s.scale.entry, s.rotate.entry, s.instances.entry) != nil
}

// isFramed reports whether a group is handled as one thing, with edges of its
// own. Otherwise grouping layers leaves them where they were.
func (s *settings) isFramed() bool { return s.isPlaced() || s.at.given() || s.isRounded() }

// isRounded reports whether the layer has an effect that works on its corners.
func (s *settings) isRounded() bool {
	e, _ := s.slotOf("radius")
	return e != nil
}

// cutsAtEdges reports whether a group has something that must end where it does.
func (s *settings) cutsAtEdges() bool {
	hasFog := slices.ContainsFunc(s.children, func(child *settings) bool { return child.fog.given() })
	return hasFog || s.isRounded() || cmp.Or(s.paneSize.entry, s.background.entry, s.mask.entry, s.ownMap.entry) != nil
}

// ownCanvas returns a group's `size` or, if it is framed, that of a first layer
// which is left as it is. Otherwise it is zero.
func (b *builder) ownCanvas(s *settings) image.Point {
	first := slices.IndexFunc(s.children, func(child *settings) bool { return !child.audio.given() })
	if s.paneSize.given() || !s.isFramed() || first < 0 || s.children[first].isPlaced() {
		return s.statedSize()
	}
	if base := s.children[first]; base.image.given() {
		return b.naturalSizeOf(base)
	}
	return b.ownCanvas(s.children[first])
}

// boundsToHold returns a rectangle round a group's origin and its layers. One that
// moves, or is laid out by the canvas, counts as the canvas.
func (b *builder) boundsToHold(g *timeline.Group, s *settings) image.Rectangle {
	held := image.Rectangle{Max: b.ownCanvas(s)}
	for i, child := range s.children {
		bounds := image.Rectangle{Max: g.Canvas}
		if l := &g.Layers[i]; !l.Moves() && l.Map == nil && !child.followsCanvas() {
			bounds = l.Bounds(g.Canvas)
		}
		held = held.Union(bounds)
	}
	if min(held.Max.X, held.Max.Y) < 1 {
		held.Max = g.Canvas
	}
	return held.Union(image.Rect(0, 0, 1, 1))
}

// followsCanvas reports whether a layer's place or size depends on its canvas.
func (s *settings) followsCanvas() bool {
	return s.isSizedByCanvas() || s.atAnyTime(func(p position) bool { return p.share != timeline.Vec{} })
}

func (s *settings) isSizedByCanvas() bool {
	isShare := func(k timeline.Keyframe[length]) bool { return k.Value.share != 0 }
	fitsOwnBox := s.width.given() && s.height.given() && s.at.given()
	fitsCanvas := s.fit.given() && !fitsOwnBox
	return s.fog.given() || s.subtitles.given() || fitsCanvas || slices.ContainsFunc(slices.Concat(s.width.value, s.height.value), isShare)
}

// fillsCanvas reports whether a layer is a pane that has been given no size.
func (s *settings) fillsCanvas() bool {
	return s.layerKind() == paneLayer && !s.paneSize.given() && (!s.width.given() || !s.height.given())
}

// overflowOf returns all that a group's layers reach and a margin, as far as a picture can hold it.
func overflowOf(g *timeline.Group, margin int) image.Rectangle {
	box := image.Rectangle{Max: g.Size}
	reach := box
	for i := range g.Layers {
		reach = reach.Union(g.Layers[i].Reach(g.Canvas))
	}
	reach = reach.Inset(-margin)
	for most := scene.MaxSide; scene.CheckSize(reach.Size()) != nil; most = most * 15 / 16 {
		reach = reach.Intersect(box.Inset(-most))
	}
	return reach
}
