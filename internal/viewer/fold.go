package viewer

import (
	"slices"

	"example.com/glview/internal/viewer/editor"
)

// listed returns the rows that are not within a folded group.
func (w *work) listed() []row {
	if len(w.folded) == 0 {
		return w.rows
	}
	var rows []row
	for _, r := range w.rows {
		if last := len(rows) - 1; last < 0 || r.depth <= rows[last].depth || !w.folded[w.layers[rows[last].layer].ID] {
			rows = append(rows, r)
		}
	}
	return rows
}

// unfoldTo opens the groups round a layer, and returns its place among the listed rows.
func (w *work) unfoldTo(layer int) int {
	for outer := w.layers[layer].Parent; outer >= 0; outer = w.layers[outer].Parent {
		delete(w.folded, w.layers[outer].ID)
	}
	return slices.IndexFunc(w.listed(), func(r row) bool { return r.layer == layer })
}

// toggleFolded moves a selection that would go out of sight to the group.
func (w *work) toggleFolded(group int) {
	id := w.layers[group].ID
	if w.folded[id] {
		delete(w.folded, id)
		return
	}
	if w.folded == nil {
		w.folded = map[editor.ID]bool{}
	}
	if w.folded[id] = true; slices.ContainsFunc(w.selection(), func(l int) bool { return w.isWithin(l, group) }) {
		w.choose(group)
	}
}
