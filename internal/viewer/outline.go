package viewer

import (
	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// mostOutlines bounds the work for a crowd, a long path or a large selection.
const mostOutlines = 1024

// Feedback is what a drag on the picture shows of itself.
type feedback struct {
	words  string
	guides []guide
	pivot  *timeline.Vec
}

// drawSelection outlines the chosen layers, and gives a lone one its path and its handles.
func (v *Viewer) drawSelection(view ui.Area) {
	s, w := &v.screen, v.work
	s.Lines(v.outline(), ui.Accent)
	v.drawPath()
	var guides []ui.Line
	for _, g := range w.feedback.guides {
		end := func(along float64) ui.Point {
			return v.camera.toScreen(ui.Pick(g.axis == 0, g.at, along), ui.Pick(g.axis == 0, along, g.at))
		}
		guides = append(guides, ui.Line{From: end(g.from), To: end(g.till)})
	}
	s.Lines(guides, ui.Guide)
	if f, ok := v.handles(); ok {
		v.drawHandles(&f)
	}
	if p := w.feedback.pivot; p != nil {
		s.Marks([]ui.Point{v.camera.toScreen(p.X, p.Y)}, ui.RoundHandle, ui.Guide)
	}
	if words, at := w.feedback.words, s.Points(s.Pointer()); words != "" {
		s.Tag(view, at.X+26+s.Width(words, ui.Body)/2, max(min(at.Y+18, view.Max.Y-30), view.Min.Y+4), words)
	}
}

func (v *Viewer) outline() (lines []ui.Line) {
	w := v.work
	for _, layer := range w.selection() {
		if w.composed.sheet >= 0 || len(lines) >= 4*mostOutlines {
			break
		}
		box, ok := w.box()
		if layer != w.selected {
			box, ok = w.doc.Box(layer, w.time())
		}
		if ok {
			lines = append(lines, v.sidesOf(box.Corners())...)
		} else if n := find(w.nodes, layer); n != nil {
			lines = append(lines, v.outlineOf(n)...)
		}
	}
	return lines
}

func (v *Viewer) sidesOf(corners [4]timeline.Vec) []ui.Line {
	sides := make([]ui.Line, len(corners))
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		sides[i] = ui.Line{From: v.camera.toScreen(from.X, from.Y), To: v.camera.toScreen(to.X, to.Y)}
	}
	return sides
}

// outlineOf is for a layer that has no box. It goes round each placement, or marks a fog's origin.
func (v *Viewer) outlineOf(l *node) (lines []ui.Line) {
	switch {
	case len(l.Appearances()) == 0 || l.Fog != nil && l.Fog.Depth != nil:
		return nil
	case l.Fog != nil:
		origin := scene.Pt(float64(l.canvas.X)/2, float64(l.canvas.Y))
		origin = *ui.Pick(l.Fog.Origin != nil, l.Fog.Origin, &origin)
		side := exact.Mul(14, v.window.Scale) / v.camera.zoom
		sin, cos := exact.SinCos(45)
		at := l.space.Out(timeline.Vec{X: origin.X.Pixels(), Y: origin.Y.Pixels()})
		return v.corners(warp.Pose{CentreX: at.X, CentreY: at.Y, Width: side, Height: side, Sin: sin, Cos: cos})
	}
	shape, placements := warp.ShapeOf(l.Layer, l.canvas), l.Appearances()
	for i := range min(len(placements), mostOutlines) {
		switch {
		case placements[i].Fade == 255:
		case l.box.Empty():
			lines = append(lines, v.cornersIn(l.space, shape.Pose(&placements[i]))...)
		default: // without what overflows the group
			lines = append(lines, v.cornersIn(l.inside(l.Group, i), poseOf(l.box))...)
		}
	}
	return lines
}

// drawPath joins the places that the selected layer's keyframes give its middle.
func (v *Viewer) drawPath() {
	w := v.work
	box, ok := w.box()
	if !ok || len(w.keyframes()["at"]) < 2 {
		return
	}
	l, offset := w.layers[w.selected].Layer, editor.Sub(box.Own.Out(editor.Middle), box.Place)
	var stops []ui.Point
	var legs []ui.Line
	for i, k := range l.At[:min(len(l.At), mostOutlines)] {
		at := box.Canvas.Out(editor.Add(l.Place(k.Time), offset))
		if stops = append(stops, v.camera.toScreen(at.X, at.Y)); i > 0 && k.Curve != timeline.Hold {
			legs = append(legs, ui.Line{From: stops[i-1], To: stops[i]})
		}
	}
	v.screen.Lines(legs, ui.Bright)
	v.screen.Marks(stops, ui.DiamondHandle, ui.Accent)
}
