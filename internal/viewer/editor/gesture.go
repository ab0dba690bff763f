package editor

import "example.com/glview/internal/scenedoc"

// A Gesture is a drag on one layer. Each of its edits takes the place of the one
// before, so that roundings do not add up, and together they are one undo step.
// An edit that fails leaves the last that did not.
type Gesture struct {
	doc   *Document
	start *scenedoc.Draft
	redo  []*scenedoc.Stack // as it was at the start
	layer int
}

// Grab starts a gesture, which [Document.EndGesture] ends.
func (d *Document) Grab(layer int) *Gesture {
	d.BeginGesture()
	return &Gesture{d, d.draft, d.redo, layer}
}

func (g *Gesture) show(edited *scenedoc.Draft, err error) error {
	if err == nil && edited == g.start {
		g.Cancel()
		return nil
	}
	return g.doc.apply(edited, err)
}

// Cancel puts the scene back as it was, and leaves no step to undo.
func (g *Gesture) Cancel() {
	if d := g.doc; d.gestureHasStep {
		d.draft, d.undo, d.redo, d.gestureHasStep = g.start, d.undo[:len(d.undo)-1], g.redo, false
	}
}

// JoinSteps makes one undo step of the last two.
func (d *Document) JoinSteps() { d.undo = d.undo[:len(d.undo)-1] }

// MoveKeyframe moves the keyframe that was at a time when the gesture began.
func (g *Gesture) MoveKeyframe(key string, time, to float64) error {
	return g.show(g.start.MoveKeyframe(g.layer, key, time, to))
}

// SetSpan changes when the layer shows. A fade at either end goes with that end.
func (g *Gesture) SetSpan(from, until float64) error {
	return g.show(g.start.SetSpan(g.layer, from, until))
}

// Delay moves the layer in time, with its keyframes.
func (g *Gesture) Delay(seconds float64) error { return g.show(g.start.Delay(g.layer, seconds)) }
