package scenedoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// A filler puts the values of variables into a copy of a tree. It works on
// scalars that have been parsed, so no value can add a key or a layer.
type filler struct {
	document  *document
	variables map[string]variable
	opts      Options
	filled    map[*yaml.Node]*yaml.Node // so that an anchor is filled once for all its aliases
	written   map[*yaml.Node]*yaml.Node // the reverse of filled
	bytes     int                       // of the values put in
	err       error
}

func (s *Stack) filler(d *document) *filler {
	f := &filler{document: d, opts: s.opts, filled: map[*yaml.Node]*yaml.Node{}, written: map[*yaml.Node]*yaml.Node{}}
	f.variables, f.err = s.scope(d)
	return f
}

// filled returns a document as it is to be read: with its variables replaced,
// and without `vars`. The stack keeps d as it was written, to edit and to save.
func (s *Stack) filled(d *document) (*document, error) {
	f := s.filler(d)
	if f.err != nil || f.variables == nil {
		return d, f.err
	}
	root := copyOf(d.root)
	if at := keyIndex(root, "vars"); at >= 0 {
		root.Content = slices.Delete(root.Content, at, at+2)
	}
	result := *d
	result.root, result.unfilled = f.node(root), f.written
	budget := maxValues
	return &result, cmp.Or(f.err, result.checkBounds(result.root, 0, &budget))
}

// node returns n itself if it uses no variable.
func (f *filler) node(n *yaml.Node) *yaml.Node {
	target := resolve(n)
	if f.filled[target] == nil {
		f.filled[target] = f.fill(target)
		f.written[f.filled[target]] = target
	}
	if f.filled[target] == target {
		return n
	}
	return f.filled[target]
}

func (f *filler) fill(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.ScalarNode {
		return f.scalar(n)
	}
	result := copyOf(n)
	for i, child := range n.Content {
		switch {
		case n.Kind != yaml.MappingNode:
		case i%2 == 0:
			continue // a key
		case f.emptiesLayer(n.Content[i-1], resolve(child)):
			return emptyLayer(n.Line)
		}
		result.Content[i] = f.node(child)
	}
	if slices.Equal(result.Content, n.Content) {
		return n
	}
	return result
}

// emptiesLayer reports whether blank variables leave a layer nothing to show.
func (f *filler) emptiesLayer(key, value *yaml.Node) bool {
	isContent := slices.Contains([]string{"text", "image", "audio", "subtitles"}, keyName(resolve(key).Value))
	return isContent && !isBlank(value.Value) && isBlank(f.text(value, f.opts.Vars))
}

// emptyLayer draws nothing, and keeps the other layers' numbers.
func emptyLayer(line int) *yaml.Node {
	n := collection(yaml.MappingNode, 0, scalar("color"), scalar("transparent"), scalar("size"), scalar("0, 0"))
	n.Line = line
	return n
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func (f *filler) scalar(n *yaml.Node) *yaml.Node {
	text := f.text(n, f.opts.Vars)
	if isBlank(text) { // no colour or number is blank, so the declared one stands
		text = f.text(n, nil)
	}
	if text == n.Value {
		return n
	}
	result := scalar(text)
	result.Line = n.Line
	return result
}

// text replaces each reference once: a value is not searched for more.
func (f *filler) text(n *yaml.Node, set map[string]string) string {
	if !strings.Contains(n.Value, "${") {
		return n.Value
	}
	return reference().ReplaceAllStringFunc(n.Value, func(written string) string {
		name := nameIn(written)
		v, declared := f.variables[name]
		if !declared || f.err != nil {
			return written
		}
		value, isSet := set[name]
		if !isSet {
			value = v.value
		}
		f.bytes += len(value)
		switch {
		case !isSet && v.required:
			f.err = v.entry.errorf("%s has no value; write one here, or give one with %s", name, f.opts.name("Vars"))
		case !utf8.ValidString(value):
			f.err = fmt.Errorf("%s: the value of %s is not in UTF-8", f.opts.name("Vars"), name)
		case f.bytes > maxSceneBytes:
			f.err = f.document.errorAt(n.Line, fmt.Errorf("the variables take the scene over the limit of %d MiB; shorten them", maxSceneBytes>>20))
		}
		return value
	})
}

// asWritten returns the value with its variables still in it.
func (e *entry) asWritten() *yaml.Node {
	return cmp.Or(e.document.unfilled[e.value], e.value)
}
