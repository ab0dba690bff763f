package viewer

import (
	"strconv"

	"example.com/glview/internal/viewer/ui"
)

const (
	headingHeight = 34
	indent        = 12 // of what is in a group
)

// drawSidebar shares the height among the layers, their settings and the probe.
func (v *Viewer) drawSidebar(a ui.Area) {
	const gap = 8
	w, height := v.work, a.Dy()
	layers := a.Top(headingHeight + min(max(len(w.layers), 1), max(height/4/ui.Row, 2))*ui.Row + gap)
	probe := a.Bottom(headingHeight + ui.Row + (1+min(max(height/160, 1), 8))*stepHeight + gap)
	v.drawLayers(layers)
	for _, section := range []*ui.Area{&a, &probe} {
		v.screen.Fill(section.Top(1), ui.Rule)
	}
	v.drawSettings(a)
	v.drawProbe(probe)
}

func (v *Viewer) drawHeading(a *ui.Area, title, remark string) {
	s, row := &v.screen, a.Top(headingHeight).Pad(ui.Margin, 0)
	row.Top(4)
	s.Text(row.Left(s.Width(title, ui.Small)+12), title, ui.Small, ui.Dim, ui.Start)
	s.Text(row, remark, ui.Small, ui.Dim, ui.End)
}

// drawLayers lists the layers with the top one first.
func (v *Viewer) drawLayers(a ui.Area) {
	s, w := &v.screen, v.work
	v.drawHeading(&a, "LAYERS", "")
	if w.reveal && w.selected >= 0 {
		w.layerList.Reveal(w.rowOf[w.selected], a.Dy()/ui.Row)
	}
	w.reveal = false
	s.List(a, &w.layerList, len(w.layers), ui.Row, func(i int, row ui.Area) {
		layer, info := w.rows[i].layer, &w.layers[w.rows[i].layer]
		row = row.Pad(8, 0)
		hot := s.Region(ui.Region{Rect: row, Grip: ui.Pushed, Click: func() { w.choose(layer) }})
		s.Round(row.Pad(0, 1), ui.Corner, ui.Pick(layer == w.selected, ui.Chosen, ui.Pick(hot, ui.Raised, 0)))
		toggle := func(a ui.Area, icon ui.Icon, ink ui.Ink, tip string, flip func(int)) {
			hot := s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: tip, Click: func() { flip(layer) }})
			s.Icon(a, icon, ui.Pick(hot && ink != ui.Accent, ui.Bright, ink))
		}
		hidden := w.hidden[layer]
		toggle(row.Left(ui.Row), ui.Pick(hidden, ui.Hidden, ui.Shown), ui.Pick(hidden, ui.Faint, ui.Dim), "Hide or show", w.toggleHidden)
		toggle(row.Right(ui.Row), ui.Solo, ui.Pick(w.solo == layer, ui.Accent, ui.Faint), "Show alone", w.toggleSolo)
		row.Left(w.rows[i].depth * indent)
		s.Text(row.Left(s.Width(strconv.Itoa(len(w.rows)), ui.Small)+2), ui.Pick(info.IsMask, "", strconv.Itoa(w.rows[i].number)), ui.Small, ui.Faint, ui.End)
		row.Left(8)
		s.Text(row.Right(44).Pad(4, 0), ui.Pick(info.IsMask, "mask", info.Kind), ui.Small, ui.Faint, ui.End)
		s.Text(row, info.Name, ui.Body, ui.Pick(w.shows(layer), ui.Bright, ui.Faint), ui.Start)
	})
}
