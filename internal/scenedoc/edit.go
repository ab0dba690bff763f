package scenedoc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// A change is one layer's mapping on its way to being edited.
type change struct {
	site
	draft    *Draft
	document *document
	mapping  *yaml.Node
}

func (d *Draft) change(layer int) (*change, error) {
	if layer < 0 || layer >= len(d.sites) {
		return nil, fmt.Errorf("there is no layer %d", layer+1)
	}
	at := d.sites[layer]
	return &change{at, d, d.stack.documents[at.document], d.mappingAt(at)}, nil
}

// entryOf returns nil if the key is absent.
func (d *document) entryOf(mapping *yaml.Node, name string) *entry {
	entries, _ := d.entries(mapping) // it has been read without error
	if i := slices.IndexFunc(entries, func(e *entry) bool { return e.name == name }); i >= 0 {
		return entries[i]
	}
	return nil
}

// entry returns one of the layer's keys as it now stands, or nil.
func (c *change) entry(name string) *entry { return c.document.entryOf(c.mapping, name) }

// finish builds the edited scene. If nothing differs, that is the same draft.
func (c *change) finish() (*Draft, error) {
	edited := *c.document
	edited.root = c.draft.rootWith(c.site, c.mapping)
	if sameTree(edited.root, c.document.root) {
		return c.draft, nil
	}
	documents := slices.Clone(c.draft.stack.documents)
	documents[c.site.document] = &edited
	stack := newStack(c.draft.stack.opts, documents)
	if next := *c.draft; next.unbuilt {
		next.stack = stack
		return &next, nil
	}
	return c.draft.Restore(stack)
}

// Together makes several edits and builds the scene once, where each would build
// it again. Each sees the scene as d has it, so no two may be of one layer.
func (d *Draft) Together(edits func(*Draft) (*Draft, error)) (*Draft, error) {
	start := *d
	start.unbuilt = true
	edited, err := edits(&start)
	if err != nil || edited == &start {
		return d, err
	}
	return d.Restore(edited.stack)
}

// Set returns a draft in which a layer's key has a value, of one of the types
// that [Setting.Value] has. If the key has keyframes, that is the value of the
// one at this time. Nil, "" or [None] removes the key.
func (d *Draft) Set(layer int, name string, value any, time float64) (*Draft, error) {
	if layer == WholeScene {
		return d.setSceneKey(name, value, time)
	}
	c, err := d.change(layer)
	if err != nil {
		return nil, err
	}
	if c.item == backdrop {
		if name != "color" {
			return nil, errors.New("a background has only a colour")
		}
		name = "background"
	}
	time = d.timeAt(c.site, time)
	if effect, part, isPart := strings.Cut(name, partSeparator); isPart {
		return c.setPart(effect, part, value, time)
	}
	if value == nil || value == "" || value == None && !isWords(name) {
		c.remove(func(k key) bool { return k.name == name || k.needs == name || companions()[name] == k.name })
		return c.finish()
	}
	n, err := c.nodeOf(name, value)
	if err != nil {
		return nil, err
	}
	switch name {
	case "at":
		c.pinAnchor()
		c.pinCanvas()
		if p, _ := positionType().parse(n); c.settings.inset.given() && (p.inward() == timeline.Vec{} || len(c.settings.at.value) > 1) { // only an edge takes one
			err = c.shift(name, timeline.Vec{})
		}
	case "anchor":
		err = c.holdStill(n, time)
	case "rotate", "scale":
		c.pinCanvas()
	case "key": // a screen and a colour each have keys that the other refuses
		toScreen := plainWord(n.Value) == "screen"
		c.remove(func(k key) bool { return k.needs == name && k.adjustsScreen() != toScreen })
	case "sound":
		c.remove(func(k key) bool { return value == false && k.name == "volume" })
	case "fog": // each kind has keys that the other refuses
		kind := expFog
		if plainWord(n.Value) == "linear" {
			kind = linearFog
		}
		c.remove(func(k key) bool { return k.on&fogLayer != 0 && k.on&kind == 0 })
	}
	if err != nil {
		return nil, err
	}
	if _, isSwitch := value.(bool); isSwitch || name == "key" || name == "mask" { // their mappings are not keyframes
		c.mapping = withKey(c.mapping, name, n)
	} else {
		c.mapping = c.withValue(c.mapping, name, n, time)
	}
	return c.finish()
}

// companions gives, for a key, another that does nothing once it has gone.
func companions() map[string]string {
	return map[string]string{"at": "inset", "outline": "outline_color"}
}

// setPart sets or removes one parameter of an effect.
func (c *change) setPart(effect, part string, value any, time float64) (*Draft, error) {
	parts := collection(yaml.MappingNode, yaml.FlowStyle)
	if e := c.entry(effect); e != nil && e.value.Kind == yaml.MappingNode {
		parts = ownValue(c.mapping, e)
	}
	if value == nil {
		parts = c.document.withoutKey(parts, part)
	} else if n, err := c.nodeOf(effect+partSeparator+part, value); err == nil {
		parts = c.withValue(parts, part, n, time)
	} else {
		return nil, err
	}
	c.mapping = withKey(c.mapping, effect, parts)
	return c.finish()
}

// withValue returns a mapping in which a key has this value, at this time if it has keyframes.
func (c *change) withValue(mapping *yaml.Node, name string, value *yaml.Node, time float64) *yaml.Node {
	if e := c.document.entryOf(mapping, name); e != nil && e.value.Kind == yaml.MappingNode {
		value = withKeyframe(ownValue(mapping, e), value, time)
	}
	return withKey(mapping, name, value)
}

func (c *change) remove(unwanted func(key) bool) {
	for _, k := range c.settings.keys() {
		if unwanted(k) && c.entry(k.name) != nil {
			c.mapping = c.document.withoutKey(c.mapping, k.name)
		}
	}
}

// withKeyframe gives a copy of some keyframes a value at this time.
func withKeyframe(keys, value *yaml.Node, time float64) *yaml.Node {
	place := len(keys.Content)
	for i := place - 2; i >= 0; i -= 2 {
		switch t, isTime := parseTime(resolve(keys.Content[i]).Value); {
		case isTime && sameTime(t, time):
			if old := keys.Content[i+1]; resolve(old).Kind == yaml.MappingNode {
				value = withKey(old, "value", value)
			}
			keys.Content[i+1] = replacing(keys.Content[i+1], value)
			return keys
		case isTime && t > time:
			place = i
		}
	}
	keys.Content = slices.Insert(keys.Content, place, timeNode(time), value)
	return keys
}
