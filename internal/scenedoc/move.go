package scenedoc

import (
	"errors"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

var errCoversCanvas = errors.New("this layer covers the canvas, and cannot be moved")

// Move returns a draft in which a layer, with all its keyframes, is shifted by
// so many pixels of its canvas. Of fog, it moves the origin.
func (d *Draft) Move(layer int, dx, dy float64) (*Draft, error) {
	c, err := d.change(layer)
	switch {
	case err != nil:
		return nil, err
	case c.item == backdrop || c.settings.depth.given():
		return nil, errCoversCanvas
	case dx == 0 && dy == 0:
		return d, nil
	}
	name := "at"
	if c.settings.fog.given() {
		name = "origin"
	}
	if err := c.shift(name, timeline.Vec{X: dx, Y: dy}); err != nil {
		return nil, err
	}
	return c.finish()
}

// shift writes the layer's `at` or `origin` as points, which it moves.
func (c *change) shift(name string, by timeline.Vec) error {
	if len(c.layer.Inset) > 1 {
		return errors.New("this layer moves by its inset; adjust that")
	}
	c.pinAnchor()
	c.pinCanvas()
	inset := float64(c.layer.Inset.At(0))
	shifted := func(v, inward timeline.Vec) *yaml.Node {
		return pointNode(timeline.Vec{X: v.X + exact.Mul(inward.X, inset) + by.X, Y: v.Y + exact.Mul(inward.Y, inset) + by.Y})
	}
	var moved *yaml.Node
	if e := c.entry(name); e != nil {
		written := c.draft.stack.filler(c.document).node(ownValue(c.mapping, e))
		moved = eachPosition(written, func(p position, _ *yaml.Node) *yaml.Node { return shifted(p.onCanvas(c.canvas), p.inward()) })
	} else {
		usual, _ := c.draft.layerView(c.site, 0).usual(name).(timeline.Vec)
		moved = shifted(usual, timeline.Vec{})
	}
	c.mapping = withKey(c.mapping, name, moved)
	c.remove(func(k key) bool { return k.name == "inset" })
	return nil
}

// pinCanvas writes down the size of a group that would be laid out or cut
// otherwise once it is placed.
func (c *change) pinCanvas() {
	if s := c.settings; !s.isFramed() && !s.paneSize.given() && s.layers.given() &&
		(s.cutsAtEdges() || slices.ContainsFunc(s.children, (*settings).followsCanvas) || slices.ContainsFunc(s.children, (*settings).fillsCanvas)) {
		c.mapping = withKey(c.mapping, "size", pointNode(vecOf(c.canvas)))
	}
}

// pinAnchor writes down an anchor that `at` or its absence implies, so that the
// layer does not jump when `at` becomes a point.
func (c *change) pinAnchor() {
	s := c.settings
	switch {
	case s.anchor.given():
	case slices.ContainsFunc(s.at.value, func(k timeline.Keyframe[position]) bool { return k.Value.named }):
		c.mapping = withKey(c.mapping, "anchor", eachPosition(expanded(s.at.entry.value), func(p position, written *yaml.Node) *yaml.Node {
			if p.named {
				return written
			}
			return plain("top-left")
		}))
	case s.at.given():
	case s.fit.given():
		c.mapping = withKey(c.mapping, "anchor", plain("center"))
	case s.image.given() && !s.instances.given() && c.draft.built.byKey[&s.image].image.HotSpot != nil:
		c.mapping = withKey(c.mapping, "anchor", plain("top-left"))
	}
}

// eachPosition returns a position, or keyframes of them, with each replaced.
func eachPosition(n *yaml.Node, replace func(position, *yaml.Node) *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		n = expanded(n)
	}
	if n.Kind != yaml.MappingNode {
		if p, ok := positionType().parse(n); ok {
			return replacing(n, replace(p, n))
		}
		return n // a curve
	}
	c := copyOf(n)
	for i := 1; i < len(c.Content); i += 2 {
		c.Content[i] = eachPosition(c.Content[i], replace)
	}
	return c
}
