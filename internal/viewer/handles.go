package viewer

import (
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// Measures of the handles, in points.
const (
	handleReach = 7  // from a corner, within which it is held
	turnReach   = 22 // from a corner, outside the box, within which the layer turns
	knobStem    = 22
	roomySide   = 36 // a shorter side has no room for a handle between its corners
)

// A handle is a point of the selected layer's box, from (0, 0) to (1, 1), and what dragging it does.
type handle struct {
	point timeline.Vec
	turns bool
}

func (h handle) isCorner() bool { return h.point.X != 0.5 && h.point.Y != 0.5 }

// boxPoints go round a box: each corner, then the middle of the side after it.
func boxPoints() [8]timeline.Vec {
	return [8]timeline.Vec{{}, {X: 0.5}, {X: 1}, {X: 1, Y: 0.5}, {X: 1, Y: 1}, {X: 0.5, Y: 1}, {Y: 1}, {Y: 0.5}}
}

type boxCache struct {
	scene *timeline.Scene
	layer int
	time  float64
	box   editor.Box
	found bool
}

// box returns the selected layer's, unless it is hidden or a sheet is on show.
func (w *work) box() (editor.Box, bool) {
	if w.selected < 0 || !w.shows(w.selected) || w.composed.sheet >= 0 {
		return editor.Box{}, false
	}
	c := &w.lastBox
	if now := w.doc.Scene(); c.scene != now || c.layer != w.selected || c.time != w.time() {
		*c = boxCache{scene: now, layer: w.selected, time: w.time()}
		c.box, c.found = w.doc.Box(c.layer, c.time)
	}
	return c.box, c.found
}

// A handleFrame is a box as it lies on the screen, in pixels.
type handleFrame struct {
	editor.Space         // takes the box's points there
	scale        float64 // pixels to a point
	isText       bool    // whose height follows from its lines
	knob, root   timeline.Vec
	mayTurn      bool
}

// handles returns the selected layer's, if it is alone and the pointer is free for them.
func (v *Viewer) handles() (f handleFrame, ok bool) {
	w := v.work
	box, ok := w.box()
	if !ok || len(w.also) > 0 || w.picking != nil || v.bare {
		return f, false
	}
	l := w.layers[w.selected].Layer
	f = handleFrame{Space: box.Own.Within(box.Canvas).Within(v.camera.space()), scale: v.window.Scale, isText: l.HasText(), mayTurn: !l.FacePath}
	top, bottom := timeline.Vec{X: 0.5}, timeline.Vec{X: 0.5, Y: 1}
	for _, stem := range []struct {
		root   timeline.Vec
		length float64
	}{{top, knobStem}, {bottom, knobStem}, {top, -knobStem}} { // the first that is in sight
		f.root = f.Out(stem.root)
		f.knob = editor.Add(f.root, editor.Times(f.outward(stem.root), exact.Mul(stem.length, f.scale)))
		if v.camera.shows(f.knob, exact.Mul(handleReach, f.scale)) {
			break
		}
	}
	return f, true
}

// outward returns the way out of the box at one of its points, as a step of length 1.
func (f *handleFrame) outward(point timeline.Vec) timeline.Vec {
	unit := func(v timeline.Vec) timeline.Vec { return editor.Times(v, 1/max(editor.Length(v), 1e-9)) }
	middle := f.Out(editor.Middle)
	across, down := f.Out(timeline.Vec{X: point.X, Y: 0.5}), f.Out(timeline.Vec{X: 0.5, Y: point.Y})
	return unit(editor.Add(unit(editor.Sub(across, middle)), unit(editor.Sub(down, middle))))
}

// sides returns how long the box's are, in points.
func (f *handleFrame) sides() timeline.Vec {
	length := func(end timeline.Vec) float64 {
		return editor.Length(editor.Sub(f.Out(end), f.Out(timeline.Vec{}))) / f.scale
	}
	return timeline.Vec{X: length(timeline.Vec{X: 1}), Y: length(timeline.Vec{Y: 1})}
}

func (f *handleFrame) has(h handle) bool { return h.isCorner() || !f.isText || h.point.Y == 0.5 }

func isInBox(point timeline.Vec) bool {
	return min(point.X, point.Y) >= 0 && max(point.X, point.Y) <= 1
}

// at returns the handle under the pointer. All the inside of a small box is for moving it.
func (f *handleFrame) at(pointer ui.Point) (handle, bool) {
	p, sides := timeline.Vec(pointer), f.sides()
	distance := func(to timeline.Vec) float64 { return editor.Length(editor.Sub(p, to)) / f.scale }
	in := f.In(p)
	corner := timeline.Vec{X: ui.Pick(in.X < 0.5, 0.0, 1), Y: ui.Pick(in.Y < 0.5, 0.0, 1)}
	along := timeline.Vec{X: min(max(in.X, 0), 1), Y: min(max(in.Y, 0), 1)}
	upright, level := handle{point: timeline.Vec{X: corner.X, Y: 0.5}}, handle{point: timeline.Vec{X: 0.5, Y: corner.Y}}
	switch {
	case f.mayTurn && distance(f.knob) <= handleReach+1:
		return handle{f.In(f.root), true}, true
	case isInBox(in) && min(sides.X, sides.Y) < 3*handleReach:
	case distance(f.Out(corner)) <= handleReach:
		return handle{point: corner}, true
	case distance(f.Out(timeline.Vec{X: corner.X, Y: along.Y})) <= handleReach-2:
		return upright, true
	case distance(f.Out(timeline.Vec{X: along.X, Y: corner.Y})) <= handleReach-2 && f.has(level):
		return level, true
	case f.mayTurn && !isInBox(in) && distance(f.Out(corner)) <= turnReach:
		return handle{corner, true}, true
	}
	return handle{}, false
}

func (f *handleFrame) cursor(h handle) Cursor {
	if h.turns {
		return Turn
	}
	way := f.outward(h.point)
	eighths := int(math.Round(exact.Atan2(way.Y, way.X)/45)) + 8
	return [...]Cursor{ResizeAcross, ResizeFalling, ResizeUpright, ResizeRising}[eighths%4]
}

func (v *Viewer) drawHandles(f *handleFrame) {
	s, sides := &v.screen, f.sides()
	var squares []ui.Point
	for _, point := range boxPoints() {
		h := handle{point: point}
		if f.has(h) && (h.isCorner() || ui.Pick(point.X == 0.5, sides.X, sides.Y) >= roomySide) {
			squares = append(squares, ui.Point(f.Out(point)))
		}
	}
	if f.mayTurn {
		s.Lines([]ui.Line{{From: ui.Point(f.root), To: ui.Point(f.knob)}}, ui.Accent)
		s.Marks([]ui.Point{ui.Point(f.knob)}, ui.RoundHandle, ui.Accent)
	}
	s.Marks(squares, ui.SquareHandle, ui.Accent)
}
