package scenedoc

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

// A colourKey is the value of `key`.
type colourKey = clip.Key

func colourKeyType() valueType[colourKey] {
	expects := colourType().expects + ", screen, a corner such as top-left, or a palette entry such as {index: 0}"
	corners := oneWord("top-left", "top-right", "bottom-left", "bottom-right", "screen")
	entry := mappingOf(shape{"index": wholeType(255).shape}).with("required", []string{"index"})
	return valueType[colourKey]{expects, anyOf(corners, colourType().shape, entry), func(n *yaml.Node) (colourKey, bool) {
		if n.Kind == yaml.MappingNode && len(n.Content) == 2 && keyName(n.Content[0].Value) == "index" {
			index, ok := parseWhole(resolve(n.Content[1]).Value, 255)
			return colourKey{By: clip.ByIndex, Index: index}, ok
		}
		if plainWord(n.Value) == "screen" {
			return colourKey{By: clip.ByScreen}, true
		}
		if halves, ok := namedSpot(n.Value); ok {
			return colourKey{By: clip.ByCorner, Corner: halves.Div(2)}, halves.X != 1 && halves.Y != 1
		}
		c, ok := parseColour(n)
		return colourKey{Colour: c}, ok
	}}
}

func (s *settings) keysIndex() bool { return s.key.value.By == clip.ByIndex }

func (s *settings) checkNoTolerance(with string) error {
	if slices.ContainsFunc(s.tolerance.value, func(k timeline.Keyframe[int]) bool { return k.Value != 0 }) {
		return s.tolerance.errorf("this key does nothing with %s", with)
	}
	return nil
}
