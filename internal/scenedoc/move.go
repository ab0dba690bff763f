package scenedoc

import (
	"errors"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// Move returns a draft in which a layer, with all its keyframes, is shifted by
// so many pixels. Of fog, it moves the origin.
func (d *Draft) Move(layer int, dx, dy float64) (*Draft, error) {
	c, err := d.change(layer)
	switch {
	case err != nil:
		return nil, err
	case c.item == backdrop || c.settings.depth.given():
		return nil, errors.New("this layer covers the canvas, and cannot be moved")
	case dx == 0 && dy == 0:
		return d, nil
	}
	name := "at"
	if c.settings.fog.given() {
		name = "origin"
	}
	c.pinAnchor()
	shifted := func(v timeline.Vec) *yaml.Node { return pointNode(timeline.Vec{X: v.X + dx, Y: v.Y + dy}) }
	var moved *yaml.Node
	if e := c.entryOf(c.mapping, name); e != nil {
		moved = eachPosition(d.stack.filler(c.document).node(ownValue(c.mapping, e)), func(p position, _ *yaml.Node) *yaml.Node { return shifted(d.built.onCanvas(p)) })
	} else {
		usual, _ := d.layerView(layer, 0).usual(name).(timeline.Vec)
		moved = shifted(usual)
	}
	c.mapping = withKey(c.mapping, name, moved)
	return c.finish()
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
