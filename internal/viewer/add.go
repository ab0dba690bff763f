package viewer

import (
	"errors"
	"path/filepath"
	"slices"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/ui"
)

const untitled = "Untitled"

// newScene opens a blank canvas, once any edits are saved or given up.
func (v *Viewer) newScene() {
	v.unlessUnsaved(func() {
		if v.openOthers([]string{scenedoc.Blank}, 0); v.work != nil {
			v.work.name, v.files = untitled, nil
		}
	})
}

func (v *Viewer) askToOpen() {
	v.chooseFile(chooser{title: "Open", verb: "Open", wanted: ofKinds("scene", "image", "video", "tracks"), several: true, use: v.openInstead})
}

func (v *Viewer) askToAdd() {
	v.chooseFile(chooser{title: "Add a picture, clip, sound or subtitles", verb: "Add", wanted: ofKinds("image", "video", "audio", "subtitles", "tracks"), several: true, use: v.addFiles})
}

// openInstead steps through files in place of what is open. Those that have no size
// of their own start a new scene.
func (v *Viewer) openInstead(paths []string) {
	v.unlessUnsaved(func() {
		if !slices.ContainsFunc(paths, ofKinds("audio", "subtitles")) {
			v.openOthers(paths, 0)
			return
		}
		v.replaceWork(nil)
		v.newScene()
		v.addFiles(paths)
	})
}

// drop adds files to the open scene, unless they are scenes or fall on the toolbar.
func (v *Viewer) drop(paths []string) {
	v.screen.Blur()
	v.dialog, v.menu = nil, nil
	v.layOut()
	under := v.screen.Under().Rect
	if v.work == nil || !under.Empty() && under.Max.Y <= toolbarHeight || slices.ContainsFunc(paths, scenedoc.IsScene) {
		v.openInstead(paths)
		return
	}
	if v.addFiles(paths); v.failure == nil {
		v.tell("Added to the scene. To open files instead, drop them on the toolbar.")
	}
}

// addFiles makes one step of them, and goes on past any that cannot be used.
func (v *Viewer) addFiles(paths []string) {
	w := v.work
	w.doc.BeginGesture()
	defer w.doc.EndGesture()
	isPicture := ofKinds("image", "video")
	paths = slices.Clone(paths)
	slices.SortStableFunc(paths, func(a, b string) int { return ui.Pick(isPicture(a), 0, 1) - ui.Pick(isPicture(b), 0, 1) }) // subtitles go over their clip
	var failures []error
	for _, path := range paths {
		done := v.doing("Adding " + filepath.Base(path))
		if scenedoc.KindOfFile(path) == "font" && w.hasWords() {
			failures = append(failures, w.doc.SetFile(w.selected, "font", path))
		} else {
			failures = append(failures, v.add(scenedoc.Path(path)))
		}
		done()
	}
	v.failure = errors.Join(failures...)
}

// add puts a layer above the selected one, and selects it.
func (v *Viewer) add(content scenedoc.Content) error {
	w := v.work
	size := w.doc.Scene().Size
	id, err := w.doc.Add(content, w.selected)
	if err != nil {
		return err
	}
	w.solo, w.stale, v.panels.tab = -1, true, contentTab // or the new layer would not be seen
	v.refresh()
	w.chooseAll(w.numbered(id))
	if w.scene.Size != size {
		v.camera.fit()
	}
	return nil
}

func (v *Viewer) addText() {
	if v.accepted(v.add(scenedoc.NewText)) {
		v.editWords()
	}
}

func (v *Viewer) addPane() { v.accepted(v.add(scenedoc.NewPane)) }

func (v *Viewer) addFog() { v.accepted(v.add(scenedoc.NewFog)) }

// drawInvitation says how to begin, on a canvas that has no layers.
func (v *Viewer) drawInvitation(view ui.Area) {
	s := &v.screen
	a := view.Centre(min(380, view.Dx()-16), 148)
	s.Card(a)
	a = a.Pad(ui.Margin, 22)
	s.Text(a.Top(24), "Drop a picture or a clip here", ui.Large, ui.Bright, ui.Centred)
	s.Text(a.Top(26), "The first one gives a new canvas its size.", ui.Body, ui.Dim, ui.Centred)
	buttons := []ui.Button{labelled(v.button(addFile, ui.NoIcon), "Choose a file…"), v.button(addText, ui.NoIcon)}
	buttons[0].Fill, buttons[1].Fill = ui.Primary, ui.Raised
	s.Buttons(a.Bottom(ui.Row).Centre(s.ButtonsWidth(8, buttons), ui.Row), 8, buttons)
}
