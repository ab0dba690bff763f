//go:build cgo && !headless

package window

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/viewer"
	"example.com/glview/scene"
)

// A painter turns what a viewer displays into the screen's pixels.
type painter struct {
	stage   *stage
	screen  screen
	checker checker

	result, before, difference, panels sheet

	shown    frameID // what result and before hold
	compared frameID // what the checker was last given

	// replies are for the viewer, which must not be called while its frames are in use.
	replies []viewer.Event
}

// A frameID names a frame and the way it is looked at. The zero value names none.
type frameID struct {
	revision uint64
	mode     viewer.Mode
	some     bool
}

// use makes b the compositor, and closes the one before.
func (p *painter) use(b *backend.Backend) {
	for _, s := range []*sheet{&p.result, &p.before, &p.difference, &p.panels} {
		s.free()
	}
	if p.stage.compositor != nil {
		p.stage.compositor.Close()
	}
	p.stage.compositor, p.shown, p.compared = b, frameID{}, frameID{}
}

// stats returns what the status line is to say.
func (p *painter) stats() viewer.Stats {
	b := p.stage.compositor
	_, isGL := onGL(b)
	return viewer.Stats{Backend: b.Name, Device: b.Device, Software: b.Software || !isGL, FrameTime: p.result.drawTime}
}

// paint brings the screen up to date, and reports whether it has changed. A scene
// that cannot be drawn is the viewer's to tell of, and no error.
func (p *painter) paint(d *viewer.Display) (bool, error) {
	if err := cmp.Or(p.updatePicture(d), p.updateDifference(d)); err != nil {
		p.replies = append(p.replies, viewer.Failure{Err: err})
	}
	regions, err := p.panels.update(p.stage, d.Panels, colourMode)
	if err != nil {
		return false, err
	}
	p.screen.spoil(regions, mgl64.Ident3())

	l := layout{
		size: d.Panels.Size, picture: &p.result, before: &p.before, bounds: p.result.bounds,
		transform: d.Transform, surround: d.Surround, backdrop: d.Backdrop,
	}
	if p.before.canvas != nil {
		l.wipe = d.WipeX
	}
	if p.difference.canvas != nil {
		l.picture = &p.difference
	}
	return p.screen.repaint(p.stage, l, &p.panels)
}

func (p *painter) updatePicture(d *viewer.Display) error {
	now := frameID{d.Revision, d.Mode, d.Frame != nil}
	if now == p.shown {
		return nil
	}
	p.shown = now
	var before *scene.Frame
	displayMode := colourMode
	switch d.Mode {
	case viewer.Matte:
		displayMode = matteMode
	case viewer.Flaws:
		displayMode = marksMode
	case viewer.Wipe:
		before = d.Before
	}
	err := cmp.Or(p.update(&p.result, d.Frame, displayMode, d), p.update(&p.before, before, displayMode, d))
	p.replies = append(p.replies, p.stats())
	return err
}

// updateDifference shows the latest verdict, which may lag behind a scene that plays.
func (p *painter) updateDifference(d *viewer.Display) error {
	v, judged := p.checker.collect()
	wanted := d.Mode == viewer.Difference && p.result.canvas != nil
	if !wanted || p.difference.bounds != p.result.bounds {
		p.difference.free()
	}
	if !wanted {
		p.compared = frameID{}
		return nil
	}
	if v.err != nil {
		return v.err
	}
	if judged && v.highlight.Bounds() == p.result.bounds {
		p.replies = append(p.replies, viewer.Differences{Pixels: v.pixels})
		if err := p.update(&p.difference, v.highlight, colourMode, d); err != nil {
			return err
		}
	}
	if p.compared == p.shown || p.checker.busy() {
		return nil
	}
	p.compared = p.shown
	return p.checker.start(d.Frame, p.result.canvas)
}

func (p *painter) update(s *sheet, f *scene.Frame, displayMode shader, d *viewer.Display) error {
	regions, err := s.update(p.stage, f, displayMode)
	p.screen.spoil(regions, d.Transform)
	return err
}
