package viewer

import (
	"cmp"

	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

const (
	toolbarHeight = 44
	statusHeight  = 26
	sidebarWidth  = 320
	sidebarNeeds  = 620 // the narrowest window that has one
	fitMargin     = 16
)

// layOut draws the interface. What changes least comes first, because frames
// are compared layer by layer; only what lies under the panels precedes them.
func (v *Viewer) layOut() *scene.Frame {
	s := &v.screen
	window := s.Begin(v.window.Framebuffer, cmp.Or(v.window.Scale, 1))
	view := window
	if v.work == nil {
		status := view.Bottom(statusHeight)
		v.drawGallery(view)
		v.drawStatus(status)
	} else {
		view = v.drawWork(window)
	}
	if v.work == nil || !v.bare {
		if v.failure != nil {
			v.drawBanner(view, v.failure)
		}
		if words := cmp.Or(v.notice.words, v.work.hint()); words != "" {
			s.Tag(view, (view.Min.X+view.Max.X)/2, view.Max.Y-76, words)
		}
	}
	if v.export != nil {
		v.drawExport(view)
	}
	if v.help {
		v.drawHelp(window)
	}
	if v.menu != nil {
		v.drawMenu(window)
	}
	if v.dialog != nil {
		v.drawDialog(window)
	}
	s.Tip(window)
	return s.End()
}

// drawWork draws the panels round the picture, and returns the room between them.
func (v *Viewer) drawWork(window ui.Area) (view ui.Area) {
	v.refresh()
	s, w := &v.screen, v.work
	view = window
	if v.bare {
		v.placeCanvas(view, 0)
		return view
	}
	toolbar, status := view.Top(toolbarHeight), view.Bottom(statusHeight)
	sidebar := view.Right(ui.Pick(window.Dx() >= sidebarNeeds, sidebarWidth, 0))
	timeline := view.Bottom(w.timelineHeight(view.Dy()))
	layers := view.Left(ui.Pick(window.Dx() >= layerPanelNeeds, layerPanelWidth, 0))
	v.placeCanvas(view, fitMargin)
	v.drawGuides(view)
	if len(w.layers) == 0 {
		v.drawInvitation(view)
	}
	v.drawToolbar(toolbar)
	if !timeline.Empty() {
		v.drawTimeline(timeline)
	}
	v.drawStatus(status)
	if !sidebar.Empty() {
		s.Panel(sidebar, 0, ui.Panel)
		s.Fill(sidebar.Left(1), ui.Rule)
		v.drawSidebar(sidebar, layers.Empty())
	}
	if !layers.Empty() {
		v.drawLayerPanel(layers)
	}
	return view
}
