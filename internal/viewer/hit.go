package viewer

import (
	"image"
	"slices"

	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/viewer/editor"
)

// A hit is what a press on the picture means.
type hit struct {
	clicked, dragged int // layers, or -1
	movable          bool
	space            editor.Space // that the dragged layer is in
}

// hitAt finds the layer that the user selected if it is under a pixel, or else the
// top one that shows there. A click on the selected group goes into it.
func (w *work) hitAt(pixel image.Point) hit {
	steps := w.probe.askNow(w.frame, pixel).steps // a frame that cannot be drawn has no layers to hit
	return w.hitAmong(steps, w.nodes, editor.Canvas())
}

// hitAmong passes over fog, which is everywhere. A bottom layer that fills the
// canvas is not movable, so that dragging it pans.
func (w *work) hitAmong(steps []step, nodes []node, space editor.Space) hit {
	found := hit{clicked: -1, dragged: -1}
	for _, s := range slices.Backward(steps) {
		n := &nodes[s.Layer]
		if s.Coverage == 0 || n.Fog != nil || n.layer >= len(w.layers) { // the last good frame may have more
			continue
		}
		shape := warp.ShapeOf(n.Layer, n.canvas)
		pose := shape.Pose(&n.Appearances()[s.Placement])
		backdrop := n.layer == 0 && pose.Bounds(n.canvas) == w.frame.Bounds()
		own := hit{n.layer, n.layer, !backdrop, space}
		isChosen := w.outlined && w.isWithin(w.selected, n.layer)
		if isChosen && n.group != nil {
			own = w.hitInside(own, w.hitAmong(s.inside, n.group, editor.Inside(n.Layer, s.Placement, n.canvas, n.Group).Within(space)))
		}
		if isChosen && len(n.mask) > 0 && n.mask[0].layer == w.selected {
			own.dragged, own.movable, own.space = w.selected, true, n.mask[0].space
		}
		if found.clicked < 0 || isChosen && own.movable {
			found = own
		}
	}
	return found
}

// hitInside chooses between a group that has the selection and a layer in it.
func (w *work) hitInside(group, inner hit) hit {
	switch {
	case inner.clicked < 0:
		return group
	case w.selected == group.dragged:
		group.clicked = inner.clicked
		return group
	}
	return inner
}
