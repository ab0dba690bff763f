package viewer

import (
	"image"
	"iter"
	"slices"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A node is a layer of the frame on show, or of a group or mask in it.
type node struct {
	*scene.Layer
	layer  int          // the scene's, which it draws or labels
	canvas image.Point  // the size of the frame that it is in
	space  editor.Space // of that frame, at its first placement

	group, mask []node
	box         image.Rectangle // of a group, within its frame
}

// clone returns a frame whose lists of layers may be changed, at any depth.
func clone(f *scene.Frame) *scene.Frame {
	if f == nil {
		return nil
	}
	f = &scene.Frame{Size: f.Size, Background: f.Background, Layers: slices.Clone(f.Layers)}
	for i := range f.Layers {
		l := &f.Layers[i]
		l.Group, l.MaskGroup = clone(l.Group), clone(l.MaskGroup)
	}
	return f
}

// eachLayer yields a frame's layers and those of its groups, but not of its masks.
func eachLayer(f *scene.Frame) iter.Seq[*scene.Layer] {
	return func(yield func(*scene.Layer) bool) {
		for i := range f.Layers {
			l := &f.Layers[i]
			if l.Group != nil {
				for inner := range eachLayer(l.Group) {
					if !yield(inner) {
						return
					}
				}
			}
			if !yield(l) {
				return
			}
		}
	}
}

// numbersOf numbers a scene's layers as its document does.
func numbersOf(s *timeline.Scene) map[*timeline.Layer]int {
	numbers := map[*timeline.Layer]int{}
	for l := range s.All() {
		numbers[l] = len(numbers)
	}
	return numbers
}

func nodesOf(f *scene.Frame, origins []timeline.Origin, numbers map[*timeline.Layer]int, space editor.Space) []node {
	nodes := make([]node, len(origins))
	for i, o := range origins {
		n := &nodes[i]
		*n = node{Layer: &f.Layers[i], layer: numbers[o.Layer], canvas: f.Size, space: space, box: o.Box}
		if o.Group != nil {
			n.group = nodesOf(n.Group, o.Group, numbers, n.inside(n.Group, 0))
		}
		if o.Mask != nil {
			n.mask = nodesOf(n.MaskGroup, o.Mask, numbers, n.inside(n.MaskGroup, 0))
		}
	}
	return nodes
}

// inside returns the space of the node's group or mask, on the picture.
func (n *node) inside(inner *scene.Frame, placement int) editor.Space {
	return editor.Inside(n.Layer, placement, n.canvas, inner).Within(n.space)
}

// find returns the node that draws one of the scene's layers, or nil.
func find(nodes []node, layer int) *node {
	for i := range nodes {
		n := &nodes[i]
		if n.layer == layer {
			return n
		}
		for _, inner := range [...][]node{n.group, n.mask} {
			if found := find(inner, layer); found != nil {
				return found
			}
		}
	}
	return nil
}

// isWithin reports whether a layer is another, or in its group or mask.
func (w *work) isWithin(layer, outer int) bool {
	for layer > outer {
		layer = w.layers[layer].Parent
	}
	return layer == outer
}

// A row is a layer's line in the list.
type row struct {
	layer, depth int
	number       int // among its siblings, from 1 at the bottom
}

// rowsOf lists layers with the top one first, each above its mask and its children.
func rowsOf(layers []editor.Layer) (rows []row) {
	children := map[int][]int{}
	for i, l := range layers {
		children[l.Parent] = append(children[l.Parent], i)
	}
	var add func(parent, depth int)
	add = func(parent, depth int) {
		for i, layer := range slices.Backward(children[parent]) {
			rows = append(rows, row{layer, depth, i + 1})
			add(layer, depth+1)
		}
	}
	add(-1, 0)
	return rows
}
