package viewer

import (
	"image"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/timeline"
)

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
