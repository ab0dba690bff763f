package scenedoc

import (
	"cmp"
	"slices"
)

// takeViewFromList looks inside groups for the map's picture, if there are tracks outside them that need one.
func (b *builder) takeViewFromList(layers []*settings) error {
	if !slices.ContainsFunc(layers, b.needsView) {
		return b.takeViewFromPicture(layers)
	}
	layers = b.ungrouped(layers)
	if err := b.takeViewFromPicture(layers); err != nil || b.view.picture != nil {
		return err
	}
	if i := slices.IndexFunc(layers, b.holdsMapPicture); i >= 0 {
		return layers[i].layers.errorf("this group has a place, size or `map` of its own, so tracks outside it would miss its map picture; put the tracks in this group")
	}
	return nil
}

// needsView reports whether a layer has tracks that only the list which it is in can place.
func (b *builder) needsView(s *settings) bool {
	if b.isOnMap(s) || s.maskLayer != nil && b.needsView(s.maskLayer) {
		return true
	}
	return s.ownMap.entry == nil && slices.ContainsFunc(s.children, b.needsView) && !b.holdsMapPicture(s)
}

// holdsMapPicture reports whether a layer is, or has at any depth, a picture with a footprint.
func (b *builder) holdsMapPicture(s *settings) bool {
	f, _ := b.footprintOf(s, b.view.projectionForBounds()) // building the layer reports any error
	return f != nil || slices.ContainsFunc(s.children, b.holdsMapPicture)
}

// ungrouped puts the layers of each group that leaves them where they are in its place.
func (b *builder) ungrouped(layers []*settings) (flat []*settings) {
	for _, s := range layers {
		if s.layers.given() && !s.isPlaced() && s.ownMap.entry == nil && cmp.Or(b.ownCanvas(s), b.canvas) == b.canvas {
			flat = append(flat, b.ungrouped(s.children)...)
		} else {
			flat = append(flat, s)
		}
	}
	return flat
}
