package viewer

import (
	"slices"

	"example.com/glview/internal/viewer/editor"
)

// selection returns the selected layer and those chosen along with it, from the bottom up.
func (w *work) selection() []int {
	if w.selected < 0 {
		return nil
	}
	return slices.Sorted(slices.Values(append(slices.Clone(w.also), w.selected)))
}

func (w *work) isChosen(layer int) bool {
	return w.selected >= 0 && (layer == w.selected || slices.Contains(w.also, layer))
}

// chooseAll selects the last of some layers, and the others along with it.
func (w *work) chooseAll(layers []int) {
	if last := len(layers) - 1; last < 0 {
		w.choose(-1)
	} else {
		w.choose(layers[last])
		w.also = layers[:last]
	}
}

// toggleChosen adds a layer to the selection, or takes it out.
func (w *work) toggleChosen(layer int) {
	if w.isChosen(layer) {
		w.chooseAll(slices.DeleteFunc(w.selection(), func(l int) bool { return l == layer }))
	} else {
		w.chooseAll(append(w.selection(), layer))
	}
}

// chooseUpTo chooses the rows from the selected layer's to another's.
func (w *work) chooseUpTo(layer int) {
	if w.selected < 0 {
		w.choose(layer)
	}
	from, to := w.rowOf[w.selected], w.rowOf[layer]
	w.also = nil
	for _, r := range w.rows[min(from, to) : max(from, to)+1] {
		if r.layer != w.selected && !w.layers[r.layer].IsMask {
			w.also = append(w.also, r.layer)
		}
	}
}

func (w *work) selectNext(up int) {
	next := 0
	if w.selected >= 0 {
		next = w.unfoldTo(w.selected) - up
	}
	if rows := w.listed(); len(rows) > 0 {
		w.choose(rows[min(max(next, 0), len(rows)-1)].layer)
	}
}

func (w *work) chooseEverything() { w.chooseAll(w.childrenOf(-1)) }

// childrenOf lists the layers of a group, or of the scene for -1, from the bottom up.
func (w *work) childrenOf(parent int) (layers []int) {
	for i, l := range w.layers {
		if l.Parent == parent && !l.IsMask {
			layers = append(layers, i)
		}
	}
	return layers
}

// numbered returns the present numbers of those of some layers that are in the scene.
func (w *work) numbered(ids ...editor.ID) (layers []int) {
	wanted := setOf(ids)
	for i, l := range w.layers {
		if wanted[l.ID] {
			layers = append(layers, i)
		}
	}
	return layers
}

func setOf[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// keepMarks has what is hidden, alone or selected follow its layer from an earlier list.
func (w *work) keepMarks(earlier []editor.Layer) {
	if slices.EqualFunc(earlier, w.layers, func(a, b editor.Layer) bool { return a.ID == b.ID }) {
		return
	}
	now := make(map[editor.ID]int, len(w.layers))
	for i, l := range w.layers {
		now[l.ID] = i
	}
	hidden, solo, chosen, isOld := make([]bool, len(w.layers)), -1, []int(nil), make([]bool, len(w.layers))
	wasChosen := setOf(w.selection())
	for old, l := range earlier {
		i, stays := now[l.ID]
		if !stays {
			continue
		}
		hidden[i], isOld[i] = w.hidden[old], true
		if old == w.solo {
			solo = i
		}
		if wasChosen[old] {
			chosen = append(chosen, i)
		}
	}
	switch come := slices.Index(isOld, false); {
	case len(earlier) == 0 && len(w.rows) > 0:
		chosen = []int{w.rows[0].layer}
	case come >= 0 && !w.layers[come].IsMask:
		chosen = []int{come}
	case len(chosen) == 0 && w.selected >= 0 && len(w.layers) > 0:
		chosen = []int{w.heirOf(w.selection()[0], earlier)}
	}
	w.hidden, w.solo, w.picking = hidden, solo, nil
	w.chooseAll(chosen)
}

// heirOf returns the layer below one that has gone, or else the group that it was in.
func (w *work) heirOf(gone int, earlier []editor.Layer) int {
	heir := min(max(gone-1, 0), len(w.layers)-1)
	for w.layers[heir].Parent > earlier[gone].Parent {
		heir = w.layers[heir].Parent
	}
	return heir
}
