package viewer

import (
	"image"
	"image/color"
	"sync"
	"time"

	"example.com/glview/cpuref"
	"example.com/glview/internal/core/snapshot"
	"example.com/glview/internal/viewer/editor"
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

	pending chan explanation // nil unless the explanation is on its way
	working sync.WaitGroup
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
	if p.placed && (!p.fresh || p.pending != nil) {
		p.explanation, p.fresh, p.pending = p.askNow(f, p.pixel), true, nil
	}
}

// patience is how long the window waits for a slow explanation before it goes on without.
const patience = 10 * time.Millisecond

// updateSoon is update in the background. It calls wake when there is more to do.
func (p *probe) updateSoon(f *scene.Frame, wake func()) {
	if p.pending != nil {
		select {
		case a := <-p.pending:
			if p.pending = nil; p.fresh {
				p.explanation = a
			}
		default:
			return
		}
	}
	if p.fresh || !p.placed {
		return
	}
	pending, frame, pixel := make(chan explanation, 1), snapshot.Clone(f), p.pixel
	p.fresh = true
	p.working.Wait()
	p.working.Go(func() {
		pending <- p.ask(frame, pixel, 0)
		wake()
	})
	select {
	case p.explanation = <-pending:
	case <-time.After(patience):
		p.pending = pending
	}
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
