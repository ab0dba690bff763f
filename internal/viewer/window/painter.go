//go:build cgo && !headless

package window

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/viewer"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/scene"
)

// A painter turns what a viewer displays into the screen's pixels.
type painter struct {
	stage  *stage
	screen screen

	result, before, difference, panels, badge sheet
	badgePlace                                mgl64.Mat3

	drawing task.Task    // while it is busy, the drawings of result and before are its own
	shown   frameID      // what they hold
	frame   *scene.Frame // that result holds

	checking task.Task
	compared frameID  // what was last checked
	verdict  *verdict // nil unless one has come in

	// replies are for the viewer, which must not be called while its frames are in use.
	replies []viewer.Event
}

// A frameID names a frame and the way it is looked at. The zero value names none.
type frameID struct {
	revision uint64
	mode     viewer.Mode
	some     bool
	hasGrid  bool
}

// use makes b the compositor, and closes the one before.
func (p *painter) use(b *backend.Backend) {
	p.drawing.Wait()
	for _, s := range []*sheet{&p.result, &p.before, &p.difference, &p.panels, &p.badge} {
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

// update brings the sheets up to date. A scene that cannot be drawn is the
// viewer's to tell of, and no error.
func (p *painter) update(d *viewer.Display) error {
	p.updatePicture(d)
	p.report(p.updateDifference(d))
	regions, err := p.panels.update(p.stage, d.Panels, colourMode)
	p.screen.spoil(regions, mgl64.Ident3())
	return err
}

func (p *painter) report(err error) {
	if err != nil {
		p.replies = append(p.replies, viewer.Failure{Err: err})
	}
}

// updateBadge shows f, if there is one, near the top of the view.
func (p *painter) updateBadge(f *scene.Frame, view image.Rectangle) error {
	if !p.badge.empty() {
		p.screen.spoil([]image.Rectangle{p.badge.bounds}, p.badgePlace)
	}
	if f != nil {
		p.badgePlace = mgl64.Translate2D(float64((view.Min.X+view.Max.X-f.Size.X)/2), float64(view.Min.Y+f.Size.Y))
		p.screen.spoil([]image.Rectangle{f.Bounds()}, p.badgePlace)
	}
	_, err := p.badge.update(p.stage, f, colourMode)
	return err
}

// repaint lays the sheets on a screen of this size, and reports whether it has
// changed. It reads none of d's frames.
func (p *painter) repaint(d *viewer.Display, size image.Point) (bool, error) {
	l := layout{
		size: size, picture: &p.result, values: &p.result, grid: d.Grid, before: &p.before, bounds: p.result.bounds,
		transform: d.Transform, surround: d.Surround, backdrop: d.Backdrop,
	}
	if !p.before.empty() {
		l.wipe = d.WipeX
	}
	if !p.difference.empty() {
		l.picture = &p.difference
	}
	return p.screen.repaint(p.stage, l, &p.panels, &p.badge, p.badgePlace)
}

// updatePicture draws one frame at a time, and passes over those that come meanwhile.
func (p *painter) updatePicture(d *viewer.Display) {
	now := frameID{d.Revision, d.Mode, d.Frame != nil, d.Grid != viewer.Grid{}}
	if p.drawing.Busy() {
		if p.drawing.Poll(); !p.drawing.Busy() && now != p.shown {
			p.drawing.Wake() // the next is begun once this one is on the screen
		}
		return
	}
	if now == p.shown {
		return
	}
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
	if now.hasGrid {
		displayMode += straight
	}
	p.shown, p.frame = now, d.Frame
	p.result.fit(d.Frame)
	p.before.fit(before)
	by := p.stage.compositor
	draw := func() {
		p.result.draw(by, d.Frame)
		p.before.draw(by, before)
	}
	show := func() {
		p.report(cmp.Or(p.show(&p.result, displayMode), p.show(&p.before, displayMode)))
		p.replies = append(p.replies, p.stats())
	}
	if _, isGL := onGL(by); isGL { // its context is this thread's
		draw()
		show()
	} else {
		p.drawing.Start(draw, show)
	}
}

func (p *painter) show(s *sheet, displayMode shader) error {
	regions, err := s.show(p.stage, displayMode)
	p.screen.spoil(regions, p.screen.layout.transform) // with a new one, all is repainted
	return err
}

// updateDifference shows the latest verdict, which may lag behind a scene that plays.
func (p *painter) updateDifference(d *viewer.Display) error {
	p.checking.Poll()
	wanted := d.Mode == viewer.Difference && !p.result.empty()
	if !wanted || p.difference.bounds != p.result.bounds {
		p.difference.free()
	}
	if !wanted {
		p.compared, p.verdict = frameID{}, nil
		return nil
	}
	if p.compared != p.shown && !p.checking.Busy() && !p.drawing.Busy() {
		p.compared = p.shown
		if err := p.check(); err != nil {
			return err
		}
	}
	v := p.verdict
	if p.verdict = nil; v == nil {
		return nil
	}
	if v.err != nil || v.highlight.Bounds() != p.result.bounds {
		return v.err
	}
	p.replies = append(p.replies, viewer.Differences{Pixels: v.pixels})
	p.difference.draw(p.stage.aside, v.highlight)
	return p.show(&p.difference, colourMode)
}
