package scenedoc

// A LayerID follows a layer through edits, wherever they put it. Only its
// identity has meaning.
type LayerID *byte

// A seat is a layer's place among those of its parent, which is nil for the scene.
type seat struct {
	parent LayerID
	nth    int // from the bottom, or asMask
}

// identify gives each site the ID that known has for its seat, or else a new one.
// It returns the IDs by their seats.
func (d *Draft) identify(known map[seat]LayerID) map[seat]LayerID {
	ids, counts := make(map[seat]LayerID, len(d.sites)), map[LayerID]int{}
	for i := range d.sites {
		at, where := &d.sites[i], seat{nth: asMask}
		if at.parent >= 0 {
			where.parent = d.sites[at.parent].id
		}
		if at.item != asMask {
			where.nth = counts[where.parent]
			counts[where.parent]++
		}
		if at.id = known[where]; at.id == nil {
			at.id = new(byte)
		}
		ids[where] = at.id
	}
	return ids
}

// numbers returns the number of each layer by its ID.
func (d *Draft) numbers() map[LayerID]int {
	numbers := make(map[LayerID]int, len(d.sites))
	for i, at := range d.sites {
		numbers[at.id] = i
	}
	return numbers
}
