package viewer

import "example.com/glview/internal/viewer/ui"

const (
	headingHeight   = 34
	indent          = 12 // of what is in a group
	layerPanelWidth = 232
	layerPanelNeeds = 1040 // the narrowest window in which the layers have a panel to themselves
)

// panels is how the user has left the panels, whatever is open.
type panels struct {
	tab         tab
	probeFolded bool
	renaming    bool
	dragging    *rowDrag
	folder      string // that files last came from
	hue         ui.Hue
}

// drawSidebar shares the height among the settings, the probe, and the layers if they have no panel.
func (v *Viewer) drawSidebar(a ui.Area, withLayers bool) {
	const gap = 8
	s, height := &v.screen, a.Dy()
	if withLayers {
		v.drawLayers(a.Top(headingHeight+(min(max(len(v.work.layers), 1), max(height/5/layerRowHeight, 1))+1)*layerRowHeight+ui.Row+gap), true)
		s.Fill(a.Top(1), ui.Rule)
	}
	folded := v.panels.probeFolded != (withLayers && height < 760)
	probe := a.Bottom(headingHeight + ui.Pick(folded, 4, ui.Row+(1+min(max(height/200, 1), 8))*stepHeight+gap))
	v.drawSettings(a)
	s.Fill(probe.Top(1), ui.Rule)
	heading := probe
	heading = heading.Top(headingHeight)
	hot := s.Region(ui.Region{Rect: heading, Grip: ui.Pushed, Click: func() { v.panels.probeFolded = !v.panels.probeFolded }})
	s.Icon(ui.Box(heading.Min.X+ui.Margin+s.Width("PIXEL", ui.Small)+2, heading.Min.Y+4, 16, headingHeight-4), ui.Pick(folded, ui.Next, ui.Collapse), ui.Pick(hot, ui.Bright, ui.Faint))
	if folded {
		value, found := v.work.probe.outcome()
		v.drawHeading(&probe, "PIXEL", ui.Pick(found, hex(value), ""))
	} else {
		v.drawProbe(probe)
	}
}

func (v *Viewer) drawHeading(a *ui.Area, title, remark string) {
	s, row := &v.screen, a.Top(headingHeight).Pad(ui.Margin, 0)
	row.Top(4)
	s.Text(row.Left(s.Width(title, ui.Small)+12), title, ui.Small, ui.Dim, ui.Start)
	s.Text(row, remark, ui.Small, ui.Dim, ui.End)
}

func (v *Viewer) drawLayerPanel(a ui.Area) {
	v.screen.Panel(a, 0, ui.Panel)
	v.screen.Fill(a.Right(1), ui.Rule)
	v.drawLayers(a, false)
}
