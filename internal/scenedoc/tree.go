package scenedoc

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// Trees are never changed in place. An edit copies the nodes above it, so an
// alias goes on standing for what it did, and an old root is an undo step.

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func collection(kind yaml.Kind, style yaml.Style, content ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: kind, Style: style, Content: content}
}

func copyOf(n *yaml.Node) *yaml.Node {
	c := *n
	c.Content = slices.Clone(n.Content)
	return &c
}

// expanded returns a copy of n that can stand anywhere: it has no aliases,
// anchors or comments.
func expanded(n *yaml.Node) *yaml.Node { return settler{}.unanchored(n) }

// keyIndex returns where a mapping has a key of its own, or -1.
func keyIndex(mapping *yaml.Node, name string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if keyName(resolve(mapping.Content[i]).Value) == name {
			return i
		}
	}
	return -1
}

// ownValue returns a copy of e's value that may take its place in mapping.
func ownValue(mapping *yaml.Node, e *entry) *yaml.Node {
	if slices.Contains(mapping.Content, e.value) {
		return copyOf(e.value)
	}
	return expanded(e.value)
}

// withKey returns a mapping in which a key has this value.
func withKey(mapping *yaml.Node, name string, value *yaml.Node) *yaml.Node {
	if mapping.Kind == yaml.AliasNode {
		return standingFor(mapping, collection(yaml.MappingNode, yaml.FlowStyle, plain("<<"), mapping, plain(name), value))
	}
	c := copyOf(mapping)
	if i := keyIndex(c, name); i >= 0 {
		c.Content[i+1] = replacing(c.Content[i+1], value)
	} else if name == "name" { // it heads the layer
		c.Content = slices.Insert(c.Content, 0, plain(name), value)
	} else if at := len(c.Content) - 2; at >= 0 && keyIndex(c, "layers") == at && isBlock(c.Content[at+1]) { // it would be lost below them
		c.Content = slices.Insert(c.Content, at, plain(name), value)
	} else {
		c.Content = append(c.Content, plain(name), value)
	}
	return c
}

// replacing gives value the comments of the node whose place it takes.
func replacing(old, value *yaml.Node) *yaml.Node {
	c := *value
	c.HeadComment, c.LineComment, c.FootComment = old.HeadComment, old.LineComment, old.FootComment
	return &c
}

// standingFor gives n the place in the text of the layer that it was made from.
func standingFor(old, n *yaml.Node) *yaml.Node {
	n.Line, n.Column = old.Line, old.Column
	return n
}

// withoutKey returns a mapping that lacks a key. If it merges others in, they
// are written out, as nothing else can take a key away from them.
func (d *document) withoutKey(mapping *yaml.Node, name string) *yaml.Node {
	c := copyOf(mapping)
	if mapping.Kind == yaml.AliasNode || keyIndex(mapping, "<<") >= 0 {
		entries, _ := d.entries(mapping) // it has been read without error
		c = standingFor(mapping, collection(yaml.MappingNode, resolve(mapping).Style))
		for _, e := range entries {
			c.Content = append(c.Content, plain(e.name), expanded(e.value))
		}
	}
	if i := keyIndex(c, name); i >= 0 {
		c.Content = slices.Delete(c.Content, i, i+2)
	}
	return c
}

// sameTree compares what two trees say, and not how.
func sameTree(a, b *yaml.Node) bool {
	a, b = resolve(a), resolve(b)
	return a == b || a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, sameTree)
}

// A settler makes an edited tree fit to be written.
type settler struct {
	values  map[*yaml.Node]string // scalars to be given other text
	anchors map[string]*yaml.Node // as they stand so far
}

// settle writes out each alias whose anchor was edited or left behind.
func (s settler) settle(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		if s.anchors[n.Value] == n.Alias {
			c := *n
			c.Alias = s.unanchored(n.Alias)
			return &c
		}
		return standingFor(n, replacing(n, s.unanchored(n.Alias)))
	}
	if n.Anchor != "" {
		s.anchors[n.Anchor] = n
	}
	c := s.revalued(n, copyOf(n))
	for i, child := range n.Content {
		c.Content[i] = s.settle(child)
	}
	return c
}

// unanchored is [expanded] with the new values in place.
func (s settler) unanchored(n *yaml.Node) *yaml.Node {
	n = resolve(n)
	c := s.revalued(n, &yaml.Node{Kind: n.Kind, Style: n.Style, Value: n.Value})
	for _, child := range n.Content {
		c.Content = append(c.Content, s.unanchored(child))
	}
	return c
}

func (s settler) revalued(original, c *yaml.Node) *yaml.Node {
	if text, ok := s.values[original]; ok {
		c.Value, c.Tag = text, "!!str"
	}
	return c
}
