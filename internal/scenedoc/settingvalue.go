package scenedoc

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// setting is false for a key that no control can show, such as a map.
func (s layerView) setting(k key) (Setting, bool) {
	e, held := k.value.held()
	out := Setting{Key: k.name, Label: labelOf(k.name), Help: k.help, Given: e != nil, Whole: isWhole(held)}
	if e != nil {
		out.Written = e.value.Value
	} else {
		out.Blank = map[string]string{"until": "never", "padding": "auto"}[k.name]
	}
	if out.asWritten(e, held) {
		return out, true
	}
	if out.Choices = s.choices(k); out.Choices != nil {
		if out.Type, out.Value = Choice, out.Choices[0]; e != nil {
			out.Value = out.Choices[max(slices.IndexFunc(out.Choices, func(c string) bool { return sameWord(c, e.value.Value) }), 0)]
		}
		return out, len(out.Choices) > 1
	}
	if out.Value, out.Keyframed = s.valueOf(held); e == nil {
		out.Value = cmp.Or(s.usual(k.name), out.Value)
	}
	switch out.Value.(type) {
	case float64, timeline.Vec:
		out.Min, out.Max = s.span(k)
	case colourKey:
		out.Type, out.Value = Colour, nil
		if key := s.layer.Present().Key; key != nil {
			out.Value = key.Color
		}
		return out, true
	}
	suits := out.suitValue()
	return out, suits
}

// asWritten fills in a control for a key that is typed whole, or names a file. It is false for any other.
func (c *Setting) asWritten(e *entry, held any) bool {
	switch held.(type) {
	case string, *yaml.Node:
		c.Type = File
	case image.Rectangle, period:
		c.Type = Words
	default:
		return false
	}
	if isWords(c.Key) {
		c.Type = Words
	}
	if c.Value = ""; e != nil {
		n := e.asWritten()
		if c.Value = strings.TrimRight(n.Value, "\n"); n.Kind == yaml.SequenceNode {
			c.Value = strings.Join(items(n, ""), ", ")
		}
	}
	return true
}

func labelOf(key string) string {
	switch key {
	case "fps":
		return "Frame rate"
	case "radius":
		return "Corners"
	case "image", "audio", "subtitles":
		return "File"
	}
	label := strings.NewReplacer("_", " ", "color", "colour").Replace(key)
	return strings.ToUpper(label[:1]) + label[1:]
}

// suitValue sets the type of control, and widens its range to hold its value. It
// is false for a value that no control can show.
func (c *Setting) suitValue() bool {
	switch v := c.Value.(type) {
	case float64:
		c.Min, c.Max = min(c.Min, v), max(c.Max, v)
	case timeline.Vec:
		c.Type, c.Min, c.Max = Point, min(c.Min, v.X, v.Y), max(c.Max, v.X, v.Y)
	case color.NRGBA:
		c.Type = Colour
	case bool:
		c.Type = Toggle
	default:
		return false
	}
	return true
}

func isWhole(held any) bool {
	switch held.(type) {
	case int, image.Point, *animated[int], *animated[length], *animated[image.Point]:
		return true
	}
	return false
}

func vecOf(p image.Point) timeline.Vec { return timeline.Vec{X: float64(p.X), Y: float64(p.Y)} }

// valueOf turns what a slot holds into a [Setting.Value], where one can show it.
func (s layerView) valueOf(held any) (value any, keyframed bool) {
	switch v := held.(type) {
	case int:
		return float64(v), false
	case image.Point:
		return vecOf(v), false
	case *animated[float64]:
		return float64(numbers(v).At(s.time)), len(v.value) > 1
	case *animated[int]:
		if v == &s.cell {
			return float64(s.layer.Cell.At(s.time)), len(v.value) > 1
		}
		return float64(numbers(v).At(s.time)), len(v.value) > 1
	case *animated[color.NRGBA]:
		return color.NRGBA(colours(v).At(s.time)), len(v.value) > 1
	case *animated[image.Point]:
		return track(v, vecOf).At(s.time), len(v.value) > 1
	case *animated[length]:
		return float64(s.lengths(v, s.canvas).At(s.time)), len(v.value) > 1
	case *animated[position]:
		if v == &s.at {
			return s.layer.Place(s.time), len(v.value) > 1
		}
		within := s.canvas
		if v == &s.anchor {
			within = s.ownSize()
		}
		return track(v, func(p position) timeline.Vec { return p.onCanvas(within) }).At(s.time), len(v.value) > 1
	case *animated[timeline.Vec]:
		now := timeline.Track[timeline.Vec](v.value).At(s.time)
		if slices.ContainsFunc(v.value, func(k timeline.Keyframe[timeline.Vec]) bool { return k.Value.X != k.Value.Y }) {
			return now, len(v.value) > 1
		}
		return now.X, len(v.value) > 1 // one slider keeps the proportions
	}
	return held, false
}

func (s layerView) ownSize() image.Point {
	if s.layer.Picture != nil {
		return s.layer.Sheet.Rect(s.layer.PictureSize(), 0).Size()
	}
	if g := s.layer.Group; g != nil {
		return g.Size
	}
	if s.hasText() {
		size, _ := s.layer.TextSize(s.canvas, s.time) // playing it reports any error
		return cmp.Or(size, s.canvas)
	}
	size := s.layer.Size.At(s.time)
	return cmp.Or(image.Pt(int(size.X), int(size.Y)), s.canvas)
}
