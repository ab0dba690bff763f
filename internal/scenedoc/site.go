package scenedoc

import (
	"image"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// A site is where one of the scene's layers is written, and what was built from it.
type site struct {
	document int
	parent   int // the site of the layer whose group or mask it is in, or -1
	item     int // in its list of layers, or else backdrop or asMask
	settings *settings
	layer    *timeline.Layer
	canvas   image.Point
	id       LayerID
}

const (
	backdrop = -1 // a later input's background, which is drawn as a pane
	asMask   = -2
)

// listSites lists them in the order of [timeline.Scene.All].
func (d *Draft) listSites(parts []part) {
	layers := d.scene.Layers
	for i, p := range parts {
		if i > 0 && p.background.given() {
			d.addSite(site{i, -1, backdrop, &settings{color: p.background}, &layers[0], d.scene.Size, nil})
			layers = layers[1:]
		}
		for item, s := range p.layers {
			d.addSite(site{i, -1, item, s, &layers[item], d.scene.Size, nil})
		}
		layers = layers[len(p.layers):]
	}
}

func (d *Draft) addSite(at site) {
	index := len(d.sites)
	d.sites = append(d.sites, at)
	for item, s := range at.settings.children {
		d.addSite(site{at.document, index, item, s, &at.layer.Group.Layers[item], at.layer.Group.Canvas, nil})
	}
	if g := at.layer.MaskGroup; g != nil {
		d.addSite(site{at.document, index, asMask, at.settings.maskLayer, &g.Layers[0], g.Size, nil})
	}
}

// timeAt returns a time of the scene as a layer's keyframes count it.
func (d *Draft) timeAt(at site, time float64) float64 {
	if at.parent < 0 {
		return time
	}
	holder := d.sites[at.parent]
	return max(holder.layer.Inside(d.timeAt(holder, time)), 0)
}

// holderOf returns the mapping that has a layer's `layers` or `mask` key, or nil
// if the layer is its document's root.
func (d *Draft) holderOf(at site) *yaml.Node {
	switch document := d.stack.documents[at.document]; {
	case at.parent >= 0:
		return d.mappingAt(d.sites[at.parent])
	case at.item != backdrop && document.describesScene():
		return document.root
	}
	return nil
}

func (d *Draft) mappingAt(at site) *yaml.Node {
	document, holder := d.stack.documents[at.document], d.holderOf(at)
	switch {
	case holder == nil:
		return document.root
	case at.item != asMask:
		return document.entryOf(holder, "layers").value.Content[at.item]
	}
	mask := ownValue(holder, document.entryOf(holder, "mask"))
	if mask.Kind == yaml.ScalarNode {
		return collection(yaml.MappingNode, yaml.FlowStyle, plain("image"), expanded(mask))
	}
	return mask
}

// rootWith returns the root of a layer's document, with another mapping for the layer.
func (d *Draft) rootWith(at site, mapping *yaml.Node) *yaml.Node {
	holder := d.holderOf(at)
	switch {
	case holder == nil:
		return mapping
	case at.item == asMask:
		holder = withKey(holder, "mask", mapping)
	default:
		layers := ownValue(holder, d.stack.documents[at.document].entryOf(holder, "layers"))
		layers.Content[at.item] = mapping
		holder = withKey(holder, "layers", layers)
	}
	if at.parent < 0 {
		return holder
	}
	return d.rootWith(d.sites[at.parent], holder)
}
