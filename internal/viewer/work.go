package viewer

import (
	"slices"
	"sync/atomic"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A work is an open document, and all of the viewer's state that goes with it.
type work struct {
	name          string
	doc           *editor.Document
	watcher       *editor.Watcher // nil if the files cannot be watched
	changedOnDisk atomic.Bool
	mayReplace    string // the file that the user has agreed to save over

	scene, saved *timeline.Scene // as it stands, and as it was before any unsaved edits
	frames       int
	live         *liveView // nil unless the scene is live
	head         playhead
	layers       []editor.Layer
	rows         []row
	rowOf        []int // for each layer
	numbers      map[*timeline.Layer]int

	// Hiding and soloing are ways of looking, and are not saved.
	hidden   []bool
	solo     int   // -1 for none
	selected int   // -1 for none
	also     []int // chosen along with that
	reveal   bool  // the list is to scroll to the selection
	picking  *editor.Setting
	mixing   string // the key of the colour that is being mixed

	gesture  *editor.Gesture // while one is under way
	feedback feedback
	held     Cursor // while the picture is
	nudged   nudge
	lastBox  boxCache

	layerList, settingList ui.List
	strip                  timeStrip
	probe                  probe
	thumbnails             thumbnails
	folded                 map[editor.ID]bool // the groups whose layers are not listed

	views
	composed  recipe // what the views show, or soon will
	stale     bool   // the composer has yet to be asked for that
	composing task.Task
	composer  composer // for composing alone
}

func (w *work) close() {
	w.probe.working.Wait()
	if w.watcher != nil {
		w.watcher.Close()
	}
	w.live.close()
	w.thumbnails.making.Wait()
	w.composing.Wait()
	w.composer.close()
}

// follow catches up with the document, and reports whether that had changed.
func (w *work) follow() bool {
	now := w.doc.Scene()
	if !w.doc.Dirty() {
		w.saved = now
	}
	if now == w.scene {
		return false
	}
	w.scene, w.frames = now, now.Frames()
	w.head.frame = min(w.head.frame, w.reach()-1)
	earlier := w.layers
	w.layers, w.numbers = w.doc.Layers(w.time()), numbersOf(now)
	w.rows, w.rowOf = rowsOf(w.layers), make([]int, len(w.layers))
	for i, r := range w.rows {
		w.rowOf[r.layer] = i
	}
	w.keepMarks(earlier)
	return true
}

func (w *work) time() float64 { return w.scene.Time(w.head.frame) }

// shows reports whether the user lets a layer be seen. One that is shown alone
// keeps what is in it, the groups that it is in, and their masks.
func (w *work) shows(layer int) bool {
	parent := w.layers[layer].Parent
	switch {
	case w.solo >= 0 && w.isWithin(w.solo, layer):
		return true
	case w.hidden[layer]:
		return false
	case parent < 0:
		return w.solo < 0
	}
	isBesideSolo := w.solo > parent && w.isWithin(w.solo, parent) && !w.layers[layer].IsMask && !w.layers[w.solo].IsMask
	return !isBesideSolo && w.shows(parent)
}

// shown is [work.shows] for each layer.
func (w *work) shown() []bool {
	shown := make([]bool, len(w.layers))
	for layer := range shown {
		shown[layer] = w.shows(layer)
	}
	return shown
}

func (w *work) toggleHidden(layer int) { w.hidden[layer], w.stale = !w.hidden[layer], true }

func (w *work) toggleSolo(layer int) {
	w.solo, w.stale = ui.Pick(w.solo == layer, -1, layer), true
}

func (w *work) choose(layer int) {
	if layer != w.selected {
		w.picking, w.mixing, w.settingList = nil, "", ui.List{}
	}
	w.selected, w.also, w.reveal = layer, nil, true
}

// sheetLayer returns the selected layer if it has a sheet, else the first that has, else -1.
func (w *work) sheetLayer() int {
	cut := func(l editor.Layer) bool { return l.Layer.Picture != nil && l.Layer.Sheet != scene.Sheet{} }
	if w.selected >= 0 && cut(w.layers[w.selected]) {
		return w.selected
	}
	return slices.IndexFunc(w.layers, cut)
}

// hint says what a click on the picture is waited for, if anything.
func (w *work) hint() string {
	switch {
	case w == nil || w.picking == nil:
		return ""
	case w.picking.Type == editor.Colour:
		return w.picking.Label + ": click a colour in the picture. Escape cancels."
	}
	return w.picking.Label + ": click a place in the picture. Escape cancels."
}
