package viewer

import (
	"slices"

	"example.com/glview/internal/viewer/ui"
)

// A menu drops down from a control until one of its items is chosen.
type menu struct {
	from    ui.Area
	items   []menuItem
	current int // that Enter would choose, or -1
	list    ui.List
	reveal  bool
}

type menuItem struct {
	label string
	on    bool
	run   func()
}

func (v *Viewer) openMenu(from ui.Area, items []menuItem) {
	v.menu = &menu{from: from, items: items, current: slices.IndexFunc(items, func(i menuItem) bool { return i.on }), reveal: true}
}

func (v *Viewer) chooseItem(i int) {
	m := v.menu
	if v.menu = nil; i >= 0 {
		m.items[i].run()
	}
}

func (v *Viewer) menuKey(name string) {
	switch m := v.menu; name {
	case "escape":
		v.chooseItem(-1)
	case "enter":
		v.chooseItem(m.current)
	case "up", "down":
		m.current, m.reveal = min(max(m.current+ui.Pick(name == "up", -1, 1), 0), len(m.items)-1), true
	}
}

// drawMenu opens it downwards, and moves it as need be to stay in the window.
func (v *Viewer) drawMenu(window ui.Area) {
	const padding, rowHeight = 5, 26
	s, m := &v.screen, v.menu
	s.Region(ui.Region{Rect: window, Click: func() { v.menu = nil }})
	width := m.from.Dx()
	for _, item := range m.items {
		width = max(width, s.Width(item.label, ui.Body)+ui.Row+3*padding+ui.Margin)
	}
	room := min(len(m.items), (window.Dy()-4*padding)/rowHeight)
	height := room*rowHeight + 2*padding
	a := ui.Box(max(min(m.from.Min.X, window.Max.X-width-padding), 0), min(m.from.Max.Y+2, window.Max.Y-height-padding), width, height)
	s.Card(a)
	if m.reveal {
		m.list.Reveal(m.current, room)
	}
	m.reveal = false
	s.List(a.Pad(padding, padding), &m.list, len(m.items), rowHeight, func(i int, row ui.Area) {
		hot := s.Region(ui.Region{Rect: row, Grip: ui.Pushed, Click: func() { v.chooseItem(i) }})
		s.Round(row, ui.Corner, ui.Pick(hot, ui.Hover, ui.Pick(i == m.current, ui.Raised, 0)))
		s.Icon(row.Left(ui.Row), ui.Tick, ui.Pick(m.items[i].on, ui.Accent, 0))
		s.Text(row, m.items[i].label, ui.Body, ui.Bright, ui.Start)
	})
}

// drawDropDown shows the current choice, and opens a menu of them all.
func (v *Viewer) drawDropDown(a ui.Area, current, tip string, items []menuItem) {
	s, whole := &v.screen, a
	hot := s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: tip, Click: func() { v.openMenu(whole, items) }})
	s.Round(a, ui.Corner-1, ui.Pick(hot, ui.Hover, ui.Raised))
	s.Icon(a.Right(22), ui.Collapse, ui.Dim)
	s.Text(a.Pad(7, 0), current, ui.Body, ui.Bright, ui.Start)
}
