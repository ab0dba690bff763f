package scenefile

import (
	"image"
	"image/color"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/imagefile"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A colourKey says which pixels of a picture to make clear.
type colourKey struct {
	by     keyMethod
	colour color.NRGBA
	corner image.Point // 0 or 1 along each side
	index  int
}

type keyMethod uint8

const (
	byColour keyMethod = iota
	byCorner
	byIndex
)

func colourKeyType() valueType[colourKey] {
	expects := colourType().expects + ", a corner such as top-left, or a palette entry such as {index: 0}"
	return valueType[colourKey]{expects, func(n *yaml.Node) (colourKey, bool) {
		if n.Kind == yaml.MappingNode && len(n.Content) == 2 && keyName(n.Content[0].Value) == "index" {
			index, ok := parseWhole(resolve(n.Content[1]).Value, 0, 255)
			return colourKey{by: byIndex, index: index}, ok
		}
		if halves, ok := namedSpot(n.Value); ok {
			return colourKey{by: byCorner, corner: halves.Div(2)}, halves.X != 1 && halves.Y != 1
		}
		c, ok := parseColour(n)
		return colourKey{colour: c}, ok
	}}
}

// An indexedPicture names a picture with one palette entry made clear.
type indexedPicture struct {
	source *imagefile.Image
	index  int
}

// keyed returns a layer's whole picture, and the key to draw it with.
func (d derived) keyed(s *settings, source *imagefile.Image) (*scene.Picture, *scene.Key, error) {
	key := s.key.value
	switch key.by {
	case byIndex:
		picture, err := d.withoutIndex(s, indexedPicture{source, key.index})
		return picture, nil, err
	case byCorner:
		last := source.Picture.Size().Sub(image.Pt(1, 1))
		key.colour = source.Picture.Row(key.corner.Y * last.Y)[key.corner.X*last.X]
	}
	// What is clear already needs no key. The colour stored under it is often
	// black, and keying that would eat a sprite's outline.
	if key.colour == (color.NRGBA{}) || key.by == byCorner && key.colour.A == 0 {
		return source.Picture, nil, nil
	}
	return source.Picture, &scene.Key{Color: key.colour}, nil
}

func (d derived) withoutIndex(s *settings, want indexedPicture) (*scene.Picture, error) {
	paletted := want.source.Paletted
	switch {
	case paletted == nil:
		return nil, s.key.errorf("%s has no palette; key it by a colour or a corner", s.image.value)
	case want.index >= len(paletted.Palette):
		return nil, s.key.errorf("%s has no palette entry %d; choose from 0 to %d", s.image.value, want.index, len(paletted.Palette)-1)
	case slices.ContainsFunc(s.tolerance.value, func(k timeline.Keyframe[int]) bool { return k.Value != 0 }):
		return nil, s.tolerance.errorf("this key does nothing with a palette index; remove it, or key by a colour")
	}
	if d.indexed[want] == nil {
		img, pixels := raster.New(want.source.Picture.Size())
		for y := range pixels.Size.Y {
			row := pixels.Row(y)
			copy(row, want.source.Picture.Row(y))
			for x, index := range paletted.Pix[y*paletted.Stride:][:len(row)] {
				if int(index) == want.index {
					row[x].A = 0
				}
			}
		}
		d.indexed[want] = scene.Adopt(img)
	}
	return d.indexed[want], nil
}

// indexAsColour restates a key by index for an animated GIF, whose frames are
// laid over one another and may each have a palette. The index must be valid.
func indexAsColour(s *settings, source *imagefile.Image) (*settings, error) {
	if s.key.value.by != byIndex {
		return s, nil
	}
	palette, index := source.Paletted.Palette, s.key.value.index
	if slices.ContainsFunc(source.Paletted.Pix, func(other uint8) bool {
		return int(other) != index && int(other) < len(palette) && palette[other] == palette[index]
	}) {
		return nil, s.key.errorf("another entry of %s has the same colour, and its frames do not keep them apart; save them as numbered files", s.image.value)
	}
	restated := *s
	restated.key.value.by = byColour
	restated.key.value.colour, _ = color.NRGBAModel.Convert(palette[index]).(color.NRGBA)
	return &restated, nil
}
