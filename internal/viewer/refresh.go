package viewer

import (
	"slices"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// A recipe is what the frames on show are made from.
type recipe struct {
	scene, saved *timeline.Scene
	frame        int
	sheet        int // the layer whose sheet is shown in place of the frame, or -1
	wipe, flaws  bool
}

// refresh makes the frames anew if anything that they depend on has changed.
// Slow ones are made in the background, while the last stay on show.
func (v *Viewer) refresh() {
	w := v.work
	if w == nil {
		return
	}
	w.composing.Poll()
	opened, layers := w.scene != nil, w.layers
	changed := w.follow()
	if changed && opened {
		v.failure = nil
	}
	v.cells = v.cells && w.sheetLayer() >= 0
	wanted := recipe{w.scene, w.saved, w.head.frame, ui.Pick(v.cells, w.sheetLayer(), -1), v.mode == Wipe, v.mode == Flaws}
	mayLag := opened && sameLayers(layers, w.layers) && wanted.sheet == w.composed.sheet
	if wanted != w.composed {
		w.composed, w.stale = wanted, true
		if !changed { // or they are up to date
			w.layers = w.doc.Layers(w.time())
		}
	}
	if mayLag {
		v.compose()
	} else { // the old frame's nodes would stand for the wrong layers
		v.catchUp()
	}
}

func sameLayers(a, b []editor.Layer) bool {
	return slices.EqualFunc(a, b, func(a, b editor.Layer) bool {
		return a.ID == b.ID && a.Kind == b.Kind && a.Parent == b.Parent && a.IsMask == b.IsMask
	})
}

// catchUp waits for the frames that refresh last asked for.
func (v *Viewer) catchUp() {
	defer v.doing(v.work.readingWords())()
	v.work.composing.Wait()
	v.compose()
	v.work.composing.Wait()
}

// compose begins on the frames, unless they are up to date or others are under way.
func (v *Viewer) compose() {
	w := v.work
	if !w.stale || w.composing.Busy() {
		return
	}
	w.stale = false
	o := order{recipe: w.composed, numbers: w.numbers, shown: w.shown(), last: w.views}
	if o.sheet >= 0 {
		o.sheetLayer = w.layers[o.sheet].Layer
	}
	var made views
	var err error
	w.composing.Start(func() { made, err = w.composer.compose(o) }, func() {
		w.views = made
		w.probe.spoil()
		v.revision++
		if err != nil && o.scene == w.scene { // or an edit may have mended it
			v.failure, w.head.playing = err, false
		}
	})
}

func (w *work) readingWords() string {
	return ui.Pick(w.frames > 1, "Reading the frame", "Reading the pictures")
}
