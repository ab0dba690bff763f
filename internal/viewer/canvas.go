package viewer

import (
	"sync"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// placeCanvas puts the picture in the view, and lets the pointer at it.
func (v *Viewer) placeCanvas(view ui.Area, margin int) {
	const notchesToDouble = 4
	s, w := &v.screen, v.work
	v.camera.aim(s.Pixels(view), w.frame.Size, s.Pixels(ui.Box(0, 0, margin, 0)).Dx())
	hot := s.Region(ui.Region{Rect: view, Grip: ui.Surface, Scroll: func(notches float64) {
		v.camera.magnify(exact.Pow(2, notches/notchesToDouble), s.Pointer())
	}})
	if pixel, inside := v.camera.pixelAt(s.Pointer()); hot && inside && !w.probe.pinned {
		w.probe.moveTo(pixel)
	}
	if !w.probe.pixel.In(w.frame.Bounds()) { // the canvas has shrunk
		w.probe.placed, w.probe.pinned = false, false
	}
	switch {
	case v.bare:
		w.probe.spoil()
	case v.probeRests():
	case isSlow(w.frame):
		w.probe.updateSoon(w.frame)
	default:
		w.probe.update(w.frame)
	}
}

// canvasGesture decides what a press on the picture is the start of.
func (v *Viewer) canvasGesture(r ui.Region, button MouseButton) ui.Region {
	w, last := v.work, v.screen.Pointer()
	pixel, inside := v.camera.pixelAt(last)
	drag, click := func(to ui.Point) { v.camera.pan(to.X-last.X, to.Y-last.Y) }, func() {}
	w.held = Hand
	switch {
	case button == Right:
		click = func() {
			if w.probe.pinned = inside && !w.probe.pinned; inside {
				w.probe.moveTo(pixel)
			}
		}
	case button == Middle || v.cells:
	case w.picking != nil:
		click = func() { v.pick(pixel) }
	default:
		hit := sync.OnceValue(func() hit { return w.hitAt(pixel) }) // it can be slow, and a handle's drag needs none
		click = func() { w.click(hit().clicked, v.mods.Shift) }
		if begin := v.editAt(last, hit); begin != nil {
			from, edit := v.camera.space().In(timeline.Vec(last)), sync.OnceValue(begin)
			drag, r.Release = func(to ui.Point) { edit()(editor.Sub(v.camera.space().In(timeline.Vec(to)), from)) }, w.letGo
		}
	}

	hand := v.steadyHand()
	r.Drag = func(to ui.Point) {
		if hand.drags(to) {
			drag(to)
			last = to
		}
	}
	r.Click = func() {
		if !hand.dragging {
			click()
		}
	}
	return r
}

// editAt returns what begins the edit that a drag from here makes, or nil if it pans.
func (v *Viewer) editAt(p ui.Point, under func() hit) func() canvasDrag {
	w := v.work
	if f, ok := v.handles(); ok {
		if h, ok := f.at(p); ok {
			w.held = f.cursor(h)
			from := v.camera.space().In(timeline.Vec(p))
			return ui.Pick(h.turns, func() canvasDrag { return v.turner(from) }, func() canvasDrag { return v.resizer(h) })
		}
	}
	hit := under()
	if !hit.movable {
		return nil
	}
	return func() canvasDrag {
		if !w.isChosen(hit.dragged) {
			w.choose(hit.dragged)
		}
		return v.mover()
	}
}

// click selects a layer, or -1 for none. With Shift it joins the selection, or leaves it.
func (w *work) click(layer int, shift bool) {
	if !shift {
		w.choose(layer)
	} else if layer >= 0 {
		w.toggleChosen(layer)
	}
}

func (v *Viewer) canvasCursor() Cursor {
	switch w := v.work; {
	case w.picking != nil:
		return Crosshair
	case v.screen.Holding():
		return w.held
	}
	if f, ok := v.handles(); ok {
		if h, ok := f.at(v.screen.Pointer()); ok {
			return f.cursor(h)
		}
	}
	return Arrow
}
