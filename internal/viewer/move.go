package viewer

import (
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// The commands of the picture that have a button.
const (
	flipAcross  command = "Flip left to right"
	flipUpright command = "Flip top to bottom"
)

func (v *Viewer) placingBindings() bindingGroup {
	chosen := v.work != nil && v.work.selected >= 0
	return bindingGroup{"Placing", []binding{
		{"Shift+Arrows", "Nudge by a pixel", false, nil}, // see nudgeKey
		{"Ctrl+Shift+Arrows", "Nudge by ten", false, nil},
		{"X", flipAcross, chosen, func() { v.flip(false) }},
		{"Y", flipUpright, chosen, func() { v.flip(true) }},
	}}
}

// draggingHelp explains the keys that change a drag.
func draggingHelp() bindingGroup {
	return bindingGroup{"While dragging", []binding{
		{keys: "Shift", name: "Keep to an axis, or to steps of 15°"},
		{keys: "Shift", name: "Keep or free the proportions"},
		{keys: "Alt", name: "Scale about the middle"},
		{keys: "Alt", name: "Move a whole path"},
		{keys: "Ctrl", name: "Do not snap"},
	}}
}

func (v *Viewer) flip(vertically bool) {
	w := v.work
	v.accepted(w.doc.Flip(w.selected, vertically, w.poseTime()))
}

// outermost returns the chosen layers that are not in other chosen ones, and so must each be moved.
func (w *work) outermost() []int {
	return slices.DeleteFunc(w.selection(), func(layer int) bool {
		for layer = w.layers[layer].Parent; layer >= 0 && !w.isChosen(layer); {
			layer = w.layers[layer].Parent
		}
		return layer >= 0
	})
}

// spaceOf returns where the canvas that a layer is on lies on the picture.
func (w *work) spaceOf(layer int) editor.Space {
	if box, ok := w.doc.Box(layer, w.time()); ok {
		return box.Canvas
	}
	if n := find(w.nodes, layer); n != nil {
		return n.space
	}
	return editor.Canvas()
}

// mover returns a drag that moves the chosen layers. Keyframed ones get a keyframe,
// but with Alt or while they play, their whole paths move.
func (v *Viewer) mover() canvasDrag {
	w := v.work
	playing, time := w.head.playing, w.time()
	if !playing {
		time = w.poseTime()
	}
	layers := w.outermost()
	var spaces []editor.Space
	var corners []timeline.Vec
	for _, layer := range layers {
		spaces = append(spaces, w.spaceOf(layer))
		if box, ok := w.doc.Box(layer, time); ok && (!playing || !w.layers[layer].Layer.Moves()) {
			four := box.Corners()
			corners = append(corners, four[:]...)
		}
	}
	g, snap := v.grab(w.selected), v.snapper()
	return func(step timeline.Vec) {
		free := [2]bool{!v.mods.Shift || math.Abs(step.X) >= math.Abs(step.Y), !v.mods.Shift || math.Abs(step.X) < math.Abs(step.Y)}
		step = timeline.Vec{X: ui.Pick(free[0], step.X, 0), Y: ui.Pick(free[1], step.Y, 0)}
		step, snapped := snap.box(corners, step, free)
		moves := make([]editor.Move, len(layers))
		for i, layer := range layers {
			by := spaces[i].StepIn(step)
			moves[i] = editor.Move{Layer: layer, By: timeline.Vec{X: ui.Pick(snapped[0], by.X, exact.Round(by.X)), Y: ui.Pick(snapped[1], by.Y, exact.Round(by.Y))}}
		}
		v.accepted(g.Move(moves, playing || v.mods.Alt, time))
		w.feedback = feedback{guides: snap.guides}
		if box, ok := w.box(); ok && len(layers) == 1 {
			w.feedback.words = fmt.Sprintf("%.0f, %.0f", box.Place.X, box.Place.Y)
		}
	}
}

// A nudge is the last move by a key. Those that follow it closely join its undo step.
type nudge struct {
	scene *timeline.Scene
	layer int
	time  time.Time
}

// nudgeKey moves the chosen layers for Shift and an arrow, and reports whether the key was that.
func (v *Viewer) nudgeKey(e Key) bool {
	const pause = time.Second
	way, isArrow := map[string]timeline.Vec{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}[e.Name]
	v.refresh()
	w := v.work
	if !isArrow || !e.Shift || w == nil || w.selected < 0 {
		return false
	}
	v.screen.Cancel()
	var moves []editor.Move
	for _, layer := range w.outermost() { // in a turned group, along whichever of its axes is nearest
		by := w.spaceOf(layer).StepIn(way)
		by = ui.Pick(math.Abs(by.X) >= math.Abs(by.Y), timeline.Vec{X: math.Copysign(1, by.X)}, timeline.Vec{Y: math.Copysign(1, by.Y)})
		moves = append(moves, editor.Move{Layer: layer, By: editor.Times(by, ui.Pick(e.Ctrl, 10.0, 1))})
	}
	last, before := w.nudged, w.doc.Scene()
	v.accepted(w.doc.Grab(w.selected).Move(moves, false, w.poseTime()))
	w.doc.EndGesture()
	if now := w.doc.Scene(); now != before {
		if last.scene == before && last.layer == w.selected && v.now.Sub(last.time) < pause {
			w.doc.JoinSteps()
		}
		w.nudged = nudge{now, w.selected, v.now}
	}
	return true
}
