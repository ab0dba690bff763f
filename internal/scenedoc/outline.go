package scenedoc

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

// An outline is a scene's layers as a tree, which may be rearranged in place and
// then built.
type outline struct {
	draft  *Draft // of one document, which is a scene
	root   *branch
	layers []*branch // by their numbers in draft
}

// A branch is a layer or, at the root, the scene.
type branch struct {
	id       LayerID
	mapping  *yaml.Node
	parent   *branch
	isGroup  bool
	children []*branch
	mask     *branch
}

// outline checks the numbers of the layers that are to be rearranged.
func (d *Draft) outline(numbers ...int) (*outline, error) {
	for _, n := range numbers {
		if n < 0 || n >= len(d.sites) {
			return nil, fmt.Errorf("there is no layer %d", n+1)
		}
	}
	d, err := d.asOneScene()
	if err != nil {
		return nil, err
	}
	o := &outline{draft: d, root: &branch{mapping: d.stack.documents[0].root, isGroup: true}}
	for _, at := range d.sites {
		b := &branch{id: at.id, mapping: d.mappingAt(at), parent: o.root, isGroup: at.settings.layers.given()}
		if at.parent >= 0 {
			b.parent = o.layers[at.parent]
		}
		if at.item == asMask {
			b.parent.mask = b
		} else {
			b.parent.children = append(b.parent.children, b)
		}
		o.layers = append(o.layers, b)
	}
	return o, nil
}

func newBranch(mapping *yaml.Node) *branch { return &branch{id: new(byte), mapping: mapping} }

// outermost returns some layers from the bottom up, without those that are within
// another of them. It refuses a mask, which has no place in a list.
func (o *outline) outermost(numbers []int) (branches []*branch, err error) {
	for _, n := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		switch b := o.layers[n]; {
		case len(branches) > 0 && b.isWithin(branches[len(branches)-1]):
		case b.parent.mask == b:
			return nil, errMask
		default:
			branches = append(branches, b)
		}
	}
	return branches, nil
}

func (b *branch) isWithin(outer *branch) bool {
	for b != nil && b != outer {
		b = b.parent
	}
	return b != nil
}

func (b *branch) index() int { return slices.Index(b.parent.children, b) }

// detach takes layers out of their lists.
func detach(branches ...*branch) {
	gone, parents := map[*branch]bool{}, map[*branch]bool{}
	for _, b := range branches {
		gone[b], parents[b.parent] = true, true
	}
	for p := range parents {
		p.children = slices.DeleteFunc(p.children, func(b *branch) bool { return gone[b] })
	}
}

func (b *branch) insert(index int, children ...*branch) {
	for _, child := range children {
		child.parent = b
	}
	b.children = slices.Insert(b.children, index, children...)
}

// write returns a branch's mapping with its layers as they now are, and notes their seats.
func (o *outline) write(b *branch, ids map[seat]LayerID) *yaml.Node {
	mapping := b.mapping
	if b.mask != nil {
		ids[seat{b.id, asMask}] = b.mask.id
		if mask := o.write(b.mask, ids); mask != b.mask.mapping {
			mapping = withKey(mapping, "mask", mask)
		}
	}
	if !b.isGroup {
		return mapping
	}
	items := make([]*yaml.Node, len(b.children))
	for i, child := range b.children {
		ids[seat{b.id, i}], items[i] = child.id, o.write(child, ids)
	}
	list := collection(yaml.SequenceNode, 0)
	if e := o.draft.stack.documents[0].entryOf(mapping, "layers"); e != nil {
		if slices.Equal(e.value.Content, items) {
			return mapping
		}
		list = ownValue(mapping, e)
	}
	if len(list.Content) == 0 { // [] is the only way to write no layers, and not a choice of style
		list.Style = 0
	}
	list.Content = items
	return withKey(mapping, "layers", list)
}

// build keeps the size of the canvas, though it came from a layer that has gone or moved.
func (o *outline) build() (*Draft, error) {
	ids := map[seat]LayerID{}
	root := o.write(o.root, ids)
	d, err := o.draft.withRoot(root, ids)
	if size := o.draft.scene.Size; o.draft.stack.documents[0].entryOf(root, "size") == nil && (err != nil || d.scene.Size != size) {
		return o.draft.withRoot(withSceneKey(root, "size", pointNode(vecOf(size))), ids)
	}
	return d, err
}
