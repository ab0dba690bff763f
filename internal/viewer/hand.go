package viewer

import (
	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

// A steadyHand tells a drag from a click, so that a hand that shakes moves nothing.
type steadyHand struct {
	from     ui.Point
	slack    float64
	dragging bool
}

func (v *Viewer) steadyHand() steadyHand {
	return steadyHand{from: v.screen.Pointer(), slack: exact.Mul(3, v.window.Scale)}
}

func (h *steadyHand) drags(to ui.Point) bool {
	h.dragging = h.dragging || exact.Hypot(to.X-h.from.X, to.Y-h.from.Y) > h.slack
	return h.dragging
}

// grab starts a gesture on a layer, which Escape takes back while the button is down.
func (v *Viewer) grab(layer int) *editor.Gesture {
	v.work.gesture = v.work.doc.Grab(layer)
	return v.work.gesture
}

func (w *work) letGo() {
	w.gesture, w.feedback = nil, feedback{}
	w.doc.EndGesture()
}

// cancelGesture reports whether there was one under way.
func (v *Viewer) cancelGesture() bool {
	w := v.work
	if w == nil || w.gesture == nil {
		return false
	}
	w.gesture.Cancel()
	v.screen.Cancel()
	return true
}
