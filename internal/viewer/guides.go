package viewer

import (
	"fmt"
	"image"
	"strconv"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

type backdrop struct {
	name      string
	even, odd ui.Ink
}

func backdrops() []backdrop {
	return []backdrop{
		{"dark checkerboard", 0x45474bff, 0x36383bff},
		{"light checkerboard", 0xffffffff, 0xccccccff},
		{"black", 0x000000ff, 0x000000ff},
		{"grey", 0x808080ff, 0x808080ff},
		{"white", 0xffffffff, 0xffffffff},
		{"magenta", 0xff00ffff, 0xff00ffff},
	}
}

func (v *Viewer) nextBackdrop() {
	v.backdrop = (v.backdrop + 1) % len(backdrops())
	v.tell("Backdrop: " + backdrops()[v.backdrop].name)
}

func (v *Viewer) backdropNow() Backdrop {
	b := backdrops()[v.backdrop]
	return Backdrop{Even: b.even.NRGBA(), Odd: b.odd.NRGBA(), Square: v.screen.Pixels(ui.Box(0, 0, 10, 0)).Dx()}
}

// grid is for those who zoom in. Small pixel art that has been fitted to the window has none.
func (v *Viewer) grid() (g Grid) {
	const leastPixel, leastEm, mostEm, emsToAPixel = 12, 9, 16, 5.6 // in points, but for the last
	scale, zoom := v.window.Scale, v.camera.zoom
	if v.bare || !v.camera.free || zoom < exact.Mul(leastPixel, scale) {
		return g
	}
	g.Line = max(int(scale), 1)
	if em := zoom / emsToAPixel; em >= exact.Mul(leastEm, scale) {
		g.Em = int(min(em, exact.Mul(mostEm, scale)))
	}
	return g
}

// drawGuides draws what lies on the picture.
func (v *Viewer) drawGuides(view ui.Area) {
	s, w := &v.screen, v.work
	v.drawSelection(view)
	var pin []ui.Line
	if p := w.probe.pixel; w.probe.pinned {
		side := max(1, exact.Mul(9, v.window.Scale)/v.camera.zoom)
		pin = v.corners(warp.Pose{CentreX: float64(p.X) + 0.5, CentreY: float64(p.Y) + 0.5, Width: side, Height: side, Cos: 1})
	}
	s.Lines(pin, ui.Bright)
	if v.cells {
		v.drawCells(view)
	}
	switch middle, foot := (view.Min.X+view.Max.X)/2, view.Max.Y-40; {
	case v.mode == Flaws:
		s.Tag(view, middle, foot, "Blue is nearly clear; orange is nearly solid")
	case v.mode == Wipe:
		v.drawWipe(view)
	case v.mode == Difference && v.differences == nil:
		s.Tag(view, middle, foot, "Comparing with the reference…")
	case v.mode == Difference && v.differences.Pixels == 0:
		s.Tag(view, middle, foot, "No pixel differs between "+v.stats.Backend+" and the reference")
	case v.mode == Difference:
		s.Tag(view, middle, foot, fmt.Sprintf("Pixels that differ between %s and the reference: %d", v.stats.Backend, v.differences.Pixels))
	}
}

// corners returns the four sides of a pose on the screen.
func (v *Viewer) corners(p warp.Pose) []ui.Line { return v.cornersIn(editor.Canvas(), p) }

func poseOf(r image.Rectangle) warp.Pose {
	centre := half(r.Min.Add(r.Max))
	return warp.Pose{CentreX: centre.X(), CentreY: centre.Y(), Width: float64(r.Dx()), Height: float64(r.Dy()), Cos: 1}
}

func (v *Viewer) cornersIn(space editor.Space, p warp.Pose) []ui.Line {
	return v.sidesOf(cornersOf(space, p))
}

func cornersOf(space editor.Space, p warp.Pose) (corners [4]timeline.Vec) {
	for i := range corners {
		x, y := exact.Mul(p.Width, ui.Pick((i+1)%4 < 2, -0.5, 0.5)), exact.Mul(p.Height, ui.Pick(i < 2, -0.5, 0.5))
		corners[i] = space.Out(timeline.Vec{X: p.CentreX + exact.Mul(x, p.Cos) - exact.Mul(y, p.Sin), Y: p.CentreY + exact.Mul(x, p.Sin) + exact.Mul(y, p.Cos)})
	}
	return corners
}

// drawCells outlines the cells of the sheet on show, and numbers those with room for it.
func (v *Viewer) drawCells(view ui.Area) {
	s, l := &v.screen, v.work.layers[v.work.composed.sheet].Layer
	size := l.Picture.Size()
	if exact.Mul(float64(min(l.Sheet.Cell.X, l.Sheet.Cell.Y)), v.camera.zoom) < 6 {
		return // the lines would hide the picture
	}
	var lines []ui.Line
	for n := range l.Sheet.Count(size) {
		r := l.Sheet.Rect(size, n)
		box := ui.Area{Rectangle: image.Rectangle{
			Min: s.Points(v.camera.toScreen(float64(r.Min.X), float64(r.Min.Y))), Max: s.Points(v.camera.toScreen(float64(r.Max.X), float64(r.Max.Y))),
		}}
		if !box.Overlaps(view.Rectangle) {
			continue
		}
		lines = append(lines, v.corners(poseOf(r))...)
		if min(box.Dx(), box.Dy()) >= 44 {
			words := strconv.Itoa(n)
			tag := ui.Box(box.Min.X+4, box.Min.Y+4, s.Width(words, ui.Small)+8, 16)
			s.Round(tag, 4, ui.Shade)
			s.Text(tag, words, ui.Small, ui.Bright, ui.Centred)
		}
	}
	s.Lines(lines, ui.Accent)
}

func (v *Viewer) wipeX() int {
	return v.camera.view.Min.X + int(exact.Round(exact.Mul(v.wipe, float64(v.camera.view.Dx()))))
}

func (v *Viewer) drawWipe(view ui.Area) {
	s, pixels := &v.screen, v.camera.view
	x := s.Points(ui.Point{X: float64(v.wipeX())}).X
	hot := s.Region(ui.Region{Rect: ui.Box(x-10, view.Min.Y, 20, view.Dy()), Grip: ui.Slid, Drag: func(p ui.Point) {
		v.wipe = min(max((p.X-float64(pixels.Min.X))/float64(max(pixels.Dx(), 1)), 0), 1)
	}})
	s.Fill(ui.Box(x-1, view.Min.Y, 2, view.Dy()), ui.Bright)
	knob := ui.Box(x, view.Min.Y, 0, view.Dy()).Centre(28, 28)
	s.Round(knob, 14, ui.Pick(hot, ui.Accent, ui.Bright))
	s.Icon(knob.Left(17), ui.Previous, ui.Well)
	s.Icon(ui.Box(x-3, knob.Min.Y, 17, 28), ui.Next, ui.Well)
	for side, label := range []string{v.work.beforeLabel, "Result"} {
		width := s.Width(label, ui.Body)
		if room := ui.Pick(side == 0, x-view.Min.X, view.Max.X-x); room >= width+34 { // or it would cross the line
			s.Tag(view, x+(2*side-1)*(20+width/2), view.Max.Y-40, label)
		}
	}
}
