package viewer

import (
	"image"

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
	switch {
	case v.bare:
		w.probe.spoil()
	case v.probeRests():
	case isSlow(w.frame):
		w.probe.updateSoon(w.frame, v.opts.Wake)
	default:
		w.probe.update(w.frame)
	}
}

// canvasGesture decides what a press on the picture is the start of.
func (v *Viewer) canvasGesture(r ui.Region, button MouseButton) ui.Region {
	w, from := v.work, v.screen.Pointer()
	pixel, inside := v.camera.pixelAt(from)
	last := from
	drag, click := func(to ui.Point) { v.camera.pan(to.X-last.X, to.Y-last.Y) }, func() {}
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
		hit := w.hitAt(pixel)
		click = func() { w.choose(hit.clicked) }
		if hit.movable {
			drag, r.Press, r.Release = v.mover(hit, from), func(ui.Point) { w.doc.BeginGesture() }, w.doc.EndGesture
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

// mover returns a drag that moves a layer by whole pixels of its canvas.
func (v *Viewer) mover(hit hit, from ui.Point) func(ui.Point) {
	var done timeline.Vec
	w, zoom, layer := v.work, v.camera.zoom, hit.dragged
	return func(to ui.Point) {
		w.choose(layer)
		total := hit.space.StepIn(timeline.Vec{X: (to.X - from.X) / zoom, Y: (to.Y - from.Y) / zoom})
		total = timeline.Vec{X: exact.Round(total.X), Y: exact.Round(total.Y)}
		if total != done && v.accepted(w.doc.Move(layer, total.X-done.X, total.Y-done.Y)) {
			done = total
		}
	}
}

// pick gives the setting that waits for a click the colour or place of a pixel.
func (v *Viewer) pick(pixel image.Point) {
	v.refresh()
	w := v.work
	if w.picking == nil {
		return
	}
	var value any
	var found bool
	switch {
	case w.picking.Type != editor.Colour:
		if n := find(w.nodes, w.selected); n != nil {
			pixel = n.space.Pixel(pixel)
		}
		value = timeline.Vec{X: float64(pixel.X), Y: float64(pixel.Y)}
	case w.picking.Key == "key" || w.picking.Key == "screen": // a key sees the layer's own colours, whatever lies over them
		if value, found = w.doc.ColourAt(w.selected, pixel, w.time()); !found {
			v.tell("That is outside the layer's picture")
			return
		}
	default:
		w.probe.moveTo(pixel)
		w.probe.update(w.frame)
		if value, found = w.probe.outcome(); !found {
			return
		}
	}
	v.set(w.picking.Key, value)
	w.picking = nil
}

// set changes a setting of the selected layer.
func (v *Viewer) set(key string, value any) {
	w := v.work
	w.head.playing = false // or a drag would leave a keyframe on every frame
	time, _ := w.keyframeHere(key)
	v.accepted(w.doc.Set(w.selected, key, value, time))
}

// accepted says why an edit was refused, if it was.
func (v *Viewer) accepted(err error) bool {
	if err != nil {
		v.tell(err.Error())
	}
	return err == nil
}
