package scenedoc

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/scene"
)

// Values are read from a node's text and never from the type that YAML gave
// it, which would make 010 eight and the colour 1e5000 a float.

func pathType() valueType[string] {
	return valueType[string]{"the name of a file", shape{"type": "string", "minLength": 1}, func(n *yaml.Node) (string, bool) { return n.Value, n.Value != "" }}
}

func textType() valueType[string] {
	return valueType[string]{"some words, in quotes if they hold a colon, a # or brackets", shape{"type": []string{"string", "number", "boolean"}}, func(n *yaml.Node) (string, bool) {
		return strings.TrimRight(n.Value, "\n"), strings.TrimSpace(n.Value) != ""
	}}
}

func rateType() valueType[float64] {
	const least, most = 0.001, 1000
	form := anyOf(between(least, most), withUnit(`/ *[0-9.]+`))
	return valueType[float64]{fmt.Sprintf("a number from %g to %d, or a ratio such as 30000/1001", least, most), form, func(n *yaml.Node) (float64, bool) {
		count, seconds, isRatio := strings.Cut(n.Value, "/")
		if !isRatio {
			seconds = "1"
		}
		a, okA := parseNumber(count, 0, math.Inf(1))
		b, okB := parseNumber(seconds, 0, math.Inf(1))
		return a / b, okA && okB && a/b >= least && a/b <= most
	}}
}

func listType() valueType[[]*yaml.Node] {
	return valueType[[]*yaml.Node]{"a list, with `-` before each layer", shape{"type": "array", "items": defined("layer")}, func(n *yaml.Node) ([]*yaml.Node, bool) {
		return n.Content, n.Kind == yaml.SequenceNode
	}}
}

// numberType is for a number from 0 up.
func numberType(most float64) valueType[float64] {
	expects := fmt.Sprintf("a number from 0 to %g", most)
	if math.IsInf(most, 1) {
		expects = "a number, 0 or more"
	}
	form := between(0, most)
	if most == 1 {
		form = anyOf(form, withUnit("%"))
	}
	return valueType[float64]{expects, form, func(n *yaml.Node) (float64, bool) { return parseShare(n.Value, 0, most) }}
}

// factorType is for a number that multiplies something.
func factorType(least, most float64) valueType[float64] {
	expects := fmt.Sprintf("a factor from %g to %g, or a percentage such as 50%%", least, most)
	return valueType[float64]{expects, anyOf(between(least, most), withUnit("%")), func(n *yaml.Node) (float64, bool) {
		if percent, ok := strings.CutSuffix(n.Value, "%"); ok {
			v, ok := parseNumber(percent, 100*least, 100*most)
			return v / 100, ok
		}
		return parseNumber(n.Value, least, most)
	}}
}

func pixelsType(least, most float64) valueType[float64] {
	return valueType[float64]{fmt.Sprintf("pixels from %g to %g", least, most), anyOf(between(least, most), withUnit("px")), func(n *yaml.Node) (float64, bool) {
		return parseNumber(strings.TrimSuffix(n.Value, "px"), least, most)
	}}
}

// parseNumber reads a finite number within limits.
func parseNumber(text string, least, most float64) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return v, err == nil && v >= least && v <= most && !math.IsInf(v, 0)
}

// parseShare is parseNumber that, for a range up to 1, also takes a percentage.
func parseShare(text string, least, most float64) (float64, bool) {
	if percent, ok := strings.CutSuffix(text, "%"); ok && most == 1 {
		v, ok := parseNumber(percent, 0, 100)
		return v / 100, ok
	}
	return parseNumber(text, least, most)
}

func wholeType(most int) valueType[int] {
	return valueType[int]{fmt.Sprintf("a whole number from 0 to %d", most), wholeBetween(0, most), func(n *yaml.Node) (int, bool) {
		return parseWhole(n.Value, most)
	}}
}

func parseWhole(text string, most int) (int, bool) {
	v, ok := parseNumber(text, 0, float64(most))
	return int(v), ok && v == math.Floor(v)
}

// items returns the parts of a list, which is a YAML sequence or text such as
// "3, 4". Anything else has none.
func items(n *yaml.Node, separators string) []string {
	if n.Kind != yaml.SequenceNode {
		return split(n.Value, separators)
	}
	texts := make([]string, len(n.Content))
	for i, item := range n.Content {
		texts[i] = resolve(item).Value
	}
	return texts
}

func split(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// parseLengths reads exactly count numbers of whole pixels.
func parseLengths(texts []string, count int) (lengths [4]int, ok bool) {
	if len(texts) != count {
		return lengths, false
	}
	for i, text := range texts {
		if lengths[i], ok = parseWhole(text, scene.MaxSide); !ok {
			break
		}
	}
	return lengths, ok
}

func sizeType(least int) valueType[image.Point] {
	expects := fmt.Sprintf("[width, height], from %d to %d pixels a side and up to %d megapixels", least, scene.MaxSide, scene.MaxPixels/1_000_000)
	form := anyOf(listOf(wholeBetween(least, scene.MaxSide), 2, 2), withUnit("[ ,xX×]+[0-9]+"))
	return valueType[image.Point]{expects, form, func(n *yaml.Node) (image.Point, bool) {
		v, ok := parseLengths(items(n, ", xX×"), 2)
		size := image.Pt(v[0], v[1])
		return size, ok && min(size.X, size.Y) >= least && size.X*size.Y <= scene.MaxPixels
	}}
}

func rectangleType() valueType[image.Rectangle] {
	return valueType[image.Rectangle]{"[x, y, width, height] in whole pixels", listOf(wholeBetween(0, scene.MaxSide), 4, 4), func(n *yaml.Node) (image.Rectangle, bool) {
		v, ok := parseLengths(items(n, ", "), 4)
		r := image.Rect(v[0], v[1], v[0]+v[2], v[1]+v[3])
		return r, ok && !r.Empty()
	}}
}

// A word is one choice of a fixed few.
type word[T any] struct {
	name    string
	meaning T
}

func wordType[T any](words []word[T]) valueType[T] {
	names := make([]string, len(words))
	for i, w := range words {
		names[i] = w.name
	}
	return valueType[T]{"one of " + strings.Join(names, ", "), oneWord(names...), func(n *yaml.Node) (meaning T, ok bool) {
		if i := slices.IndexFunc(names, func(name string) bool { return sameWord(name, n.Value) }); i >= 0 {
			return words[i].meaning, true
		}
		return meaning, false
	}}
}

func sameWord(name, written string) bool {
	return name == written || plainWord(name) == plainWord(keyName(written))
}

// plainWord drops letter case, and the spaces or dashes between a word's parts.
func plainWord(text string) string { return strings.Join(split(strings.ToLower(text), " -_"), "") }

func boolType() valueType[bool] {
	t := wordType([]word[bool]{{"true", true}, {"false", false}, {"yes", true}, {"no", false}, {"on", true}, {"off", false}})
	t.expects, t.shape = "true or false", anyOf(shape{"type": "boolean"}, t.shape)
	return t
}
