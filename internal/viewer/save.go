package viewer

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

// saveScene saves to the document's own file, if it has one, and then proceeds.
// It asks the first time that it would replace the file.
func (v *Viewer) saveScene(proceed func()) {
	w := v.work
	path := w.doc.Path()
	switch {
	case path == "":
		v.saveSceneAs(proceed)
	case !w.doc.Dirty() && exists(path):
		v.tell("There are no edits to save")
	case path == w.mayReplace:
		v.writeScene(path, w.doc.Save, proceed)
	default:
		v.askToReplace(path, "Its comments are kept.", func() { v.writeScene(path, w.doc.Save, proceed) })
	}
}

func (v *Viewer) saveSceneAs(proceed func()) {
	w := v.work
	v.askForPath("Save the scene", "As a .yaml or .json file.", w.suggest("", ".yaml"), func(path string) {
		if exists(path) {
			v.askToReplace(path, "", func() { v.writeScene(path, w.doc.Overwrite, proceed) })
		} else {
			v.writeScene(path, w.doc.Save, proceed)
		}
	})
}

func (v *Viewer) writeScene(path string, write func(string) error, proceed func()) {
	defer v.doing("Saving")()
	w := v.work
	switch err := write(path); {
	case errors.Is(err, editor.ErrExists), errors.Is(err, editor.ErrChangedOnDisk):
		v.askToReplace(path, "Something else has written it since it was read; those changes will be lost.", func() { v.writeScene(path, w.doc.Overwrite, proceed) })
	case err != nil:
		v.fail(err)
	default:
		w.name, w.mayReplace, v.failure = filepath.Base(path), path, nil
		v.tell("Saved " + path + ui.Pick(len(w.doc.Stack().Options().Vars) > 0, ". Its variables keep their own values: render it with the same --set.", ""))
		proceed()
	}
}

// saveFrame writes the frame as it is composited, whatever the view.
func (v *Viewer) saveFrame() {
	w := v.work
	w.head.playing, v.cells = false, false
	v.refresh()
	suggestion := w.suggest(ui.Pick(w.frames > 1, fmt.Sprintf("_%04d", w.head.frame), ""), ".png")
	v.askForPath("Export the frame", "At full size, without any hidden layers. The name's ending picks the format.", suggestion, func(path string) {
		v.writeTo(path, cmp.Or(imagefile.CheckName(path), outfile.FindInputs(w.doc.Files()).CheckApart(path)), func() { v.writeFrame(path) })
	})
}

// writeTo calls write, unless the path was refused or the user would keep what is there.
func (v *Viewer) writeTo(path string, refusal error, write func()) {
	switch {
	case refusal != nil:
		v.fail(refusal)
	case exists(path):
		v.askToReplace(path, "", write)
	default:
		write()
	}
}

func (v *Viewer) writeFrame(path string) {
	defer v.doing("Writing " + filepath.Base(path))()
	v.catchUp()
	picture, err := draw(v.work.frame)
	if err == nil {
		err = imagefile.Write(path, picture, imagefile.Options{})
	}
	if err != nil {
		v.fail(err)
		return
	}
	v.tell("Saved " + path)
}

// fail says why nothing was saved, in a way that cannot be missed.
func (v *Viewer) fail(err error) {
	v.dialog = &dialog{title: "Nothing was saved", body: err.Error(), answers: []answer{{"OK", func() {}}}}
}

// askForPath adds the suggestion's ending to a name that is typed with none.
func (v *Viewer) askForPath(title, body, suggestion string, use func(path string)) {
	sameKind := func(name string) bool { return scenedoc.KindOfFile(name) == scenedoc.KindOfFile(suggestion) }
	v.chooseFile(chooser{title: title, body: body, verb: "Save", wanted: sameKind, suggestion: suggestion, use: func(paths []string) { use(paths[0]) }})
}

func (v *Viewer) askToReplace(path, remark string, replace func()) {
	v.ask(dialog{title: "Replace " + filepath.Base(path) + "?", body: "This writes over " + path + ". " + remark, answers: []answer{{"Replace", replace}}})
}

// suggest returns a name that is not taken, beside the scene file if there is one.
func (w *work) suggest(suffix, ending string) string {
	first, _, _ := strings.Cut(w.name, " + ")
	stem := filepath.Join(filepath.Dir(w.doc.Path()), scenedoc.Name(first)+suffix)
	path := stem + ending
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
