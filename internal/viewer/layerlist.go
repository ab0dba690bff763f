package viewer

import (
	"fmt"

	"example.com/glview/internal/viewer/ui"
)

const layerRowHeight = 40

// drawLayers lists the layers with the top one first, between the buttons that add and arrange them.
func (v *Viewer) drawLayers(a ui.Area, cramped bool) {
	s, w := &v.screen, v.work
	heading := a.Top(headingHeight + ui.Pick(cramped, 0, 6))
	adders := []ui.Button{v.button(addFile, ui.Photo), v.button(addText, ui.Letter), v.button(addPane, ui.Pane), v.button(addFog, ui.Fog)}
	s.Text(heading.Pad(ui.Margin, 0), "LAYERS", ui.Small, ui.Dim, ui.Start)
	heading.Right(8)
	s.Buttons(heading.Right(s.ButtonsWidth(0, adders)), 0, adders)
	s.Text(heading.Pad(4, 0), "Add", ui.Small, ui.Faint, ui.End)

	v.drawArrangers(a.Bottom(ui.Row + ui.Pick(cramped, 8, 16)))
	if w.reveal && w.selected >= 0 {
		w.layerList.Reveal(w.unfoldTo(w.selected), a.Dy()/layerRowHeight)
	}
	w.reveal = false
	list, rows := a, w.listed()
	s.List(list, &w.layerList, len(rows)+1, layerRowHeight, func(i int, row ui.Area) {
		if i == len(rows) {
			v.drawCanvasRow(row.Pad(8, 1))
		} else {
			v.drawLayerRow(row.Pad(8, 1), rows[i], list)
		}
	})
	v.drawDropMark(list)
}

func (v *Viewer) drawArrangers(a ui.Area) {
	s, w := &v.screen, v.work
	s.Fill(a.Top(1), ui.Rule)
	a = a.Pad(8, 0)
	s.Button(a.Right(ui.Row), v.button(deleteLayers, ui.Bin))
	s.Buttons(a, 2, []ui.Button{
		v.button(raiseLayers, ui.Up), v.button(lowerLayers, ui.Down), v.button(duplicateLayers, ui.Copy),
		ui.Pick(w.selected >= 0 && len(w.also) == 0 && w.layers[w.selected].Kind == "group", v.button(ungroupLayers, ui.NoIcon), v.button(groupLayers, ui.NoIcon)),
	})
}

// drawCanvasRow draws the row under all the layers, which leads to the scene's own settings.
func (v *Viewer) drawCanvasRow(a ui.Area) {
	s, w := &v.screen, v.work
	hot := s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: "Size, background, frame rate and duration", Click: func() { w.choose(-1) }})
	s.Round(a, ui.Corner, ui.Pick(w.selected < 0, ui.Chosen, ui.Pick(hot, ui.Raised, 0)))
	s.Icon(a.Left(thumbnailSize.X+12), ui.Frame, ui.Dim)
	a = a.Pad(2, 3)
	s.Text(a.Top(18), "Canvas", ui.Body, ui.Dim, ui.Start)
	s.Text(a, fmt.Sprintf("%d × %d", w.scene.Size.X, w.scene.Size.Y), ui.Small, ui.Faint, ui.Start)
}

func (v *Viewer) drawLayerRow(a ui.Area, r row, list ui.Area) {
	s, w, info := &v.screen, v.work, &v.work.layers[r.layer]
	s.Region(v.rowRegion(a, r.layer, list))
	hot := s.Hovers(a)
	s.Round(a, ui.Corner, ui.Pick(w.isChosen(r.layer), ui.Chosen, ui.Pick(hot, ui.Raised, 0)))
	a.Left(6 + min(r.depth, 4)*indent)
	v.drawThumbnail(a.Left(thumbnailSize.X).Centre(thumbnailSize.X, thumbnailSize.Y), r.layer)
	if info.Kind == "group" {
		arrow := a.Left(20)
		hot := s.Region(ui.Region{Rect: arrow, Grip: ui.Pushed, Tip: "Fold or unfold", Click: func() { w.toggleFolded(r.layer) }})
		s.Icon(arrow, ui.Pick(w.folded[info.ID], ui.Next, ui.Collapse), ui.Pick(hot, ui.Bright, ui.Dim))
	} else {
		a.Left(8)
	}
	if v.panels.renaming && r.layer == w.selected {
		a.Min.X -= 4
		s.Field(a.Pad(0, 6), ui.Field{ID: nameField, Text: info.Name, Commit: func(name string) { v.setTyped("name", name) }})
		v.panels.renaming = s.Focused() == nameField
		return
	}

	// The switches show when they are on or wanted, and leave the name room otherwise.
	inUse := hot || r.layer == w.selected
	toggle := func(a ui.Area, icon ui.Icon, on bool, tip string, flip func(int)) {
		hot := s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: tip, Click: func() { flip(r.layer) }})
		s.Icon(a, icon, ui.Pick(on, ui.Accent, ui.Pick(hot, ui.Bright, ui.Pick(inUse, ui.Dim, 0))))
	}
	words, hidden := a, w.hidden[r.layer]
	a.Right(2)
	toggle(a.Right(22), ui.Pick(hidden, ui.Hidden, ui.Shown), hidden, "Hide or show", w.toggleHidden)
	toggle(a.Right(22), ui.Solo, w.solo == r.layer, "Show alone", w.toggleSolo)
	words = ui.Pick(inUse || hidden || w.solo == r.layer, a, words).Pad(0, 3)
	s.Text(words.Top(18), info.Name, ui.Body, ui.Pick(w.shows(r.layer), ui.Bright, ui.Faint), ui.Start)
	s.Text(words, ui.Pick(info.IsMask, "mask", fmt.Sprint(r.number, " · ", info.Kind)), ui.Small, ui.Pick(w.isChosen(r.layer), ui.Dim, ui.Faint), ui.Start)
}
