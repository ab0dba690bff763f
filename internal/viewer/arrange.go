package viewer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/glview/internal/viewer/editor"
)

// The commands that make a scene.
const (
	startScene      command = "New scene"
	openFiles       command = "Open…"
	addFile         command = "Add a picture, clip or sound…"
	addText         command = "Add text"
	addPane         command = "Add a pane"
	addFog          command = "Add fog"
	raiseLayers     command = "Move up the list"
	lowerLayers     command = "Move down the list"
	groupLayers     command = "Group"
	ungroupLayers   command = "Ungroup"
	duplicateLayers command = "Duplicate"
	deleteLayers    command = "Delete"
)

func (v *Viewer) makingBindings() bindingGroup {
	w := v.work
	open := w != nil
	chosen := open && w.selected >= 0
	return bindingGroup{"Make", []binding{
		{"Ctrl+N", startScene, true, v.newScene},
		{"Ctrl+O", openFiles, true, v.askToOpen},
		{"Ctrl+I", addFile, open, v.askToAdd},
		{"T", addText, open, v.addText},
		{"Ctrl+P", addPane, open, v.addPane},
		{"Ctrl+F", addFog, open, v.addFog},
		{"Enter", "Edit the text", chosen && w.hasWords(), v.editWords},
		{"F2", "Rename", chosen, v.rename},
		{"Ctrl+A", "Select every layer", open, func() { w.chooseEverything() }},
		{"Ctrl+Up", raiseLayers, chosen, func() { v.restack(1) }},
		{"Ctrl+Down", lowerLayers, chosen, func() { v.restack(-1) }},
		{"Ctrl+G", groupLayers, chosen, func() { v.arranged(w.doc.Group(w.selection())) }},
		{"Ctrl+Shift+G", ungroupLayers, chosen && w.layers[w.selected].Kind == "group", v.ungroup},
		{"Ctrl+D", duplicateLayers, chosen, func() { v.arranged(w.doc.Duplicate(w.selection())) }},
		{"Delete Backspace", deleteLayers, chosen, v.deleteSelection},
	}}
}

// arranged selects the layers that an edit has made or moved.
func (v *Viewer) arranged(ids []editor.ID, err error) {
	if v.accepted(err) {
		v.refresh()
		v.work.chooseAll(v.work.numbered(ids...))
	}
}

// travel undoes or redoes, which may read a deleted layer's file again.
func (v *Viewer) travel(verb string, step func() error) {
	defer v.doing("Reading the files")()
	err := step()
	if v.tell(""); errors.Is(err, editor.ErrNoStep) {
		v.tell("Nothing to " + verb)
	} else if err != nil {
		v.failure = fmt.Errorf("cannot %s: %w", verb, err)
	}
}

func (v *Viewer) deleteSelection() { v.accepted(v.work.doc.Delete(v.work.selection())) }

// restack moves the selection past the next layer up (1) or down (-1), within its group.
func (v *Viewer) restack(up int) {
	w := v.work
	parent := w.layers[w.selected].Parent
	siblings := w.childrenOf(parent)
	chosen := slices.DeleteFunc(w.selection(), func(l int) bool { return w.layers[l].Parent != parent })
	above := slices.Index(siblings, chosen[0]) - 1
	if up > 0 {
		above = slices.Index(siblings, chosen[len(chosen)-1]) + 2
	}
	v.arranged(w.doc.Reorder(chosen, parent, above))
}

// ungroup asks first if the picture would change.
func (v *Viewer) ungroup() {
	w := v.work
	var lost []string
	for _, layer := range w.selection() {
		lost = append(lost, w.doc.LostByUngrouping(layer)...)
	}
	proceed := func() { v.arranged(w.doc.Ungroup(w.selection())) }
	if len(lost) == 0 {
		proceed()
		return
	}
	slices.Sort(lost)
	v.ask(dialog{
		title: "Ungroup?", body: "These settings belong to the group, and will go with it: " + strings.Join(slices.Compact(lost), ", ") + ".",
		answers: []answer{{"Ungroup", proceed}},
	})
}
