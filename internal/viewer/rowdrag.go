package viewer

import (
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
)

// A rowDrag is where the layers that are being dragged in the list would land.
type rowDrag struct {
	group, above int // as for Reorder
	row, depth   int // the mark is drawn over this row
}

// rowRegion selects a layer when its row is pressed, and moves the selection when it is dragged.
func (v *Viewer) rowRegion(a ui.Area, layer int, list ui.Area) ui.Region {
	w := v.work
	var from ui.Point
	var landing *rowDrag
	narrows := false // the selection, unless it is dragged
	return ui.Region{
		Rect: a, Grip: ui.Pushed,
		Press: func(p ui.Point) {
			switch from = p; {
			case v.mods.Ctrl:
				w.toggleChosen(layer)
			case v.mods.Shift:
				w.chooseUpTo(layer)
			case w.isChosen(layer):
				narrows = true
			default:
				w.choose(layer)
			}
		},
		Drag: func(p ui.Point) {
			if landing != nil || math.Abs(p.Y-from.Y) > exact.Mul(5, v.window.Scale) && w.isChosen(layer) {
				landing = w.landingAt(v.screen.Points(p).Y-list.Min.Y, list.Dy())
				v.panels.dragging = landing
			}
		},
		Release: func() { v.panels.dragging = nil },
		Drop: func() {
			switch {
			case landing != nil && !slices.ContainsFunc(w.selection(), func(l int) bool { return landing.group >= 0 && w.isWithin(landing.group, l) }):
				v.arranged(w.doc.Reorder(w.selection(), landing.group, landing.above))
			case landing == nil && narrows:
				w.choose(layer)
			}
		},
		Double: func() {
			v.screen.Cancel()
			w.choose(layer)
			v.rename()
		},
	}
}

// landingAt finds the gap nearest a height in the list, and scrolls if that is past an end.
func (w *work) landingAt(y, height int) *rowDrag {
	rows := w.listed()
	i := w.layerList.First() + ui.Pick(y < 0, -1, min(y, height)/layerRowHeight)
	w.layerList.Reveal(min(max(i, 0), len(rows)), height/layerRowHeight)
	if i >= len(rows) {
		return &rowDrag{group: -1, row: len(rows)}
	}
	i = max(i, 0)
	r, l := rows[i], &w.layers[rows[i].layer]
	isLowerHalf := y >= 0 && y%layerRowHeight >= layerRowHeight/2
	switch {
	case isLowerHalf && l.Kind == "group" && !w.folded[l.ID]:
		return &rowDrag{r.layer, len(w.layers), i + 1, r.depth + 1}
	case l.IsMask:
		owner := w.rows[w.rowOf[l.Parent]]
		return &rowDrag{w.layers[l.Parent].Parent, owner.number - 1, i + 1, owner.depth}
	case isLowerHalf:
		return &rowDrag{l.Parent, r.number - 1, i + 1, r.depth}
	}
	return &rowDrag{l.Parent, r.number, i, r.depth}
}

func (v *Viewer) drawDropMark(list ui.Area) {
	if d := v.panels.dragging; d != nil {
		y := list.Min.Y + (d.row-v.work.layerList.First())*layerRowHeight
		mark := ui.Box(list.Min.X, min(max(y, list.Min.Y), list.Max.Y)-1, list.Dx(), 2).Pad(12, 0)
		mark.Left(min(d.depth, 4) * indent)
		v.screen.Round(mark, 1, ui.Accent)
		v.screen.Round(mark.Left(1).Centre(7, 7), 4, ui.Accent)
	}
}
