package viewer

import (
	"path/filepath"
	"strings"

	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

func (v *Viewer) wordsControl(e *editor.Setting) control {
	words, _ := e.Value.(string)
	if e.Key == "text" {
		return control{setting: e, height: ui.FieldHeight(3) + 8, draw: func(a ui.Area) {
			a.Bottom(4)
			v.screen.Field(a, v.wordsField(words))
		}}
	}
	hint := map[string]string{"crop": "x, y, width, height", "trim": "from, to (seconds)", "font": "Go Medium"}[e.Key]
	return control{setting: e, label: e.Label, draw: func(a ui.Area) {
		if e.Key == "font" {
			row := a
			v.screen.Button(a.Right(ui.Row-2), ui.Button{Icon: ui.Collapse, Tip: "Choose a font", Click: func() { v.openMenu(row, v.fontItems(e)) }})
			a.Right(2)
			_, words = filepath.Split(words)
		}
		v.screen.Field(a, ui.Field{ID: e.Key, Text: words, Hint: hint, Commit: func(typed string) { v.setTyped(e.Key, typed) }})
	}}
}

// wordsField shows each letter on the picture as it is typed, and makes one step of them all.
func (v *Viewer) wordsField(words string) ui.Field {
	doc := v.work.doc
	return ui.Field{
		ID: textField, Text: words, Lines: true, Begin: doc.BeginGesture, End: doc.EndGesture,
		Change: v.setWords,
		Commit: func(typed string) {
			if strings.TrimSpace(typed) == "" {
				doc.CancelGesture()
				v.tell("Text cannot be empty. To be rid of it, delete the layer.")
			}
		},
	}
}

func (v *Viewer) fontItems(e *editor.Setting) []menuItem {
	items := []menuItem{{"Go Medium (built in)", !e.Given, func() { v.set(e.Key, nil) }}, {"From a file…", false, func() { v.askForFile(e) }}}
	for _, family := range fonts.Families() {
		items = append(items, menuItem{family, e.Value == family, func() { v.set(e.Key, family) }})
	}
	return items
}

// drawFile shows the name of a key's file, which a click replaces.
func (v *Viewer) drawFile(a ui.Area, e *editor.Setting) {
	s := &v.screen
	path, _ := e.Value.(string)
	if e.Given && !v.work.isEssential(e) {
		s.Button(a.Right(ui.Row-2), ui.Button{Icon: ui.Cross, Tip: "Remove", Click: func() { v.set(e.Key, nil) }})
		a.Right(2)
	}
	hot := s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: ui.Pick(e.Given, "Choose another file", "Choose a file"), Click: func() { v.askForFile(e) }})
	s.Round(a, ui.Corner-1, ui.Pick(hot, ui.Hover, ui.Raised))
	s.Icon(a.Right(26), ui.Folder, ui.Dim)
	a.Left(7)
	s.Text(a, ui.Pick(path != "", filepath.Base(path), ui.Pick(e.Given, "a layer", "none")), ui.Body, ui.Pick(e.Given, ui.Bright, ui.Faint), ui.Start)
}

func (v *Viewer) askForFile(e *editor.Setting) {
	kinds := map[string][]string{
		"image": {"image", "video"}, "mask": {"image", "video"}, "audio": {"audio", "video"}, "subtitles": {"subtitles"}, "font": {"font"}, "instances": {"tracks", "table"},
	}[e.Key]
	v.chooseFile(chooser{
		title: e.Label, body: strings.ToUpper(e.Help[:1]) + e.Help[1:] + ".", verb: "Choose", wanted: ofKinds(ui.Pick(kinds == nil, []string{"image"}, kinds)...),
		use: func(paths []string) {
			defer v.doing("Reading " + filepath.Base(paths[0]))()
			v.failure = v.work.doc.SetFile(v.work.selected, e.Key, paths[0])
		},
	})
}
