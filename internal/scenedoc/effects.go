package scenedoc

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// The keys of effects follow from [scene.EffectParameters]: nothing here names one.

// An effectSetting is one parameter of an effect. Only the part that suits its type is used.
type effectSetting struct {
	effect *entry // the effect's key, if it is written
	on     bool

	number animated[float64]
	point  animated[timeline.Vec]
	colour animated[color.NRGBA]
}

// An effectSlot is the key of one effect, which has a run of the parameters.
type effectSlot struct {
	settings   *settings
	first, end int
}

// effectKeys returns a row for each effect.
func (s *settings) effectKeys() (rows []key) {
	parameters := scene.EffectParameters()
	for first, end := 0, 0; first < len(parameters); first = end {
		p := parameters[first]
		var names []string
		for ; end < len(parameters) && parameters[end].Effect == p.Effect; end++ {
			names = append(names, parameters[end].Name)
		}
		if p.Name != "" {
			p.Help = fmt.Sprintf("a layer's %s: true, or its %s", p.Effect, strings.Join(names, ", "))
		}
		rows = append(rows, key{p.Effect, placedLayer, effectSlot{s, first, end}, "", "and_mask", p.Help})
	}
	return rows
}

// hasParts reports whether the effect is written as a mapping of its parameters.
func (s effectSlot) hasParts() bool { return scene.EffectParameters()[s.first].Name != "" }

// parts returns a row for each of the effect's parameters.
func (s effectSlot) parts() (rows []key) {
	for i := s.first; i < s.end; i++ {
		p := scene.EffectParameters()[i]
		rows = append(rows, key{p.Name, placedLayer, s.settings.effectAt(i).slot(p), "", "", p.Help})
	}
	return rows
}

// effectAt returns a blank if the layer has no effects.
func (s *settings) effectAt(parameter int) *effectSetting {
	if s.effects == nil {
		return &effectSetting{}
	}
	return &s.effects[parameter]
}

func (e *effectSetting) slot(p scene.EffectParameter) slot {
	switch p.Field(&scene.Effects{}).(type) {
	case *scene.Factor:
		return e.number.as(factorType(p.Min, p.Max))
	case *scene.Coord:
		return e.number.as(pixelsType(p.Min, p.Max))
	case *scene.Point:
		return e.point.as(offsetType(p.Min, p.Max))
	}
	return e.colour.as(colourType())
}

func (s effectSlot) schema() shape {
	if !s.hasParts() {
		return s.parts()[0].value.schema()
	}
	return anyOf(shape{"type": "boolean"}, mappingShape(s.parts(), placedLayer))
}

func (s effectSlot) held() (*entry, any) {
	if first := s.settings.effectAt(s.first); s.hasParts() {
		return first.effect, first.on
	}
	return s.parts()[0].value.held()
}

func (s effectSlot) fill(e *entry) (err error) {
	if s.settings.effects == nil {
		s.settings.effects = make([]effectSetting, len(scene.EffectParameters()))
	}
	on := true
	switch {
	case !s.hasParts():
		err = s.parts()[0].value.fill(e)
	case e.value.Kind == yaml.MappingNode:
		err = e.fillParts(s.parts())
	default:
		switched := boolType()
		switched.expects = fmt.Sprintf("true, or {%s: …}", strings.Join(namesOf(s.parts()), ": …, "))
		on, err = switched.read(e)
	}
	for i := s.first; i < s.end; i++ {
		s.settings.effects[i].effect, s.settings.effects[i].on = e, on
	}
	return err
}

// fillParts reads a mapping that has keys of its own.
func (e *entry) fillParts(parts []key) error {
	items, err := e.document.entries(e.value)
	if err != nil {
		return err
	}
	names := namesOf(parts)
	for _, item := range items {
		i := slices.Index(names, item.name)
		if _, isTime := parseTime(item.name); isTime {
			return e.within(item).errorf("keyframes go on its parts, as in {%s: {0: …, 1: …}}", names[0])
		} else if i < 0 {
			return e.within(item).errorf("it has no %q; %s", abbreviate(item.name), suggest(item.name, "keys", names))
		}
		part := e.within(item)
		part.name += " " + item.name
		if err := parts[i].value.fill(part); err != nil {
			return err
		}
	}
	return nil
}

func namesOf(rows []key) (names []string) {
	for _, k := range rows {
		names = append(names, k.name)
	}
	return names
}

// firstEffect returns the key of an effect that is on, if any is.
func (s *settings) firstEffect() *entry {
	if i := slices.IndexFunc(s.effects, func(e effectSetting) bool { return e.on }); i >= 0 {
		return s.effects[i].effect
	}
	return nil
}

// effectTracks gives the parameters that an effect leaves out their usual values.
func (s *settings) effectTracks() (tracks []timeline.Effect) {
	for i := range s.effects {
		e := &s.effects[i]
		if !e.on {
			continue
		}
		t := timeline.Effect{Parameter: i, Number: numbers(&e.number), Point: e.point.value, Color: colours(&e.colour)}
		if len(t.Number)+len(t.Point)+len(t.Color) == 0 {
			switch v := usualEffect(i).(type) {
			case float64:
				t.Number = timeline.Fixed(timeline.Number(v))
			case timeline.Vec:
				t.Point = timeline.Fixed(v)
			case color.NRGBA:
				t.Color = timeline.Fixed(timeline.Color(v))
			}
		}
		tracks = append(tracks, t)
	}
	return tracks
}

// usualEffect returns the value of a parameter that is left out, as a [Setting.Value].
func usualEffect(parameter int) any {
	switch v := scene.EffectParameters()[parameter].Field(new(scene.UsualEffects())).(type) {
	case *scene.Factor:
		return v.Ratio()
	case *scene.Coord:
		return v.Pixels()
	case *scene.Point:
		return timeline.Vec{X: v.X.Pixels(), Y: v.Y.Pixels()}
	case *color.NRGBA:
		return *v
	}
	return nil
}
