package editor

import "example.com/glview/internal/scenedoc"

// An ID follows a layer through edits, undoing and saving.
type ID = scenedoc.LayerID

// Add puts a new layer just above another, or on top for [scenedoc.WholeScene].
func (d *Document) Add(content scenedoc.Content, above int) (ID, error) {
	defer d.rewatch()
	edited, id, err := d.draft.Add(content, above)
	return id, d.apply(edited, err)
}

// SetFile is [Document.Set] for a key that names a file.
func (d *Document) SetFile(layer int, key, path string) error {
	defer d.rewatch()
	return d.Set(layer, key, scenedoc.Path(path), 0)
}

// Delete removes layers, with all that is in them.
func (d *Document) Delete(layers []int) error { return d.apply(d.draft.Delete(layers)) }

// Duplicate puts a copy above each layer, and returns the copies.
func (d *Document) Duplicate(layers []int) ([]ID, error) {
	return d.arranged(d.draft.Duplicate(layers))
}

// Reorder puts layers in a group, or the [scenedoc.WholeScene], above so many of those that are there now.
func (d *Document) Reorder(layers []int, group, above int) ([]ID, error) {
	return d.arranged(d.draft.Reorder(layers, group, above))
}

// Group makes a group of layers, and returns it.
func (d *Document) Group(layers []int) ([]ID, error) { return d.arranged(d.draft.Group(layers)) }

// Ungroup puts the layers of groups in their places, and returns those layers.
func (d *Document) Ungroup(layers []int) ([]ID, error) { return d.arranged(d.draft.Ungroup(layers)) }

// LostByUngrouping lists the keys of a group that its layers would not take along.
func (d *Document) LostByUngrouping(layer int) []string { return d.draft.LostByUngrouping(layer) }

func (d *Document) arranged(edited *scenedoc.Draft, ids []ID, err error) ([]ID, error) {
	return ids, d.apply(edited, err)
}
