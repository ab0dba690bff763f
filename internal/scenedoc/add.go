package scenedoc

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/media/typeset"
)

// A Content is what a new layer shows: a [Path] or a [Stock].
type Content interface{ isContent() }

func (Path) isContent()  {}
func (Stock) isContent() {}

// A Stock layer needs no file.
type Stock uint8

// The stock layers.
const (
	NewText Stock = iota
	NewPane
	NewFog
)

// layer suits a canvas.
func (s Stock) layer(canvas image.Point) *yaml.Node {
	switch s {
	case NewText:
		size := min(max(min(canvas.X, canvas.Y)/10, 8), typeset.MaxSize)
		return mappingWith("text", plain("Text"), "font_size", numberNode(float64(size)), "at", plain("center"), "shadow", plain("true")) // so that it reads on any picture
	case NewPane:
		size := image.Pt(max(canvas.X/3, 1), max(canvas.Y/3, 1))
		return mappingWith("color", plain("steelblue"), "size", pointNode(vecOf(size)), "at", plain("center"))
	}
	return mappingWith("fog", plain("exp2"))
}

// mappingWith takes names and values by turns.
func mappingWith(pairs ...any) *yaml.Node {
	n := collection(yaml.MappingNode, 0)
	for pair := range slices.Chunk(pairs, 2) {
		n.Content = append(n.Content, plain(pair[0].(string)), pair[1].(*yaml.Node))
	}
	return n
}

// layerOf returns what a file would be as an input, and has the outline's document know the file.
func (o *outline) layerOf(p Path) (*yaml.Node, error) {
	knowing, name, err := o.draft.stack.documents[0].withFile(p)
	if err != nil {
		return nil, err
	}
	if IsScene(name) {
		return nil, fmt.Errorf("%s is a scene, and cannot be a layer; open it instead", p)
	}
	draft, stack := *o.draft, *o.draft.stack
	stack.documents, draft.stack, o.draft = []*document{knowing}, &stack, &draft
	layer := mappingWith("image", scalar(name))
	if other := cmp.Or(soundDocument(name), subtitlesDocument(name), trackDocument(name)); other != nil {
		layer = other.root
	}
	return layer, nil
}

// Add returns a draft with a new layer just above another, or on top for
// [WholeScene], and the new layer's ID.
func (d *Draft) Add(content Content, above int) (*Draft, LayerID, error) {
	o, err := d.outline()
	if err != nil {
		return nil, nil, err
	}
	parent, index, canvas := o.root, len(o.root.children), d.scene.Size
	if above >= 0 && above < len(d.sites) {
		for d.sites[above].item == asMask {
			above = d.sites[above].parent
		}
		parent, index, canvas = o.layers[above].parent, o.layers[above].index()+1, d.sites[above].canvas
	}
	var mapping *yaml.Node
	switch c := content.(type) {
	case Stock:
		mapping = c.layer(canvas)
	case Path:
		if mapping, err = o.layerOf(c); err != nil {
			return nil, nil, err
		}
	}
	switch {
	case keyIndex(mapping, "subtitles") >= 0:
		parent, index = o.root, len(o.root.children)
	case keyIndex(mapping, "image") >= 0 && o.draft.stack.documents[0].awaitsSize: // it will cover the canvas
		parent, index = o.root, 0
	}
	if index > 0 { // it is written as its neighbour is
		mapping.Style = parent.children[index-1].mapping.Style & yaml.FlowStyle
	}
	b := newBranch(mapping)
	parent.insert(index, b)
	added, err := o.build()
	if err == nil && keyIndex(mapping, "image") >= 0 {
		added, err = added.placePicture(added.numbers()[b.id])
	}
	return added, b.id, err
}

// placePicture shows the whole of a new picture in the middle of its canvas. The
// first one in a blank scene gives that its size, and goes on covering it.
func (d *Draft) placePicture(layer int) (*Draft, error) {
	at := d.sites[layer]
	size := at.layer.PictureSize()
	switch {
	case d.stack.documents[0].awaitsSize:
		sized, err := d.Set(WholeScene, "size", vecOf(size), 0)
		if err != nil {
			return nil, err
		}
		return sized.Set(layer, "fit", "cover", 0)
	case size == at.canvas:
		return d, nil
	case size.X > at.canvas.X || size.Y > at.canvas.Y:
		return d.Set(layer, "fit", "contain", 0)
	}
	return d.Set(layer, "at", "center", 0)
}
