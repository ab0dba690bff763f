package viewer

import (
	"strings"

	"example.com/glview/internal/viewer/ui"
)

// Where a window has no room for a field, a dialog stands in: otherwise each
// letter that the user goes on to type would be a command.

const nameField, textField = "name", "text"

func (v *Viewer) rename() {
	v.panels.renaming, v.work.reveal = true, true
	if v.focus(nameField); v.screen.Focused() == nameField {
		return
	}
	v.panels.renaming = false
	was := v.work.layers[v.work.selected].Name
	name := &field{text: was}
	v.ask(dialog{title: "Name the layer", field: name, answers: []answer{{"Rename", func() {
		if name.text != was {
			v.setTyped("name", name.text)
		}
	}}}})
}

// hasWords reports whether the selected layer is text that can be typed.
func (w *work) hasWords() bool { return w.selected >= 0 && w.layers[w.selected].Layer.Text != "" }

func (v *Viewer) editWords() {
	w := v.work
	v.panels.tab, w.settingList = contentTab, ui.List{}
	if v.focus(textField); v.screen.Focused() == textField {
		return
	}
	var words string
	for _, e := range w.layers[w.selected].Settings() {
		if e.Key == "text" {
			words, _ = e.Value.(string)
		}
	}
	v.ask(dialog{
		title: "Text", height: ui.FieldHeight(3), answers: []answer{{"Done", func() { v.setWords(words) }}},
		content: func(a ui.Area) {
			v.screen.Field(a, ui.Field{ID: "dialog text", Text: words, Lines: true, Change: func(typed string) { words = typed }})
		},
	})
	v.focus("dialog text")
}

// setWords passes over blank ones, which no layer may have.
func (v *Viewer) setWords(words string) {
	if strings.TrimSpace(words) != "" {
		v.set("text", words)
	}
}
