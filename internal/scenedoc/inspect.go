package scenedoc

import (
	"cmp"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glview/timeline"
)

// A LayerInfo describes one of a scene's layers to someone who would adjust it.
type LayerInfo struct {
	Name     string
	Kind     string // image, text, fog, pane or audio
	Settings []Setting
}

// A Setting is a key that does something on its layer.
type Setting struct {
	Key, Label, Help string
	Type             Type
	Value            any      // in force at the time asked for; nil for a colour key that is not one colour
	Min, Max         float64  // a range that suits a slider, and holds Value
	Whole            bool     // it takes no fractions
	Choices          []string // of a Choice
	Given, Keyframed bool
}

// A Type is a kind of control, and says what [Setting.Value] holds.
type Type uint8

// The types.
const (
	Number Type = iota // float64
	Point              // timeline.Vec
	Colour             // color.NRGBA
	Choice             // string
	Toggle             // bool
)

// None is the choice of leaving a key out.
const None = "none"

// Layers describes the scene's layers, bottom to top, as they are at a time.
func (d *Draft) Layers(time float64) []LayerInfo {
	layers := make([]LayerInfo, len(d.sites))
	end := d.scene.Time(d.scene.Frames())
	for i := range layers {
		s := d.layerView(i, time)
		s.sceneEnd = end
		layers[i].Name, layers[i].Kind = s.title()
		for _, k := range s.effectiveKeys() {
			if setting, ok := s.setting(k); ok {
				layers[i].Settings = append(layers[i].Settings, setting)
			}
		}
	}
	return layers
}

// A layerView is one layer at one time.
type layerView struct {
	*settings
	isBackdrop bool
	layer      *timeline.Layer
	scene      *timeline.Scene
	time       float64
	sceneEnd   float64 // only where settings are listed
}

func (d *Draft) layerView(layer int, time float64) layerView {
	at := d.sites[layer]
	return layerView{settings: at.settings, isBackdrop: at.item == backdrop, layer: &d.scene.Layers[layer], scene: d.scene, time: time}
}

func (s layerView) title() (name, kind string) {
	switch {
	case s.layers.given():
		return "group", "group"
	case s.image.given():
		return filepath.Base(s.image.value), "image"
	case s.audio.given():
		return filepath.Base(s.audio.value), "audio"
	case s.subtitles.given():
		return filepath.Base(s.subtitles.value), "text"
	case s.text.given():
		return abbreviate(s.text.value), "text"
	case s.fog.given():
		return plainWord(s.fog.entry.value.Value) + " fog", "fog"
	case s.isBackdrop:
		return "background", "pane"
	}
	return strings.TrimSpace(abbreviate(s.color.entry.value.Value) + " pane"), "pane"
}

// slotOf returns what a layer's key holds.
func (s *settings) slotOf(name string) (*entry, any) {
	for _, k := range s.keys() {
		if k.name == name && k.on&anyLayer != 0 {
			return k.value.held()
		}
	}
	return nil, nil
}

// effectiveKeys returns the rows of the table that do something on the layer.
func (s layerView) effectiveKeys() []key {
	table, given := s.keys(), map[string]bool{}
	for _, k := range table {
		if e, _ := k.value.held(); e != nil {
			given[k.name] = true
		}
	}
	return slices.DeleteFunc(table, func(k key) bool {
		return k.on&s.layerKind() == 0 || k.needs != "" && !given[k.needs] || given[k.notWith] || s.idle(k.name) ||
			k.adjustsScreen() && !s.keysScreen()
	})
}

// setting is false for a key that no control can show, such as a path.
func (s layerView) setting(k key) (Setting, bool) {
	e, held := k.value.held()
	label := strings.NewReplacer("_", " ", "color", "colour").Replace(k.name)
	out := Setting{Key: k.name, Label: strings.ToUpper(label[:1]) + label[1:], Help: k.help, Given: e != nil, Whole: isWhole(held)}
	if out.Choices = s.choices(k); out.Choices != nil {
		if out.Type, out.Value = Choice, out.Choices[0]; e != nil {
			out.Value = out.Choices[max(slices.IndexFunc(out.Choices, func(c string) bool { return sameWord(c, e.value.Value) }), 0)]
		}
		return out, len(out.Choices) > 1
	}
	if out.Value, out.Keyframed = s.valueOf(held); e == nil {
		out.Value = cmp.Or(s.usual(k.name), out.Value)
	}
	switch v := out.Value.(type) {
	case float64:
		out.Min, out.Max = s.span(k)
		out.Min, out.Max = min(out.Min, v), max(out.Max, v)
	case timeline.Vec:
		out.Type = Point
		out.Min, out.Max = s.span(k)
		out.Min, out.Max = min(out.Min, v.X, v.Y), max(out.Max, v.X, v.Y)
	case color.NRGBA:
		out.Type = Colour
	case colourKey:
		if out.Type, out.Value = Colour, nil; s.layer.Key != nil {
			out.Value = s.layer.Key.Color
		}
	case bool:
		out.Type = Toggle
	default:
		return out, false
	}
	return out, true
}

func isWhole(held any) bool {
	switch held.(type) {
	case int, image.Point, *animated[int], *animated[image.Point]:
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
	case *animated[position]:
		within := s.scene.Size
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
	if p := s.layer.Picture; p != nil {
		return s.layer.Sheet.Rect(p.Size(), 0).Size()
	}
	if s.hasText() {
		size, _ := s.layer.TextSize(s.scene.Size, s.time) // playing it reports any error
		return cmp.Or(size, s.scene.Size)
	}
	size := s.layer.Size.At(s.time)
	return cmp.Or(image.Pt(int(size.X), int(size.Y)), s.scene.Size)
}
