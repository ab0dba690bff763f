package viewer

import (
	"slices"
	"strings"

	"example.com/glview/internal/viewer/ui"
)

// A command is named by the words that the list of keys and the tips show.
type command string

// The commands that have a button.
const (
	fit          command = "Fit the picture"
	actualSize   command = "One pixel to a pixel"
	nextBackdrop command = "Change the backdrop"
	cellGrid     command = "Show a sheet's cells"
	showResult   command = "Result"
	showMatte    command = "Matte"
	showFlaws    command = "Flaws"
	showWipe     command = "Wipe"
	showDiff     command = "Difference"
	play         command = "Play or pause"
	mute         command = "Sound off or on"
	stepBack     command = "One frame back"
	stepOn       command = "One frame on"
	undo         command = "Undo"
	redo         command = "Redo"
	saveScene    command = "Save the scene"
	saveFrame    command = "Export the frame"
	saveClip     command = "Export the clip"
	previousFile command = "Previous file or demo"
	nextFile     command = "Next file or demo"
	showGallery  command = "Gallery of demos, and back"
	listKeys     command = "List the keys"
)

// A binding is one row of the table behind the keys, the buttons and the help.
type binding struct {
	keys  string // separated by spaces
	name  command
	ready bool
	run   func()
}

type bindingGroup struct {
	title string
	rows  []binding
}

func (v *Viewer) bindings() []bindingGroup {
	w, c := v.work, &v.camera
	open := w != nil
	moving, chosen := open && w.frames > 1, open && w.selected >= 0
	mode := func(m Mode) func() { return func() { v.mode = m } }
	return []bindingGroup{
		{"Look", []binding{
			{"F 0", fit, open, c.fit},
			{"1", actualSize, open, c.actualSize},
			{"+ =", "Zoom in", open, func() { c.magnify(2, c.middle()) }},
			{"-", "Zoom out", open, func() { c.magnify(0.5, c.middle()) }},
			{"B", nextBackdrop, open, v.nextBackdrop},
			{"C", cellGrid, open && w.sheetLayer() >= 0, func() { v.cells = !v.cells }},
			{"H", "Hide or show the panels", open, func() { v.bare = !v.bare }},
			{"F11", "Full screen", true, func() { v.fullScreen = !v.fullScreen }},
		}},
		{"Views", []binding{
			{"R", showResult, open, mode(Result)},
			{"M", showMatte, open, mode(Matte)},
			{"A", showFlaws, open, mode(Flaws)},
			{"W", showWipe, open, mode(Wipe)},
			{"D", showDiff, open, mode(Difference)},
		}},
		{"Time", []binding{
			{"Space", play, moving, func() { w.togglePlaying() }},
			{"U", mute, open && v.sound.track != nil, v.toggleSound},
			{"Left ,", stepBack, moving, func() { w.step(-1) }},
			{"Right .", stepOn, moving, func() { w.step(1) }},
			{"Home", "First frame", moving, func() { w.head.seek(0) }},
			{"End", "Last frame", moving, func() { w.head = playhead{frame: w.frames - 1} }},
		}},
		v.makingBindings(),
		v.placingBindings(),
		v.keyframeBindings(),
		{"Layers", []binding{
			{"Up", "Select the layer above", open, func() { w.selectNext(1) }},
			{"Down", "Select the layer below", open, func() { w.selectNext(-1) }},
			{"V", "Hide or show the layer", chosen, func() { w.toggleHidden(w.selected) }},
			{"S", "Show the layer alone", chosen, func() { w.toggleSolo(w.selected) }},
			{"Ctrl+Z", undo, open, func() { v.travel("undo", w.doc.Undo) }},
			{"Ctrl+Y Ctrl+Shift+Z", redo, open, func() { v.travel("redo", w.doc.Redo) }},
		}},
		{"Files", []binding{
			{"Ctrl+S", saveScene, open, func() { v.saveScene(func() {}) }},
			{"Ctrl+Shift+S", "Save the scene as…", open, func() { v.saveSceneAs(func() {}) }},
			{"Ctrl+E", saveFrame, open, v.saveFrame},
			{"Ctrl+Shift+E", saveClip, moving, func() { v.exportClip(".mp4") }},
			{"F5 Ctrl+R", "Reload", open, v.reload},
			{"N PageDown", nextFile, len(v.files) > 1, func() { v.stepFile(1) }},
			{"P PageUp", previousFile, len(v.files) > 1, func() { v.stepFile(-1) }},
			{"G", showGallery, open || v.bookmark != nil, v.toggleGallery},
		}},
		{"Viewer", []binding{
			{"? F1", listKeys, true, func() { v.help = !v.help }},
			{"Escape", "Cancel or deselect", true, v.escape},
			{"Q Ctrl+Q", "Quit", true, v.askToQuit},
		}},
	}
}

func (v *Viewer) binding(match func(binding) bool) binding {
	for _, group := range v.bindings() {
		if i := slices.IndexFunc(group.rows, match); i >= 0 {
			return group.rows[i]
		}
	}
	return binding{}
}

// press runs the command for a key, whatever the case of its name.
func (v *Viewer) press(key string) {
	v.layOut() // earlier events of this batch may have changed what it acts on
	b := v.binding(func(b binding) bool {
		return slices.ContainsFunc(strings.Fields(b.keys), func(bound string) bool { return strings.EqualFold(bound, key) })
	})
	if b.ready {
		v.screen.Cancel() // a drag must not outlive the layer or the history that it acts on
		b.run()
	}
}

// button returns the button for a command. With no icon it shows the name.
func (v *Viewer) button(name command, icon ui.Icon) ui.Button {
	b := v.binding(func(b binding) bool { return b.name == name })
	key, _, _ := strings.Cut(b.keys, " ")
	return ui.Button{Label: string(name), Icon: icon, Tip: string(name) + "  (" + key + ")", Click: ui.Pick(b.ready, b.run, nil)}
}

// escape backs out of one thing, the most recent kind first.
func (v *Viewer) escape() {
	switch {
	case v.help:
		v.help = false
	case v.work != nil && v.work.picking != nil:
		v.work.picking = nil
	case v.failure != nil:
		v.failure = nil
	case v.fullScreen:
		v.fullScreen = false
	case v.work != nil:
		v.work.selected, v.work.probe.pinned = -1, false
	case v.bookmark != nil:
		v.leaveGallery()
	}
}
