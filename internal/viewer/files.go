package viewer

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/scene"
)

// open shows inputs in place of what is open. If it fails, that stays.
func (v *Viewer) open(inputs []string) error {
	defer v.doing("Opening " + title(inputs))()
	doc, err := editor.Open(inputs, v.opts.Load)
	if err != nil {
		return err
	}
	w := &work{name: title(inputs), doc: doc, solo: -1, selected: -1, composing: v.newTask(), probe: probe{working: v.newTask()}}
	w.frame = &scene.Frame{Size: doc.Scene().Size}
	v.replaceWork(w)
	wake := v.opts.Wake
	w.watcher, v.failure = doc.Watch(func() {
		w.changedOnDisk.Store(true)
		wake()
	})
	v.refresh()
	if notes := doc.Scene().Notes; len(notes) > 0 {
		v.notice = notice{words: strings.Join(notes, ". "), longer: 8 * time.Second}
	}
	return nil
}

func title(inputs []string) string {
	names := make([]string, len(inputs))
	for i, input := range inputs {
		if names[i] = scenedoc.Name(input); strings.HasPrefix(filepath.Base(input), names[i]) {
			names[i] = filepath.Base(input)
		}
	}
	return strings.Join(names, " + ")
}

func (v *Viewer) replaceWork(w *work) {
	v.screen.Cancel()
	v.sound.stop()
	if v.work != nil {
		v.work.close()
	}
	v.work, v.failure, v.dialog, v.cells = w, nil, nil, false
}

// openFile moves on even to a file that will not open, so that it can be stepped past.
// A demo plays, and so does a file if the one before it did.
func (v *Viewer) openFile(index int) {
	wasPlaying := v.work != nil && v.work.head.playing
	v.file = index
	if err := v.open(v.around(v.files[index])); err != nil {
		v.failure = err
	} else if wasPlaying || v.showsDemo() {
		v.work.head.toggle()
	}
}

// openOthers leaves the command line's inputs, and with them its flags.
func (v *Viewer) openOthers(files []string, index int) {
	v.files, v.opts.Load = files, scenedoc.Options{Demos: v.opts.Load.Demos, Flags: v.opts.Load.Flags, Live: v.opts.Load.Live}
	v.around = scenedoc.Around(nil)
	v.camera.fit()
	v.openFile(index)
}

func (v *Viewer) stepFile(by int) {
	v.unlessUnsaved(func() { v.openFile((v.file + by + len(v.files)) % len(v.files)) })
}

func (v *Viewer) askToQuit() { v.unlessExporting(func() { v.unlessUnsaved(func() { v.quit = true }) }) }

// unlessUnsaved does something that drops the document, once its edits are
// saved or given up.
func (v *Viewer) unlessUnsaved(proceed func()) {
	if v.work == nil || !v.work.doc.Dirty() {
		proceed()
		return
	}
	v.ask(dialog{
		title: "Save your edits?", body: v.work.name + " has edits that have not been saved.",
		answers: []answer{{"Discard", proceed}, {"Save", func() { v.saveScene(proceed) }}},
	})
}

func (v *Viewer) reload() { v.unlessUnsaved(v.revert) }

func (v *Viewer) revert() {
	defer v.doing("Reloading")()
	v.failure = v.work.doc.Revert()
}

// followDisk reloads after a file has changed.
func (v *Viewer) followDisk() {
	defer v.doing("Reloading")()
	err := v.work.doc.Reload()
	if !errors.Is(err, editor.ErrUnsaved) {
		v.failure = err
		return
	}
	v.ask(dialog{
		title: "The file has changed", body: v.work.name + " has changed on disk, and you have unsaved edits. Reloading drops them.",
		answers: []answer{{"Reload", v.revert}, {"Keep my edits", func() {}}},
	})
}
