package viewer

import (
	"image"
	"slices"

	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/timeline"
)

// A hit is what a press on the picture means.
type hit struct {
	clicked, dragged int // layers, or -1
	movable          bool
}

// hitAt finds the layer that the user selected if it is under a pixel, or else the
// top one that shows there. A click on the selected group goes into it. The
// selected layer can be dragged by its clear parts too.
func (w *work) hitAt(pixel image.Point) hit {
	steps := w.probe.askNow(w.frame, pixel).steps // a frame that cannot be drawn has no layers to hit
	found := w.hitAmong(steps, w.nodes)
	isCovered := found.movable && found.dragged >= w.selected // by itself, or by a layer above it
	if box, ok := w.box(); ok && !isCovered && !w.isBackdrop(w.selected, box.Corners()) {
		if isInBox(box.Own.In(box.Canvas.In(timeline.Vec{X: float64(pixel.X) + 0.5, Y: float64(pixel.Y) + 0.5}))) {
			found.dragged, found.movable = w.selected, true
		}
	}
	return found
}

// isBackdrop reports whether a layer is the bottom one, and fills the canvas. Dragging that pans.
func (w *work) isBackdrop(layer int, corners [4]timeline.Vec) bool {
	least, most := editor.Extent(corners[:]...)
	return layer == 0 && max(least.X, least.Y) < 1 && most.X > float64(w.scene.Size.X-1) && most.Y > float64(w.scene.Size.Y-1)
}

// hitAmong passes over fog, which is everywhere. Text is hit between its letters too.
func (w *work) hitAmong(steps []step, nodes []node) hit {
	found := hit{clicked: -1, dragged: -1}
	for _, s := range slices.Backward(steps) {
		n := &nodes[s.Layer]
		if n.Fog != nil || n.layer >= len(w.layers) || s.Coverage == 0 && !w.layers[n.layer].Layer.HasText() { // the last good frame may have more
			continue
		}
		shape := warp.ShapeOf(n.Layer, n.canvas)
		own := hit{n.layer, n.layer, !w.isBackdrop(n.layer, cornersOf(n.space, shape.Pose(&n.Appearances()[s.Placement])))}
		isChosen := w.isWithin(w.selected, n.layer)
		if isChosen && n.group != nil {
			own = w.hitInside(own, w.hitAmong(s.inside, n.group))
		}
		if isChosen && len(n.mask) > 0 && n.mask[0].layer == w.selected {
			own.dragged, own.movable = w.selected, true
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
