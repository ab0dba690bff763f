package scenedoc

import (
	"maps"
	"math"
	"slices"

	"golang.org/x/image/colornames"
)

// A shape is a piece of JSON Schema. It admits a value's usual spellings, which
// an editor then offers; the parser forgives more, such as capitals.
type shape map[string]any

func (s shape) with(keyword string, value any) shape {
	s[keyword] = value
	return s
}

func defined(name string) shape     { return shape{"$ref": "#/definitions/" + name} }
func anyOf(choices ...shape) shape  { return shape{"anyOf": choices} }
func oneWord(words ...string) shape { return shape{"enum": words} }
func having(key string) shape       { return shape{"required": []string{key}} }
func matching(pattern string) shape { return shape{"type": "string", "pattern": pattern} }
func withUnit(pattern string) shape { return matching(`^-?[0-9.]+ *(` + pattern + `)$`) }

const timePattern = `^([0-9.]+ *(s|ms)?|([0-9]+:){1,2}[0-5][0-9](\.[0-9]+)?)$`

func between(least, most float64) shape {
	s := shape{"type": "number", "minimum": least}
	if !math.IsInf(most, 1) {
		s["maximum"] = most
	}
	return s
}

func wholeBetween(least, most int) shape {
	return between(float64(least), float64(most)).with("type", "integer")
}

func listOf(item shape, fewest, most int) shape {
	return shape{"type": "array", "items": item, "minItems": fewest, "maxItems": most}
}

func mappingOf(properties shape) shape {
	return shape{"type": "object", "properties": properties, "additionalProperties": false}
}

func keyframesOf(value shape) shape {
	curves := func() shape {
		on := shape{"type": "boolean"}
		return shape{"curve": defined("curve"), "linear": on, "hold": on, "ease": on}
	}
	keyframe := mappingOf(curves().with("value", value)).with("required", []string{"value"})
	return mappingOf(curves()).with("patternProperties", shape{timePattern: anyOf(value, keyframe)}).with("minProperties", 1)
}

// sharedShapes are those that are too long to repeat wherever they are used.
func sharedShapes() shape {
	names := append(slices.Sorted(maps.Keys(colornames.Map)), "rebeccapurple", "transparent", "clear")
	factor := anyOf(between(-maxScale, maxScale), withUnit("%"))
	return shape{
		"colour": anyOf(
			oneWord(names...),
			matching(`^((#|0x)?[0-9a-fA-F]{3,8}|rgba?\(.*\))$`),
			wholeBetween(0, 0xffffff), // as YAML takes 001122 and 0xff00ff
			listOf(wholeBetween(0, 255), 3, 4),
		),
		"position": anyOf(
			listOf(anyOf(between(-maxCoordinate, maxCoordinate), withUnit("%|px")), 2, 2),
			oneWord("top-left", "top", "top-right", "left", "center", "centre", "right", "bottom-left", "bottom", "bottom-right"),
		),
		"scale": anyOf(factor, listOf(factor, 2, 2)),
		"curve": curveType().shape,
	}
}
