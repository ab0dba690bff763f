package viewer

import (
	"fmt"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// A canvasDrag takes how far the pointer has come, in pixels of the picture.
type canvasDrag func(step timeline.Vec)

// poseTime pauses, and returns the time for an edit of the selected layer: the frame's,
// or that of a keyframe which lies just before it.
func (w *work) poseTime() float64 {
	w.head.playing = false
	for _, track := range w.tracks() {
		if time, isHere := w.keyframeHere(track.key); isHere {
			return time
		}
	}
	time, _ := w.keyframeHere("at")
	return time
}

// resizer returns a drag of a corner or a side. The opposite one stays put or, with Alt, the middle.
func (v *Viewer) resizer(h handle) canvasDrag {
	w := v.work
	time := w.poseTime()
	box, _ := w.box()
	l, g, snap := w.layers[w.selected], v.grab(w.selected), v.snapper()
	isPane, rewraps := l.Kind == "pane", l.Layer.HasText() && !h.isCorner()
	space := box.Own.Within(box.Canvas)
	return func(step timeline.Vec) {
		fixed := ui.Pick(v.mods.Alt, editor.Middle, editor.Sub(timeline.Vec{X: 1, Y: 1}, h.point))
		if rewraps { // more lines go downwards
			fixed.Y = 0
		}
		arm, held := editor.Sub(h.point, fixed), editor.Add(box.At(h.point), step)
		inProportion := (h.isCorner() && !isPane) != v.mods.Shift && !rewraps
		var factor timeline.Vec
		if h.isCorner() && !inProportion {
			reach := editor.Sub(space.In(snap.point(held)), fixed)
			factor = timeline.Vec{X: reach.X / arm.X, Y: reach.Y / arm.Y}
		} else {
			if rewraps {
				arm.Y = 0
			}
			from := editor.Sub(h.point, arm)
			by := snap.along(box.At(from), box.At(h.point), shareOfArm(box.Size(), arm, editor.Sub(space.In(held), from)))
			factor = timeline.Vec{X: ui.Pick(inProportion || arm.X != 0, by, 1), Y: ui.Pick(inProportion || arm.Y != 0, by, 1)}
			if !h.isCorner() { // dragged through, it flips only that way
				factor = timeline.Vec{X: ui.Pick(arm.X == 0, math.Abs(factor.X), factor.X), Y: ui.Pick(arm.Y == 0, math.Abs(factor.Y), factor.Y)}
			}
		}
		r := editor.Resizing{Factor: visibleFactor(factor, box.Size(), inProportion, rewraps), Rewrap: rewraps}
		r.Slack = ui.Pick(len(snap.guides) > 0, 0.02, 1/v.camera.zoom)
		v.accepted(g.Resize(r, fixed, time))
		if now, ok := w.box(); ok {
			w.feedback = feedback{words: fmt.Sprintf("%.0f × %.0f", now.Size().X, now.Size().Y), guides: snap.guides}
		}
	}
}

// shareOfArm returns how many times the arm the reach is, along it. Both are in a box's own points.
func shareOfArm(size, arm, reach timeline.Vec) float64 {
	x, y := exact.Mul(arm.X, exact.Mul(size.X, size.X)), exact.Mul(arm.Y, exact.Mul(size.Y, size.Y))
	return (exact.Mul(reach.X, x) + exact.Mul(reach.Y, y)) / (exact.Mul(arm.X, x) + exact.Mul(arm.Y, y))
}

// visibleFactor leaves enough of a layer to take hold of again.
func visibleFactor(factor, size timeline.Vec, inProportion, rewraps bool) timeline.Vec {
	if inProportion {
		size.X, size.Y = min(size.X, size.Y), min(size.X, size.Y)
	}
	if rewraps {
		return timeline.Vec{X: max(factor.X, min(8/size.X, 1)), Y: 1}
	}
	least := func(factor, side float64) float64 {
		return math.Copysign(max(math.Abs(factor), min(1/side, 1)), factor)
	}
	return timeline.Vec{X: least(factor.X, size.X), Y: least(factor.Y, size.Y)}
}

// turner returns a drag that turns the layer about its middle. With Alt it turns about its
// anchor, and so it does if the angle has keyframes, since that is how they will play.
func (v *Viewer) turner(from timeline.Vec) canvasDrag {
	w := v.work
	time := w.poseTime()
	box, _ := w.box()
	l, g := w.layers[w.selected].Layer, v.grab(w.selected)
	isKeyframed, angle, last := len(w.keyframes()["rotate"]) > 0, box.Rotate, box.Canvas.In(from)
	return func(step timeline.Vec) {
		aboutPivot := isKeyframed || v.mods.Alt
		pivot, now := ui.Pick(aboutPivot, box.Pivot, box.Own.Out(editor.Middle)), box.Canvas.In(editor.Add(from, step))
		bearing := func(p timeline.Vec) float64 { return exact.Atan2(p.Y-pivot.Y, p.X-pivot.X) }
		angle += math.Remainder(bearing(now)-bearing(last), 360) // so that a keyframe can have several turns
		last = now
		degrees := snapAngle(ui.Pick(isKeyframed, angle, math.Remainder(angle, 360)), l.Headings, v.mods)
		v.accepted(g.Turn(degrees, aboutPivot, time))
		w.feedback = feedback{words: fmt.Sprintf("%g°", ui.Pick(degrees == 0, 0, degrees)), pivot: new(box.Canvas.Out(pivot))}
	}
}

// snapAngle keeps to whole degrees, and is drawn to multiples of 45.
func snapAngle(degrees float64, headings int, mods Modifiers) float64 {
	const pull = 3
	nearest := func(step float64) float64 { return exact.Mul(exact.Round(degrees/step), step) }
	switch {
	case headings > 0:
		return nearest(360 / float64(headings))
	case mods.Shift:
		return nearest(15)
	case mods.Ctrl:
		return exact.Round(exact.Mul(degrees, 10)) / 10
	case math.Abs(nearest(45)-degrees) <= pull:
		return nearest(45)
	}
	return nearest(1)
}
