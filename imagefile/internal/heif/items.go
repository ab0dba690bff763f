package heif

import (
	"bytes"
	"errors"
	"image"
	"io"
	"maps"
	"slices"
)

// An item is a picture or other piece of a still.
type item struct {
	kind       string
	extents    [][]byte
	cut        bool // an extent lies past the file's end
	properties boxes
	refers     map[string][]int // to other items, by the kind of reference
}

type items map[int]*item

func (all items) get(id int) *item {
	if all[id] == nil {
		all[id] = &item{refers: map[string][]int{}}
	}
	return all[id]
}

// parseStill describes the primary item of the file's meta box.
func parseStill(file []byte, meta boxes) (*File, error) {
	all := items{}
	all.readKinds(versioned(meta.find("iinf")))
	all.readPlaces(versioned(meta.find("iloc")), file, meta.find("idat"))
	all.readReferences(versioned(meta.find("iref")))
	all.readProperties(parseBoxes(meta.find("iprp")))

	id := versioned(meta.find("pitm")).growing(2, 1)
	primary := all.get(id)
	f := &File{premultiplied: primary.refers["prem"] != nil}
	f.EXIF, f.XMP = withoutOffset(all.describing(id, "Exif")), all.describing(id, "mime")
	var err error
	if f.colour, err = all.layerOf(primary); err != nil {
		return nil, err
	}
	for _, other := range slices.Sorted(maps.Keys(all)) {
		if it := all[other]; slices.Contains(it.refers["auxl"], id) && isAlpha(it.properties.find("auxC")) {
			f.alpha, err = all.layerOf(it)
			break
		}
	}
	return f, err
}

// describing returns the first metadata of a kind that is about an item, or nil.
func (all items) describing(id int, kind string) []byte {
	for _, other := range slices.Sorted(maps.Keys(all)) {
		if it := all[other]; it.kind == kind && slices.Contains(it.refers["cdsc"], id) && len(it.extents) > 0 {
			return it.extents[0]
		}
	}
	return nil
}

// withoutOffset returns the EXIF block in an item, which first says how far on that starts.
func withoutOffset(item []byte) []byte {
	r := reader{rest: item}
	skip := r.number(4)
	return r.rest[min(skip, len(r.rest)):]
}

// isAlpha tells alpha from the depth and gain maps that phones add.
func isAlpha(auxiliary []byte) bool {
	return bytes.Contains(auxiliary, []byte("auxiliary:alpha")) || bytes.Contains(auxiliary, []byte("hevc:2015:auxid:1"))
}

func (all items) readKinds(list *reader) {
	list.growing(2, 1) // the count
	for _, b := range parseBoxes(list.rest) {
		r := versioned(b.body)
		it := all.get(r.growing(2, 3))
		r.number(2) // its protection
		it.kind = string(r.bytes(4))
	}
}

func (all items) readPlaces(r *reader, file, inline []byte) {
	sizes := r.number(2)
	offsetSize, lengthSize, baseSize, indexSize := sizes>>12, sizes>>8&15, sizes>>4&15, sizes&15
	if r.version == 0 {
		indexSize = 0
	}
	r.times(r.growing(2, 2), func() {
		it, from := all.get(r.growing(2, 2)), file
		if r.version > 0 && r.number(2)&15 == 1 {
			from = inline
		}
		r.number(2) // the file that holds it
		base, extents := r.number(baseSize), r.number(2)
		if offsetSize+lengthSize == 0 {
			extents = min(extents, 1)
		}
		r.times(extents, func() {
			r.number(indexSize)
			at, length := base+r.number(offsetSize), r.number(lengthSize)
			if length == 0 {
				length = max(len(from)-at, 0)
			}
			if at+length > len(from) {
				it.cut = true
				return
			}
			it.extents = append(it.extents, from[at:at+length])
		})
	})
}

func (all items) readReferences(list *reader) {
	for _, b := range parseBoxes(list.rest) {
		r := reader{rest: b.body, version: list.version}
		from := all.get(r.growing(2, 1))
		r.times(r.number(2), func() { from.refers[b.kind] = append(from.refers[b.kind], r.growing(2, 1)) })
	}
}

func (all items) readProperties(container boxes) {
	properties := parseBoxes(container.find("ipco"))
	for _, b := range container {
		if b.kind != "ipma" {
			continue
		}
		r := versioned(b.body)
		size := 1 + r.flags&1
		r.times(r.number(4), func() {
			it := all.get(r.growing(2, 1))
			r.times(r.number(1), func() {
				// The top bit marks a property as essential.
				if n := r.number(size) & (1<<(8*size-1) - 1); n >= 1 && n <= len(properties) {
					it.properties = append(it.properties, properties[n-1])
				}
			})
		})
	}
}

func (all items) layerOf(it *item) (*layer, error) {
	l := &layer{size: it.size(), tiles: image.Pt(1, 1), properties: it.properties}
	tiles := []*item{it}
	if it.kind == "grid" && len(it.extents) > 0 {
		r := reader{rest: it.extents[0]}
		side := 2 << (r.number(2) & 1)
		l.tiles.Y, l.tiles.X = r.number(1)+1, r.number(1)+1
		l.size.X, l.size.Y = r.number(side), r.number(side)
		tiles = nil
		for _, id := range it.refers["dimg"] {
			tiles = append(tiles, all.get(id))
		}
	}
	if len(tiles) != l.tiles.X*l.tiles.Y {
		return nil, errors.New("its grid lacks tiles")
	}
	l.tile = tiles[0].size()
	// What the grid does not say of its colours, its tiles may.
	for _, p := range tiles[0].properties {
		if p.kind == "colr" && tiles[0] != it {
			l.properties = append(l.properties, p)
		}
	}
	for _, tile := range tiles {
		if it.cut || tile.cut || tile.extents == nil {
			return nil, io.ErrUnexpectedEOF
		}
		if err := l.add(tile.kind, tile.properties, tile.extents); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (it *item) size() image.Point {
	r := versioned(it.properties.find("ispe"))
	return image.Pt(r.number(4), r.number(4))
}
