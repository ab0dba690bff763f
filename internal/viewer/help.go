package viewer

import (
	"strings"

	"example.com/glview/internal/viewer/ui"
)

// drawHelp lists the keys, in as many columns as fit. What is left over scrolls.
func (v *Viewer) drawHelp(window ui.Area) {
	const columnWidth, rowHeight, gap = 278, 24, 24
	s := &v.screen
	groups := append(v.bindings(), bindingGroup{"Mouse", []binding{
		{keys: "Wheel", name: "Zoom about the pointer"},
		{keys: "Click", name: "Select a layer"},
		{keys: "Drag", name: "Move a layer, or pan"},
		{keys: "Handles", name: "Scale or turn it"},
		{keys: "Right-drag", name: "Pan"},
		{keys: "Right-click", name: "Pin or free the probe"},
	}}, draggingHelp())
	columns := make([][]binding, min(max((window.Dx()-16-gap)/(columnWidth+gap), 1), 4))
	rows := 0
	for _, group := range groups {
		shortest := &columns[0]
		for i := range columns {
			if len(columns[i]) < len(*shortest) {
				shortest = &columns[i]
			}
		}
		*shortest = append(append(*shortest, binding{name: command(group.title)}), group.rows...)
		rows = max(rows, len(*shortest))
		*shortest = append(*shortest, binding{})
	}

	s.Fill(window, ui.Shade)
	s.Region(ui.Region{Rect: window, Click: func() { v.help = false }})
	card := window.Centre(min(len(columns)*(columnWidth+gap)+gap, window.Dx()-16), min(rows*rowHeight+40, window.Dy()-16))
	s.Card(card)
	s.List(card.Pad(0, 20), &v.helpList, rows, rowHeight, func(i int, row ui.Area) {
		row.Right(gap)
		for _, column := range columns {
			row.Left(gap)
			if cell := row.Left(columnWidth); i < len(column) {
				v.drawBinding(cell, column[i])
			}
		}
	})
}

// drawBinding draws a row of the help. One with no keys is a heading.
func (v *Viewer) drawBinding(a ui.Area, b binding) {
	s := &v.screen
	if b.keys == "" {
		s.Text(a, strings.ToUpper(string(b.name)), ui.Small, ui.Accent, ui.Start)
		return
	}
	keys := strings.Fields(b.keys)
	for i := range keys {
		key := keys[len(keys)-1-i]
		box := a.Right(max(s.Width(key, ui.Small)+12, 22)).Pad(0, 3)
		s.Round(box, 4, ui.Hover)
		s.Text(box, key, ui.Small, ui.Bright, ui.Centred)
		a.Right(4)
	}
	s.Text(a, string(b.name), ui.Body, ui.Dim, ui.Start)
}
