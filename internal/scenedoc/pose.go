package scenedoc

import (
	"image"
	"math"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

// MoveAt is [Draft.Move] for one time only, if `at` has keyframes. If it has none, it
// is first given those of the key named by like, so that the layer is as it was at the others.
func (d *Draft) MoveAt(layer int, by timeline.Vec, like string, time float64) (*Draft, error) {
	c, err := d.change(layer)
	if err != nil {
		return nil, err
	}
	own := d.timeAt(c.site, time)
	now := c.layer.Place(own)
	to := timeline.Vec{X: now.X + by.X, Y: now.Y + by.Y}
	if path := c.keyList("at"); len(path.items) > 0 && by != (timeline.Vec{}) {
		if path.index(own) < 0 && by == rounded(by, 1) { // between keyframes it was anywhere
			to = rounded(to, 1)
		}
		return d.Set(layer, "at", rounded(to, 10), time)
	}
	if like == "" || by == (timeline.Vec{}) {
		return d.Move(layer, by.X, by.Y)
	}
	model, path := c.keyList(like), c.keyList("at")
	if err := c.shift("at", timeline.Vec{}); err != nil {
		return nil, err
	}
	for _, k := range model.sorted() {
		path.items = append(path.items, keyItem{k.Keyframe, expanded(k.name), pointNode(now)})
	}
	path.put(own, pointNode(to))
	path.shareCurve()
	c.rewrite("at", path.node())
	return c.finish()
}

// rounded keeps so many parts of a pixel.
func rounded(v timeline.Vec, parts float64) timeline.Vec {
	return timeline.Vec{X: exact.Round(exact.Mul(v.X, parts)) / parts, Y: exact.Round(exact.Mul(v.Y, parts)) / parts}
}

// holdStill moves `at` along with a new anchor, so that the layer stays where it
// is. An anchor with keyframes is meant to move it.
func (c *change) holdStill(anchor *yaml.Node, time float64) error {
	p, isPosition := positionType().parse(anchor)
	if !isPosition || c.settings.anchor.keyframes() != nil || c.layer.Instances != nil {
		return nil
	}
	anchored := *c.layer
	anchored.Anchor = timeline.Fixed(p.onLayer())
	before, _ := c.layer.Corners(c.canvas, time) // with no size, both are zero
	after, _ := anchored.Corners(c.canvas, time)
	c.pinCanvas()
	if by := rounded(timeline.Vec{X: before[0].X - after[0].X, Y: before[0].Y - after[0].Y}, 10); by != (timeline.Vec{}) {
		return c.shift("at", by)
	}
	return nil
}

// Mirror returns a draft in which a layer is mirrored at all times, along each axis whose
// sign is negative. Its anchor changes sides, so that one with a size of its own stays where it is.
func (d *Draft) Mirror(layer int, sign timeline.Vec) (*Draft, error) {
	c, err := d.change(layer)
	switch {
	case err != nil:
		return nil, err
	case c.item == backdrop || c.settings.layerKind()&placedLayer == 0:
		return nil, errCoversCanvas
	}
	c.pinCanvas()
	mirrored := func(v timeline.Vec) *yaml.Node {
		spell := func(v float64) string { return shortest(v, 1e-9) }
		return scaleNode(spell(mirrorOf(v.X, 0, sign.X)), spell(mirrorOf(v.Y, 0, sign.Y)))
	}
	scale, list := timeline.Vec{X: 1, Y: 1}, c.keyList("scale")
	if len(c.layer.Scale) > 0 {
		scale = c.layer.Scale[0].Value
	}
	for _, k := range list.items {
		list.put(k.Time, mirrored(c.layer.Scale.At(k.Time)))
	}
	switch {
	case len(list.items) > 0:
		c.rewrite("scale", list.node())
	case scale == sign:
		c.remove(func(k key) bool { return k.name == "scale" })
	default:
		c.mapping = withKey(c.mapping, "scale", mirrored(scale))
	}
	c.mirrorAnchor(sign)
	return c.finish()
}

// mirrorOf returns v, counted from the other end of a whole if the sign is negative.
func mirrorOf(v, whole, sign float64) float64 {
	if sign < 0 {
		return whole - v
	}
	return v
}

// mirrorAnchor leaves alone a text's, which also aligns its lines, and a group's,
// whose layers need not fill it.
func (c *change) mirrorAnchor(sign timeline.Vec) {
	mirror := func(v, whole timeline.Vec) timeline.Vec {
		return timeline.Vec{X: mirrorOf(v.X, whole.X, sign.X), Y: mirrorOf(v.Y, whole.Y, sign.Y)}
	}
	unit, own := timeline.Vec{X: 1, Y: 1}, vecOf(c.draft.layerView(c.site, 0).ownSize())
	isOffCentre := slices.ContainsFunc(c.layer.Anchor, func(k timeline.Keyframe[timeline.Spot]) bool { return mirror(k.Value.Share, unit) != k.Value.Share })
	if !isOffCentre || c.settings.layerKind()&(textLayer|groupLayer) != 0 {
		return
	}
	c.pinAnchor()
	written := c.written("anchor")
	if written == nil { // a cursor's hot spot
		return
	}
	c.rewrite("anchor", eachPosition(c.draft.stack.filler(c.document).node(written), func(p position, _ *yaml.Node) *yaml.Node {
		share := mirror(p.share, unit)
		switch {
		case p.named:
			names := [...]string{"top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"}
			return plain(names[3*int(math.Round(2*share.Y))+int(math.Round(2*share.X))])
		case p.point == timeline.Vec{} && p.share != timeline.Vec{}:
			percent := func(v float64) *yaml.Node { return plain(numberNode(exact.Mul(v, 100)).Value + "%") }
			return collection(yaml.SequenceNode, yaml.FlowStyle, percent(share.X), percent(share.Y))
		}
		return pointNode(mirror(timeline.Vec{X: p.point.X + exact.Mul(p.share.X, own.X), Y: p.point.Y + exact.Mul(p.share.Y, own.Y)}, own))
	}))
}

// A Placing is what a layer's geometry is worked out from.
type Placing struct {
	Layer  *timeline.Layer
	Canvas image.Point
	Time   float64 // as the layer counts it
	Parent int     // the layer whose group or mask it is in, or -1
	IsMask bool
}

// Placing returns a layer's, at a time of the scene.
func (d *Draft) Placing(layer int, time float64) Placing {
	at := d.sites[layer]
	return Placing{at.layer, at.canvas, d.timeAt(at, time), at.parent, at.item == asMask}
}
