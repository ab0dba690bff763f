package viewer

import (
	"image/color"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A recipe is what the frames on show were made from.
type recipe struct {
	scene, saved *timeline.Scene
	frame        int
	sheet        int // the layer whose sheet is shown in place of the frame, or -1
	wipe, flaws  bool
}

// refresh makes the frames anew if anything that they depend on has changed.
func (v *Viewer) refresh() {
	w := v.work
	if w == nil {
		return
	}
	opened := w.scene != nil
	changed := w.follow()
	if changed && opened {
		v.failure = nil
	}
	v.cells = v.cells && w.sheetLayer() >= 0
	wanted := recipe{w.scene, w.saved, w.head.frame, ui.Pick(v.cells, w.sheetLayer(), -1), v.mode == Wipe, v.mode == Flaws}
	if wanted == w.composed {
		return
	}
	w.composed = wanted
	if !changed { // or they are up to date
		w.layers = w.doc.Layers(w.time())
	}
	w.probe.spoil()
	v.revision++
	if err := w.compose(); err != nil {
		v.failure, w.head.playing = err, false
	}
}

// compose leaves the last good frame in place if it fails.
func (w *work) compose() (err error) {
	if sheet := w.composed.sheet; sheet >= 0 {
		l := w.layers[sheet].Layer
		w.frame = &scene.Frame{Size: l.Picture.Size(), Layers: []scene.Layer{{Picture: l.Picture, Key: l.Key, Mask: l.Mask, AndMask: l.AndMask}}}
		w.nodes = []node{{Layer: &w.frame.Layers[0], layer: sheet, canvas: w.frame.Size, space: editor.Canvas()}}
	} else if frame, nodes, failure := w.visible(w.player, w.numbers, w.head.frame); failure == nil {
		w.frame, w.nodes = frame, nodes
	} else {
		err = failure
	}
	w.before = nil
	if w.composed.wipe {
		w.before, w.beforeLabel = w.earlier()
	}
	return err
}

func hide(l *scene.Layer) { *l = scene.Layer{Placements: []scene.Placement{}} }

// visible returns a frame without the layers that the user has hidden.
func (w *work) visible(p *timeline.Player, numbers map[*timeline.Layer]int, n int) (*scene.Frame, []node, error) {
	whole, err := p.Frame(n)
	if err != nil {
		return nil, nil, err
	}
	frame := clone(whole)
	nodes := nodesOf(frame, p.Origins(), numbers, editor.Canvas())
	w.hideAmong(nodes)
	if w.composed.flaws {
		keepScreenKeyed(frame)
	}
	return frame, nodes, nil
}

// hideAmong takes a hidden mask off its layer, which then shows whole.
func (w *work) hideAmong(nodes []node) {
	for _, n := range nodes {
		w.hideAmong(n.group)
		w.hideAmong(n.mask)
		if len(n.mask) > 0 && !w.shows(n.mask[0].layer) {
			n.MaskGroup = nil
		}
		if !w.shows(n.layer) {
			hide(n.Layer)
		}
	}
}

// keepScreenKeyed hides all but a frame's screen-keyed layers, if it has any.
// Over a background their flaws would not show.
func keepScreenKeyed(f *scene.Frame) (found bool) {
	var others []*scene.Layer
	for i := range f.Layers {
		if l := &f.Layers[i]; l.Screen != nil || l.Group != nil && keepScreenKeyed(l.Group) {
			found, l.Effects = true, scene.Effects{}
		} else {
			others = append(others, l)
		}
	}
	if found {
		f.Background = color.NRGBA{}
		for _, l := range others {
			hide(l)
		}
	}
	return found
}

// earlier returns the wipe's "before", and what it is: the scene without its
// unsaved edits or, with none, without its effects.
func (w *work) earlier() (*scene.Frame, string) {
	if w.saved != w.scene && w.composed.sheet < 0 && w.saved.Size == w.frame.Size {
		if w.savedPlayer == nil {
			w.savedPlayer = w.saved.Play()
		}
		if numbers := numbersOf(w.saved); len(numbers) == len(w.hidden) {
			if frame, _, err := w.visible(w.savedPlayer, numbers, min(w.head.frame, w.saved.Frames()-1)); err == nil {
				return frame, "Before edits"
			}
		}
	}
	frame, stripped := clone(w.frame), false
	for l := range eachLayer(frame) {
		stripped = strip(l) || stripped
	}
	if !stripped && len(frame.Layers) > 1 {
		frame.Layers = frame.Layers[:1]
		return frame, "Bottom layer"
	}
	return frame, "No keys, masks, effects or fog"
}

// strip takes off what changes a layer's looks, and reports whether there was any.
func strip(l *scene.Layer) bool {
	if l.Fog != nil {
		hide(l)
		return true
	}
	had := l.Effects != scene.Effects{} || l.Tint != scene.Tint{}
	l.Effects, l.Tint = scene.Effects{}, scene.Tint{}
	isCut := l.Key != nil || l.Screen != nil || l.Mask != nil || l.MaskGroup != nil || l.AndMask != nil
	if isCut && (l.Picture != nil || l.Group != nil) { // a pane's mask may be its letters
		l.Key, l.Screen, l.Mask, l.MaskGroup, l.AndMask, l.Blend = nil, nil, nil, nil, nil, scene.Over
		return true
	}
	return had
}
