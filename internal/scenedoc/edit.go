package scenedoc

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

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
	c := &change{site: d.sites[layer], draft: d, document: d.stack.documents[d.sites[layer].document]}
	if c.mapping = c.document.root; c.isListed() {
		c.mapping = c.entryOf(c.mapping, "layers").value.Content[c.item]
	}
	return c, nil
}

func (c *change) isListed() bool { return c.item != backdrop && c.document.describesScene() }

// entryOf returns nil if the key is absent.
func (c *change) entryOf(mapping *yaml.Node, name string) *entry {
	entries, _ := c.document.entries(mapping) // it has been read without error
	if i := slices.IndexFunc(entries, func(e *entry) bool { return e.name == name }); i >= 0 {
		return entries[i]
	}
	return nil
}

// finish builds the edited scene. If nothing differs, that is the same draft.
func (c *change) finish() (*Draft, error) {
	edited := *c.document
	if edited.root = c.mapping; c.isListed() {
		layers := ownValue(c.document.root, c.entryOf(c.document.root, "layers"))
		layers.Content[c.item] = c.mapping
		edited.root = withKey(c.document.root, "layers", layers)
	}
	if sameTree(edited.root, c.document.root) {
		return c.draft, nil
	}
	documents := slices.Clone(c.draft.stack.documents)
	documents[c.site.document] = &edited
	return c.draft.Restore(newStack(c.draft.stack.opts, documents))
}

// Set returns a draft in which a layer's key has a value, of one of the types
// that [Setting.Value] has. If the key has keyframes, that is the value of the
// one at this time. Nil or [None] removes the key.
func (d *Draft) Set(layer int, name string, value any, time float64) (*Draft, error) {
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
	if value == nil || value == None && name != "text" {
		c.remove(func(k key) bool { return k.name == name || k.needs == name })
		return c.finish()
	}
	n, err := c.nodeOf(name, value)
	if err != nil {
		return nil, err
	}
	switch name {
	case "at":
		c.pinAnchor()
	case "key": // a screen and a colour each have keys that the other refuses
		toScreen := plainWord(n.Value) == "screen"
		c.remove(func(k key) bool { return k.needs == name && k.adjustsScreen() != toScreen })
	case "fog": // each kind has keys that the other refuses
		kind := expFog
		if plainWord(n.Value) == "linear" {
			kind = linearFog
		}
		c.remove(func(k key) bool { return k.on&fogLayer != 0 && k.on&kind == 0 })
	}
	if e := c.entryOf(c.mapping, name); e != nil && e.value.Kind == yaml.MappingNode && name != "key" {
		n = c.withKeyframe(e, n, time)
	}
	c.mapping = withKey(c.mapping, name, n)
	return c.finish()
}

func (c *change) remove(unwanted func(key) bool) {
	for _, k := range c.settings.keys() {
		if unwanted(k) && c.entryOf(c.mapping, k.name) != nil {
			c.mapping = c.document.withoutKey(c.mapping, k.name)
		}
	}
}

// withKeyframe returns e's keyframes, with value at this time.
func (c *change) withKeyframe(e *entry, value *yaml.Node, time float64) *yaml.Node {
	const near = 0.0005 // times are written to the millisecond
	keys := ownValue(c.mapping, e)
	place := len(keys.Content)
	for i := place - 2; i >= 0; i -= 2 {
		switch t, isTime := parseTime(resolve(keys.Content[i]).Value); {
		case isTime && math.Abs(t-time) <= 2*near:
			if old := keys.Content[i+1]; resolve(old).Kind == yaml.MappingNode {
				value = withKey(old, "value", value)
			}
			keys.Content[i+1] = replacing(keys.Content[i+1], value)
			return keys
		case isTime && t > time:
			place = i
		}
	}
	// Rounded down, so that a held value is in force on the frame that set it.
	keys.Content = slices.Insert(keys.Content, place, numberNode(math.Floor(time*1000)/1000), value)
	return keys
}

func (c *change) nodeOf(name string, value any) (*yaml.Node, error) {
	_, current := c.settings.slotOf(name)
	if isWhole(current) {
		switch v := value.(type) {
		case float64:
			value = math.Round(v)
		case timeline.Vec:
			value = timeline.Vec{X: math.Round(v.X), Y: math.Round(v.Y)}
		}
	}
	switch v := value.(type) {
	case float64:
		return numberNode(v), nil
	case int:
		return numberNode(float64(v)), nil
	case timeline.Vec:
		return pointNode(v), nil
	case color.NRGBA:
		text := fmt.Sprintf("#%02x%02x%02x", v.R, v.G, v.B)
		if v.A != 255 {
			text += fmt.Sprintf("%02x", v.A)
		}
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}, nil
	case bool:
		return plain(strconv.FormatBool(v)), nil
	case string:
		return plain(v), nil
	}
	return nil, fmt.Errorf("%s cannot be set to a %T", name, value)
}

// numberNode drops the digits that only a slider or a sum would give.
func numberNode(v float64) *yaml.Node {
	digits := 4
	if math.Abs(v) >= 1 {
		digits = len(strconv.Itoa(int(math.Abs(v)))) + 3
	}
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64) // it reads what it wrote
	if v == 0 {
		return plain("0") // and not -0
	}
	return plain(strconv.FormatFloat(v, 'f', -1, 64))
}

func pointNode(v timeline.Vec) *yaml.Node {
	return collection(yaml.SequenceNode, yaml.FlowStyle, numberNode(v.X), numberNode(v.Y))
}
