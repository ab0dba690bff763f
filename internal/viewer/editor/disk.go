package editor

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"slices"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/scenedoc"
)

// Errors that are questions for the user. Nothing has been changed.
var (
	// ErrExists and ErrChangedOnDisk are answered by [Document.Overwrite].
	ErrExists        = errors.New("there is a file of that name already")
	ErrChangedOnDisk = errors.New("the file has changed on disk since it was read")
	// ErrUnsaved is answered by [Document.Revert].
	ErrUnsaved = errors.New("the scene has changed on disk, but there are unsaved edits")
)

// Path returns the document's scene file, or "" if it is not one file on disk.
func (d *Document) Path() string {
	path, _ := d.saved.Source()
	return path
}

// Files returns the sorted paths of the files on disk that the scene is made
// from, and of any that a broken version of it names.
func (d *Document) Files() []string { return d.gather((*scenedoc.Stack).Files) }

func (d *Document) gather(list func(*scenedoc.Stack) []string) []string {
	var paths []string
	for _, s := range []*scenedoc.Stack{d.draft.Stack(), d.saved, d.attempted} {
		if s != nil {
			paths = append(paths, list(s)...)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Save writes the scene to path, which becomes its [Document.Path]. It replaces
// only the document's own file, and only if that is as it was read.
func (d *Document) Save(path string) error {
	if _, err := os.Stat(path); err == nil {
		own, text := d.saved.Source()
		if own == "" || outfile.Place(own) != outfile.Place(path) {
			return fmt.Errorf("%s: %w", path, ErrExists)
		}
		if there, err := os.ReadFile(path); err != nil || !bytes.Equal(there, text) {
			return fmt.Errorf("%s: %w", path, ErrChangedOnDisk)
		}
	}
	return d.Overwrite(path)
}

// Overwrite is Save, whatever is at path.
func (d *Document) Overwrite(path string) error {
	export, err := d.draft.Export(path)
	if err != nil {
		return err
	}
	for place, data := range export.Beside {
		if err := d.write(place, data); err != nil {
			return err
		}
	}
	if err := d.write(path, export.Text); err != nil {
		return err
	}
	opts := d.draft.Stack().Options()
	opts.Key, opts.Tolerance, opts.FPS, opts.Size = "", 0, 0, image.Point{} // they are in the file now
	stack, err := scenedoc.Open([]string{path}, opts)
	if err != nil {
		return err
	}
	draft, err := d.draft.Restore(stack)
	if err != nil {
		return err
	}
	d.inputs, d.opts = []string{path}, opts
	d.draft, d.saved, d.attempted, d.gestureHasStep = draft, stack, nil, false
	d.rewatch()
	return nil
}

func (d *Document) write(path string, data []byte) error {
	if d.watcher != nil {
		d.watcher.expect(path, data)
	}
	return outfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Reload reads again whichever files have changed, and keeps any edits. After
// an error, the scene is as it was.
func (d *Document) Reload() error { return d.reload(false) }

// Revert is Reload that gives up unsaved edits. Undo brings them back.
func (d *Document) Revert() error { return d.reload(true) }

func (d *Document) reload(discard bool) error {
	defer d.rewatch()
	onDisk, err := scenedoc.Open(d.inputs, d.opts)
	if err != nil {
		return err
	}
	stack := onDisk
	switch same := onDisk.SameText(d.saved); {
	case same && discard:
		onDisk, stack = d.saved, d.saved
	case same:
		onDisk, stack = d.saved, d.draft.Stack()
	case d.Dirty() && !discard:
		return ErrUnsaved
	}
	draft, err := stack.Draft(d.draft)
	if err != nil {
		d.attempted = stack
		return err
	}
	if stack != d.draft.Stack() {
		d.undo, d.redo, d.gestureHasStep = append(d.undo, d.draft.Stack()), nil, false
	}
	d.draft, d.saved, d.attempted = draft, onDisk, nil
	d.reloads++
	return nil
}

// Reloads counts the times that the files have been read again.
func (d *Document) Reloads() int { return d.reloads }
