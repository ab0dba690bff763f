package viewer

import (
	"image/color"
	"slices"

	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A recipe is what the frames on show were made from.
type recipe struct {
	scene, saved *timeline.Scene
	frame        int
	sheet        int // the layer whose sheet is shown in place of the frame, or -1
	wipe, flaws  bool
}

// refresh makes the frames anew if anything that they depend on has changed.
func (v *Viewer) refresh() {
	w := v.work
	if w == nil {
		return
	}
	if opened := w.scene != nil; w.follow() && opened {
		v.failure = nil
	}
	v.cells = v.cells && w.sheetLayer() >= 0
	wanted := recipe{w.scene, w.saved, w.head.frame, ui.Pick(v.cells, w.sheetLayer(), -1), v.mode == Wipe, v.mode == Flaws}
	if wanted == w.composed {
		return
	}
	w.composed, w.layers = wanted, w.doc.Layers(w.time())
	w.probe.spoil()
	v.revision++
	if err := w.compose(); err != nil {
		v.failure, w.head.playing = err, false
	}
}

// compose leaves the last good frame in place if it fails.
func (w *work) compose() (err error) {
	var frame *scene.Frame
	if w.composed.sheet >= 0 {
		l := &w.scene.Layers[w.composed.sheet]
		frame = &scene.Frame{Size: l.Picture.Size(), Layers: []scene.Layer{{Picture: l.Picture, Key: l.Key, Mask: l.Mask, AndMask: l.AndMask}}}
	} else if frame, err = w.visible(w.player, w.head.frame); err != nil {
		frame = w.frame
	}
	w.frame, w.before = frame, nil
	if w.composed.wipe {
		w.before, w.beforeLabel = w.earlier()
	}
	return err
}

func hide(l *scene.Layer) { *l = scene.Layer{Placements: []scene.Placement{}} }

// visible returns a frame without the layers that the user has hidden.
func (w *work) visible(p *timeline.Player, n int) (*scene.Frame, error) {
	whole, err := p.Frame(n)
	if err != nil {
		return nil, err
	}
	frame := clone(whole)
	for i := range frame.Layers {
		if !w.shows(p.SceneLayer(i)) {
			hide(&frame.Layers[i])
		}
	}
	if w.composed.flaws {
		keepScreenKeyed(frame)
	}
	return frame, nil
}

// keepScreenKeyed hides all but a frame's screen-keyed layers, if it has any.
// Over a background their flaws would not show.
func keepScreenKeyed(f *scene.Frame) {
	if !slices.ContainsFunc(f.Layers, func(l scene.Layer) bool { return l.Screen != nil }) {
		return
	}
	f.Background = color.NRGBA{}
	for i := range f.Layers {
		if f.Layers[i].Screen == nil {
			hide(&f.Layers[i])
		}
	}
}

func clone(f *scene.Frame) *scene.Frame {
	return &scene.Frame{Size: f.Size, Background: f.Background, Layers: slices.Clone(f.Layers)}
}

// earlier returns the wipe's "before", and what it is: the scene without its
// unsaved edits or, with none, without its effects.
func (w *work) earlier() (*scene.Frame, string) {
	if w.saved != w.scene && w.composed.sheet < 0 && w.saved.Size == w.frame.Size && len(w.saved.Layers) == len(w.hidden) {
		if w.savedPlayer == nil {
			w.savedPlayer = w.saved.Play()
		}
		if frame, err := w.visible(w.savedPlayer, min(w.head.frame, w.saved.Frames()-1)); err == nil {
			return frame, "Before edits"
		}
	}
	frame, stripped := clone(w.frame), false
	for i := range frame.Layers {
		switch l := &frame.Layers[i]; {
		case l.Fog != nil:
			hide(l)
			stripped = true
		case l.Picture != nil && (l.Key != nil || l.Screen != nil || l.Mask != nil || l.AndMask != nil):
			l.Key, l.Screen, l.Mask, l.AndMask, l.Blend = nil, nil, nil, nil, scene.Over
			stripped = true
		}
	}
	if !stripped && len(frame.Layers) > 1 {
		frame.Layers = frame.Layers[:1]
		return frame, "Bottom layer"
	}
	return frame, "No keys, masks or fog"
}
