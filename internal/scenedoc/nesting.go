package scenedoc

import (
	"cmp"
	"iter"

	"go.yaml.in/yaml/v3"

	"example.com/glview/scene"
)

// maxNesting counts groups and masks. It leaves the renderers room for what
// text and headings add.
const maxNesting = scene.MaxNesting - 2

// readList reads the items of a scene's or group's `layers`.
func (r *mappingReader) readList(holder *settings, depth int) (layers []*settings, err error) {
	if r.layers += len(holder.layers.value); r.layers > maxLayers {
		return nil, holder.layers.errorf("these are over the limit of %d; use instances to repeat a layer", maxLayers)
	}
	for _, n := range holder.layers.value {
		layer, err := r.readLayer(n, depth)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	return layers, nil
}

// readLayer reads a layer that is within depth groups and masks, and those within it.
func (r *mappingReader) readLayer(n *yaml.Node, depth int) (*settings, error) {
	s, err := r.read(n, anyLayer)
	if err != nil {
		return nil, err
	}
	if e := cmp.Or(s.layers.entry, s.mask.entry); e != nil && depth == maxNesting {
		return nil, e.errorf("groups and masks nest over the limit of %d deep; move these layers into the group above", maxNesting)
	}
	if s.children, err = r.readList(s, depth+1); err != nil {
		return nil, err
	}
	switch {
	case !s.mask.given():
		return s, nil
	case s.mask.value.Kind != yaml.MappingNode:
		s.maskLayer = &settings{image: setting[string]{s.mask.value.Value, s.mask.entry}}
	default:
		if s.maskLayer, err = r.readLayer(s.mask.value, depth+1); err != nil {
			return nil, err
		}
	}
	for inside := range within(s.maskLayer) {
		if e := cmp.Or(inside.audio.entry, inside.volume.entry); e != nil {
			return nil, e.errorf("a mask is silent; remove this")
		}
		inside.inMask = true
	}
	return s, nil
}

// within yields layers, each followed by its children and then its mask.
func within(layers ...*settings) iter.Seq[*settings] {
	return func(yield func(*settings) bool) { walk(layers, yield) }
}

func walk(layers []*settings, yield func(*settings) bool) bool {
	for _, s := range layers {
		if s != nil && (!yield(s) || !walk(s.children, yield) || !walk([]*settings{s.maskLayer}, yield)) {
			return false
		}
	}
	return true
}

// allLayers is [within] for the layers of every part.
func allLayers(parts []part) iter.Seq[*settings] {
	return func(yield func(*settings) bool) {
		for _, p := range parts {
			if !walk(p.layers, yield) {
				return
			}
		}
	}
}
