package viewer

import (
	"image"
	"image/color"

	"example.com/glview/cpuref"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

// A probe explains one pixel. It stays on the last that the pointer was over.
type probe struct {
	pixel          image.Point
	placed, pinned bool

	fresh bool // the explanation is up to date, or on its way
	explanation
	list ui.List

	working task.Task
	probers [1 + scene.MaxNesting]cpuref.Prober // one for each depth, so that each keeps its pictures
}

// An explanation is what the reference makes of a pixel.
type explanation struct {
	found      bool // the pixel is in the frame
	background color.NRGBA
	steps      []step
}

// A step is what one placement does to the pixel, and what went on inside its group.
type step struct {
	cpuref.Step
	inside []step
}

func (p *probe) spoil() { p.fresh, p.found = false, false }

func (p *probe) moveTo(pixel image.Point) {
	if pixel != p.pixel {
		p.spoil()
	}
	p.pixel, p.placed = pixel, true
}

func (p *probe) update(f *scene.Frame) {
	if p.placed && (!p.fresh || p.working.Busy()) {
		p.explanation, p.fresh = p.askNow(f, p.pixel), true
	}
}

// updateSoon is update in the background.
func (p *probe) updateSoon(f *scene.Frame) {
	if p.working.Poll(); p.working.Busy() || p.fresh || !p.placed {
		return
	}
	var answer explanation
	pixel := p.pixel
	p.fresh = true
	p.working.Start(func() { answer = p.ask(f, pixel, 0) }, func() {
		if p.fresh {
			p.explanation = answer
		}
	})
}

func (p *probe) askNow(f *scene.Frame, pixel image.Point) explanation {
	p.working.Wait()
	return p.ask(f, pixel, 0)
}

func (p *probe) ask(f *scene.Frame, pixel image.Point, depth int) explanation {
	steps, err := p.probers[depth].Probe(f, pixel)
	a := explanation{found: err == nil && pixel.In(f.Bounds()), background: f.Background}
	for _, s := range steps {
		a.steps = append(a.steps, step{Step: s})
		if l := &f.Layers[s.Layer]; l.Group != nil && l.Sheet == (scene.Sheet{}) { // a sheet is one layer's headings
			inner := editor.Inside(l, s.Placement, f.Size, l.Group).Pixel(pixel)
			a.steps[len(a.steps)-1].inside = p.ask(l.Group, inner, depth+1).steps
		}
	}
	return a
}

// isSlow reports whether the reference must draw or filter a whole picture to explain a pixel.
func isSlow(f *scene.Frame) bool {
	for i := range f.Layers {
		if l := &f.Layers[i]; l.Group != nil && l.Sheet == (scene.Sheet{}) || l.MaskGroup != nil || l.Effects != (scene.Effects{}) {
			return true
		}
	}
	return false
}

// probeRests reports whether the reference would have to make a whole picture for
// each frame shown, which would hold up playing or a drag.
func (v *Viewer) probeRests() bool {
	w := v.work
	if !w.head.playing && !v.screen.Holding() {
		return false
	}
	for l := range eachLayer(w.frame) {
		if l.Picture == nil {
			continue
		}
		if planes, _ := l.Picture.YUV(); planes != nil || l.Screen != nil && !w.head.playing {
			return true
		}
	}
	return isSlow(w.frame)
}

// outcome returns the pixel's value, if there is a pixel.
func (p *probe) outcome() (color.NRGBA, bool) {
	if len(p.steps) == 0 {
		return p.background, p.found
	}
	return p.steps[len(p.steps)-1].Result, p.found
}
