package scenedoc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// A Keyframe is when a key has a stated value, and how it gets there.
type Keyframe struct {
	Time  float64
	Curve timeline.Curve
}

// keyframer is an [animated] setting of any type.
type keyframer interface{ keyframes() []Keyframe }

// keyframes returns none for a plain value.
func (a *animated[T]) keyframes() (keys []Keyframe) {
	if a.given() && a.entry.value.Kind == yaml.MappingNode {
		for _, k := range a.value {
			keys = append(keys, Keyframe{k.Time, k.Curve})
		}
	}
	return keys
}

// animatedKeys returns the layer's keys that take keyframes, by their [Setting.Key].
func (s *settings) animatedKeys() map[string]keyframer {
	found := map[string]keyframer{}
	add := func(name string, value slot) {
		_, held := value.held()
		if a, ok := held.(keyframer); ok {
			found[name] = a
		}
	}
	for _, k := range s.keys() {
		if effect, ok := k.value.(effectSlot); ok && effect.hasParts() {
			for _, part := range effect.parts() {
				add(k.name+partSeparator+part.name, part.value)
			}
		} else if k.on&s.layerKind() != 0 && (k.name != "size" || s.layerKind() != groupLayer) {
			add(k.name, k.value)
		}
	}
	return found
}

// LabelOf names a [Setting.Key] in full, with its effect if it is part of one.
func LabelOf(key string) string { return labelOf(strings.ReplaceAll(key, partSeparator, " ")) }

// origin returns the time of the scene from which a layer's own times count.
func (d *Draft) origin(at site) (time float64) {
	for ; at.parent >= 0; at = d.sites[at.parent] {
		time += d.sites[at.parent].layer.From
	}
	return time
}

// Keyframes has an entry for each [Setting.Key] of a layer that takes keyframes,
// with those that it has. Here and in the edits, times are the scene's.
func (d *Draft) Keyframes(layer int) map[string][]Keyframe {
	if layer < 0 || layer >= len(d.sites) {
		return nil
	}
	at, tracks := d.sites[layer], map[string][]Keyframe{}
	for name, a := range at.settings.animatedKeys() {
		tracks[name] = a.keyframes()
		for i := range tracks[name] {
			tracks[name][i].Time += d.origin(at)
		}
	}
	return tracks
}

// AddKeyframe returns a draft in which a key has a keyframe at this time, of the
// value that it has there.
func (d *Draft) AddKeyframe(layer int, key string, time float64) (*Draft, error) {
	c, err := d.change(layer)
	if err != nil {
		return nil, err
	}
	settings := d.Layers(time)[layer].Settings()
	shown := slices.IndexFunc(settings, func(s Setting) bool { return s.Key == key })
	if shown < 0 || c.settings.animatedKeys()[key] == nil {
		return nil, fmt.Errorf("%s takes no keyframes on this layer", key)
	}
	own, list, written := d.timeAt(c.site, time), c.keyList(key), c.written(key)
	switch keys := list.sorted(); {
	case list.index(own) >= 0:
		return d, nil
	case written == nil:
		if d, err = d.Set(layer, key, settings[shown].Value, time); err != nil {
			return nil, err
		}
		c, _ = d.change(layer) // it has just been changed
		written = c.written(key)
	case len(keys) == 0 && key == "at": // or its first point would take the anchor with it
		c.pinAnchor()
	case len(keys) == 0:
	case own < keys[0].Time: // as it is written, so that `center` and 50% stay what they are
		written = keys[0].bare()
	case own > keys[len(keys)-1].Time:
		written = keys[len(keys)-1].bare()
	case key == "at":
		return d.Set(layer, key, settings[shown].Value, time)
	default:
		if written, err = c.nodeOf(key, settings[shown].Value); err != nil {
			return nil, err
		}
	}
	list.put(own, expanded(written))
	c.rewrite(key, list.node())
	return c.finish()
}

// editKeyframe applies an edit to the list that has a keyframe at this time.
func (d *Draft) editKeyframe(layer int, key string, time float64, edit func(l *keyList, i int) (*yaml.Node, error)) (*Draft, error) {
	c, err := d.change(layer)
	if err != nil {
		return nil, err
	}
	list := &keyList{}
	if c.settings.animatedKeys()[key] != nil {
		list = c.keyList(key)
	}
	i := list.index(time - d.origin(c.site))
	if i < 0 {
		return nil, fmt.Errorf("%s has no keyframe at %g seconds", key, time)
	}
	edited, err := edit(list, i)
	if err != nil {
		return nil, err
	}
	c.rewrite(key, edited)
	return c.finish()
}

// RemoveKeyframe returns a draft without a keyframe. The last to go leaves its value.
func (d *Draft) RemoveKeyframe(layer int, key string, time float64) (*Draft, error) {
	return d.editKeyframe(layer, key, time, func(l *keyList, i int) (*yaml.Node, error) {
		if len(l.items) == 1 {
			return expanded(l.items[0].bare()), nil
		}
		l.items = slices.Delete(l.items, i, i+1)
		return l.node(), nil
	})
}

// MoveKeyframe returns a draft in which a keyframe is at another time.
func (d *Draft) MoveKeyframe(layer int, key string, time, to float64) (*Draft, error) {
	return d.editKeyframe(layer, key, time, func(l *keyList, i int) (*yaml.Node, error) {
		own := d.timeAt(d.sites[layer], to)
		switch there := l.index(own); {
		case there < 0:
			l.items[i].retime(own)
		case there != i:
			return nil, errors.New("there is a keyframe there already")
		}
		return l.node(), nil
	})
}

// SetCurve returns a draft with another way to a keyframe from the one before.
func (d *Draft) SetCurve(layer int, key string, time float64, curve timeline.Curve) (*Draft, error) {
	return d.editKeyframe(layer, key, time, func(l *keyList, i int) (*yaml.Node, error) {
		l.items[i].Curve = curve
		l.shareCurve()
		return l.node(), nil
	})
}
