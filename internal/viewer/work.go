package viewer

import (
	"slices"
	"sync/atomic"

	"example.com/glview/internal/viewer/editor"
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
	player       *timeline.Player
	savedPlayer  *timeline.Player
	frames       int
	head         playhead
	layers       []editor.Layer

	// Hiding and soloing are ways of looking, and are not saved.
	hidden   []bool
	solo     int // -1 for none
	selected int // -1 for none
	outlined bool
	reveal   bool // the list is to scroll to the selection
	picking  *editor.Setting
	mixing   string // the key of the colour whose channels have sliders

	layerList, settingList ui.List
	probe                  probe

	composed      recipe
	frame, before *scene.Frame
	beforeLabel   string
}

func (w *work) close() {
	if w.watcher != nil {
		w.watcher.Close()
	}
	for _, p := range []*timeline.Player{w.player, w.savedPlayer} {
		if p != nil {
			p.Close()
		}
	}
}

// follow catches up with the document, and reports whether that had changed.
func (w *work) follow() bool {
	now := w.doc.Scene()
	if !w.doc.Dirty() && w.saved != now {
		if w.savedPlayer != nil {
			w.savedPlayer.Close()
		}
		w.saved, w.savedPlayer = now, nil
	}
	if now == w.scene {
		return false
	}
	if w.player == nil {
		w.player = now.Play()
	} else {
		w.player.Switch(now) // or each step of a slider would start its videos again
	}
	w.scene, w.frames = now, now.Frames()
	w.head.frame = min(w.head.frame, w.frames-1)
	if count := len(now.Layers); count != len(w.hidden) { // which layer became which is not known
		w.hidden, w.solo, w.selected, w.outlined, w.picking = make([]bool, count), -1, count-1, false, nil
	}
	return true
}

func (w *work) time() float64 { return w.scene.Time(w.head.frame) }

func (w *work) shows(layer int) bool { return layer == w.solo || w.solo < 0 && !w.hidden[layer] }

func (w *work) toggleHidden(layer int) { w.hidden[layer], w.composed = !w.hidden[layer], recipe{} }

func (w *work) toggleSolo(layer int) {
	w.solo, w.composed = ui.Pick(w.solo == layer, -1, layer), recipe{}
}

func (w *work) choose(layer int) {
	if layer != w.selected {
		w.picking, w.mixing, w.settingList = nil, "", ui.List{}
	}
	w.selected, w.outlined, w.reveal = layer, true, true
}

func (w *work) selectNext(up int) {
	top := len(w.hidden) - 1
	w.choose(ui.Pick(w.selected < 0, top, min(max(w.selected+up, 0), top)))
}

// sheetLayer returns the selected layer if it has a sheet, else the first that has, else -1.
func (w *work) sheetLayer() int {
	cut := func(l timeline.Layer) bool { return l.Picture != nil && l.Sheet != scene.Sheet{} }
	if w.selected >= 0 && cut(w.scene.Layers[w.selected]) {
		return w.selected
	}
	return slices.IndexFunc(w.scene.Layers, cut)
}

// drawn returns the layer of the frame that draws one of the scene's, or nil.
func (w *work) drawn(layer int) *scene.Layer {
	for i := range w.frame.Layers {
		if w.composed.sheet < 0 && w.player.SceneLayer(i) == layer {
			return &w.frame.Layers[i]
		}
	}
	return nil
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
