package scenedoc

import (
	"errors"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

var errMask = errors.New("a mask goes with its layer; select that")

// Delete returns a draft without some layers.
func (d *Draft) Delete(layers []int) (*Draft, error) {
	o, err := d.outline(layers...)
	if err != nil {
		return nil, err
	}
	var listed []*branch
	for _, n := range layers {
		if b := o.layers[n]; d.sites[n].item == asMask {
			b.parent.mask, b.parent.mapping = nil, o.draft.stack.documents[0].withoutKey(b.parent.mapping, "mask")
		} else {
			listed = append(listed, b)
		}
	}
	detach(listed...)
	return o.build()
}

// rearrange builds what change makes of the outermost of some layers, and returns
// the IDs of the branches that it returns.
func (d *Draft) rearrange(layers []int, change func(o *outline, chosen []*branch) ([]*branch, error)) (*Draft, []LayerID, error) {
	o, err := d.outline(layers...)
	if err != nil || len(layers) == 0 {
		return d, nil, err
	}
	branches, err := o.outermost(layers)
	if err == nil {
		branches, err = change(o, branches)
	}
	if err != nil {
		return nil, nil, err
	}
	ids := make([]LayerID, len(branches))
	for i, b := range branches {
		ids[i] = b.id
	}
	edited, err := o.build()
	if err != nil {
		return nil, nil, err
	}
	if slices.EqualFunc(d.sites, edited.sites, func(a, b site) bool { return a.id == b.id && a.parent == b.parent }) {
		return d, ids, nil
	}
	edited, err = edited.Together(func(e *Draft) (*Draft, error) { return e.keepPlaces(d, ids) })
	return edited, ids, err
}

// Duplicate returns a draft with a copy above each of some layers, and the copies' IDs.
func (d *Draft) Duplicate(layers []int) (*Draft, []LayerID, error) {
	return d.rearrange(layers, func(o *outline, chosen []*branch) (copies []*branch, _ error) {
		for _, b := range chosen {
			mapping := unplaced(b.mapping)
			if e := o.draft.stack.documents[0].entryOf(mapping, "name"); e != nil {
				mapping = withKey(mapping, "name", textNode(e.value.Value+" copy"))
			}
			copies = append(copies, newBranch(mapping))
			b.parent.insert(b.index()+1, copies[len(copies)-1])
		}
		return copies, nil
	})
}

// unplaced returns a copy of n to stand beside it: with its aliases, but no anchors or comments.
func unplaced(n *yaml.Node) *yaml.Node {
	c := &yaml.Node{Kind: n.Kind, Style: n.Style, Value: n.Value, Alias: n.Alias}
	for _, child := range n.Content {
		c.Content = append(c.Content, unplaced(child))
	}
	return c
}

// Reorder returns a draft in which some layers are in a group, or the [WholeScene],
// above so many of the layers that are there now. It returns their IDs.
func (d *Draft) Reorder(layers []int, group, above int) (*Draft, []LayerID, error) {
	return d.rearrange(layers, func(o *outline, chosen []*branch) ([]*branch, error) {
		parent := o.root
		if group >= 0 && group < len(o.layers) {
			parent = o.layers[group]
		}
		if !parent.isGroup || slices.ContainsFunc(chosen, parent.isWithin) {
			return nil, errors.New("layers can go only into a group that is not one of them")
		}
		parent.replaceGap(min(max(above, 0), len(parent.children)), chosen, chosen...)
		return chosen, nil
	})
}

// replaceGap takes layers out of their lists, and puts others where index was in b's.
func (b *branch) replaceGap(index int, taken []*branch, put ...*branch) {
	gap := &branch{}
	b.insert(index, gap)
	detach(taken...)
	index = gap.index()
	detach(gap)
	b.insert(index, put...)
}

// Group returns a draft in which some layers are a group, where the top one was, and the group's ID.
func (d *Draft) Group(layers []int) (*Draft, []LayerID, error) {
	return d.rearrange(layers, func(_ *outline, chosen []*branch) ([]*branch, error) {
		top, group := chosen[len(chosen)-1], newBranch(mappingWith())
		top.parent.replaceGap(top.index(), chosen, group)
		group.isGroup = true
		group.insert(0, chosen...)
		return []*branch{group}, nil
	})
}

// Ungroup returns a draft with the layers of some groups in their places, and those layers' IDs.
func (d *Draft) Ungroup(layers []int) (*Draft, []LayerID, error) {
	return d.rearrange(layers, func(_ *outline, chosen []*branch) (freed []*branch, _ error) {
		for _, b := range chosen {
			if b.isGroup {
				b.parent.replaceGap(b.index(), []*branch{b}, b.children...)
				freed = append(freed, b.children...)
			}
		}
		return freed, nil
	})
}

// LostByUngrouping lists the keys of a group that its layers would not take along.
func (d *Draft) LostByUngrouping(layer int) (keys []string) {
	at := d.sites[layer]
	kept := []string{"layers", "name"}
	if _, ok := shiftOf(at); ok {
		kept = append(kept, "at", "anchor", "inset")
	}
	if at.settings.statedSize() == at.canvas {
		kept = append(kept, "size")
	}
	for _, k := range at.settings.keys() {
		if e, _ := k.value.held(); e != nil && at.settings.layers.given() && !slices.Contains(kept, k.name) && !slices.Contains(keys, k.name) {
			keys = append(keys, k.name)
		}
	}
	needsIt := func(child *settings) bool { return child.isSizedByCanvas() || child.fillsCanvas() }
	if g := at.layer.Group; g != nil && g.Canvas != at.canvas && !at.settings.paneSize.given() && slices.ContainsFunc(at.settings.children, needsIt) {
		keys = append(keys, "size") // which it has from its first layer
	}
	return keys
}

// keepPlaces moves layers that have changed groups back to where they showed
// before, if those groups do no more than shift them.
func (d *Draft) keepPlaces(before *Draft, ids []LayerID) (_ *Draft, err error) {
	was, is := before.numbers(), d.numbers()
	for _, id := range ids {
		old, existed := was[id]
		if s := d.sites[is[id]].settings; !existed || s.layerKind()&placedLayer == 0 {
			continue
		}
		from, fromKnown := before.placeOnScene(old)
		to, toKnown := d.placeOnScene(is[id])
		if fromKnown && toKnown && from != to {
			if d, err = d.Move(is[id], from.X-to.X, from.Y-to.Y); err != nil {
				return nil, err
			}
		}
	}
	return d, nil
}

// placeOnScene returns where a layer's anchor starts on the scene's canvas.
func (d *Draft) placeOnScene(layer int) (place timeline.Vec, known bool) {
	place = d.sites[layer].layer.Place(0)
	for layer = d.sites[layer].parent; layer >= 0; layer = d.sites[layer].parent {
		shift, ok := shiftOf(d.sites[layer])
		if !ok {
			return place, false
		}
		place = timeline.Vec{X: place.X + shift.X, Y: place.Y + shift.Y}
	}
	return place, true
}

// shiftOf returns how far a group moves its layers, if that is all that it does to their places.
func shiftOf(group site) (timeline.Vec, bool) {
	s := group.settings
	if !s.layers.given() || group.layer.Moves() || s.fit.given() || s.width.given() || s.height.given() || s.scale.given() || s.rotate.given() || s.instances.given() {
		return timeline.Vec{}, false
	}
	return vecOf(group.layer.Bounds(group.canvas).Min), true
}
