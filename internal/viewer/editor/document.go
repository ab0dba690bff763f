// Package editor is the viewer's document: a scene that can be adjusted, undone,
// saved and reloaded. It knows nothing of windows.
package editor

import (
	"errors"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// What [Document.Layers] returns.
type (
	// A Layer has a name, a kind and settings.
	Layer = scenedoc.LayerInfo
	// A Setting is one control.
	Setting = scenedoc.Setting
)

// The types of setting, with what their values are.
const (
	Number = scenedoc.Number // float64
	Point  = scenedoc.Point  // timeline.Vec
	Colour = scenedoc.Colour // color.NRGBA
	Choice = scenedoc.Choice // string
	Toggle = scenedoc.Toggle // bool
	Words  = scenedoc.Words  // string
	File   = scenedoc.File   // string; it is set to a scenedoc.Path
)

// A Document is an open scene. It is for one goroutine at a time.
type Document struct {
	inputs []string
	opts   scenedoc.Options

	draft      *scenedoc.Draft
	saved      *scenedoc.Stack // as last read or written
	attempted  *scenedoc.Stack // as last read, if that did not build
	undo, redo []*scenedoc.Stack

	inGesture, gestureHasStep bool

	reloads int
	watcher *Watcher
}

// Open stacks inputs as [scenedoc.Load] does.
func Open(inputs []string, opts scenedoc.Options) (*Document, error) {
	stack, err := scenedoc.Open(inputs, opts)
	if err != nil {
		return nil, err
	}
	draft, err := stack.Draft(nil)
	if err != nil {
		return nil, err
	}
	return &Document{inputs: inputs, opts: opts, draft: draft, saved: stack}, nil
}

// Scene returns the scene as it stands. Any change gives another pointer, and
// leaves the old scene as it was.
func (d *Document) Scene() *timeline.Scene { return d.draft.Scene() }

// Layers describes the scene's layers at a time in seconds. Each is followed by
// those of its group and its mask, and that order numbers them.
func (d *Document) Layers(time float64) []Layer { return d.draft.Layers(time) }

// Settings describes the scene's own keys, which [Document.Set] takes for [scenedoc.WholeScene].
func (d *Document) Settings(time float64) []Setting { return d.draft.Settings(time) }

// Set gives a layer's key a value, of the type that its [Setting] has; nil
// removes the key. Where there are keyframes it sets the one at this time. An
// edit that would not build changes nothing.
func (d *Document) Set(layer int, key string, value any, time float64) error {
	return d.apply(d.draft.Set(layer, key, value, time))
}

func (d *Document) apply(edited *scenedoc.Draft, err error) error {
	if err != nil || edited == d.draft {
		return err
	}
	if !d.gestureHasStep {
		d.undo = append(d.undo, d.draft.Stack())
	}
	d.draft, d.redo, d.gestureHasStep = edited, nil, d.inGesture
	return nil
}

// BeginGesture makes one undo step of the edits until [Document.EndGesture].
func (d *Document) BeginGesture() { d.inGesture, d.gestureHasStep = true, false }

// EndGesture ends the gesture, if there is one.
func (d *Document) EndGesture() { d.inGesture, d.gestureHasStep = false, false }

// CancelGesture ends the gesture, and takes back its edits for good.
func (d *Document) CancelGesture() {
	if d.gestureHasStep && d.Undo() == nil {
		d.redo = nil
	}
	d.EndGesture()
}

// ErrNoStep is from undoing or redoing when there is nothing to.
var ErrNoStep = errors.New("there is no step")

// Undo takes back the last step. That fails while a file that it brings back cannot be read.
func (d *Document) Undo() error { return d.travel(&d.undo, &d.redo) }

// Redo repeats the last step that was undone, and fails likewise.
func (d *Document) Redo() error { return d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]*scenedoc.Stack) error {
	last := len(*from) - 1
	if last < 0 {
		return ErrNoStep
	}
	draft, err := d.draft.Restore((*from)[last])
	if err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, d.draft.Stack())
	d.draft, d.gestureHasStep = draft, false
	d.rewatch()
	return nil
}

// Dirty reports whether there are edits that have not been saved.
func (d *Document) Dirty() bool { return d.draft.Stack() != d.saved }
