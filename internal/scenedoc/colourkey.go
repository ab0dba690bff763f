package scenedoc

import (
	"image"
	"image/color"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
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
	byScreen
)

func colourKeyType() valueType[colourKey] {
	expects := colourType().expects + ", screen, a corner such as top-left, or a palette entry such as {index: 0}"
	corners := oneWord("top-left", "top-right", "bottom-left", "bottom-right", "screen")
	entry := mappingOf(shape{"index": wholeType(255).shape}).with("required", []string{"index"})
	return valueType[colourKey]{expects, anyOf(corners, colourType().shape, entry), func(n *yaml.Node) (colourKey, bool) {
		if n.Kind == yaml.MappingNode && len(n.Content) == 2 && keyName(n.Content[0].Value) == "index" {
			index, ok := parseWhole(resolve(n.Content[1]).Value, 255)
			return colourKey{by: byIndex, index: index}, ok
		}
		if plainWord(n.Value) == "screen" {
			return colourKey{by: byScreen}, true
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
		return nil, s.noSuchEntry(len(paletted.Palette))
	}
	if err := s.checkIndexTolerance(); err != nil {
		return nil, err
	}
	if d.indexed[want] == nil {
		if err := s.checkRoomToKey(want.source.Picture.Bytes()); err != nil {
			return nil, err
		}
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

// checkRoomToKey is for a key by index, which makes a copy of the picture.
func (s *settings) checkRoomToKey(bytes int) error {
	if err := memory.Check(bytes); err != nil {
		return s.key.errorf("keying %s by index %w; key it by a colour", s.image.value, err)
	}
	return nil
}

func (s *settings) noSuchEntry(entries int) error {
	return s.key.errorf("%s has no palette entry %d; choose from 0 to %d", s.image.value, s.key.value.index, entries-1)
}

func (s *settings) checkIndexTolerance() error {
	return s.checkNoTolerance("a palette index; remove it, or key by a colour")
}

func (s *settings) checkNoTolerance(with string) error {
	if slices.ContainsFunc(s.tolerance.value, func(k timeline.Keyframe[int]) bool { return k.Value != 0 }) {
		return s.tolerance.errorf("this key does nothing with %s", with)
	}
	return nil
}
