package scenedoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v3"
)

// Limits on a tree, with every alias counted as what it stands for.
const (
	maxDepth      = 32
	maxValues     = 2_000_000
	maxValueBytes = 64 << 10
)

// The YAML parser builds a whole tree, at some 200 bytes a value, before any of
// it can be counted. But every value or comment is introduced by one of these
// marks, and none introduces more than two, so counting them bounds its work.
const (
	marks    = ",:-?[{#"
	maxMarks = 400_000
)

const maxLayers = 50_000

// A document is the YAML tree of one input.
type document struct {
	name string // for messages; empty for a lone picture, whose errors name it already
	file file   // zero unless it is a scene file
	text []byte
	root *yaml.Node

	written *yaml.Node // the tree of text, from which an edited root differs

	added      map[string]file // the files that edits have brought in, by the names that root has for them
	awaitsSize bool            // it began as [Blank], and is to take the size of its first picture

	unfilled map[*yaml.Node]*yaml.Node // once variables are filled in: each such value, as it was written
}

func (d *document) isLonePicture() bool { return d.name == "" }

// parse fills in the tree from YAML text.
func (d *document) parse(text []byte) error {
	d.text = text
	count := 0
	for _, mark := range []byte(marks) {
		count += bytes.Count(text, []byte{mark})
	}
	if count > maxMarks {
		return d.errorAt(0, fmt.Errorf("the scene is over the limit of %d punctuation marks; use instances to repeat a layer", maxMarks))
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(withYAMLEscapes(text))); ; {
		var top yaml.Node
		switch err := decoder.Decode(&top); {
		case errors.Is(err, io.EOF) && d.root == nil:
			return d.errorAt(0, errors.New("the scene is empty; start with `layers: [{image: picture.png}]`"))
		case errors.Is(err, io.EOF):
			budget := maxValues
			if err := d.checkBounds(d.root, 0, &budget); err != nil {
				return err
			}
			return d.checkComments()
		case err != nil:
			return d.syntaxError(err)
		case isNull(top.Content[0]):
		case top.Content[0].Kind == yaml.ScalarNode:
			return d.syntaxError(errors.New("it has no keys"))
		case d.root != nil:
			return d.errorAt(top.Line, errors.New("a second YAML document starts here; keep one scene in a file"))
		default:
			d.root, d.written = top.Content[0], top.Content[0]
		}
	}
}

// checkBounds makes it safe for all later code to follow aliases.
func (d *document) checkBounds(n *yaml.Node, depth int, budget *int) error {
	if depth > maxDepth {
		return d.errorAt(n.Line, fmt.Errorf("values nest over %d deep; groups and masks nest at most %d deep, and no alias may be inside its own anchor", maxDepth, maxNesting))
	}
	length := len(resolve(n).Value)
	if length > maxValueBytes {
		return d.errorAt(n.Line, fmt.Errorf("this value is over the limit of %d KiB; shorten it", maxValueBytes>>10))
	}
	const bytesPerValue = 16 // a long one is read again at each alias, so it counts as several
	if *budget -= 1 + length/bytesPerValue; *budget < 0 {
		return d.errorAt(n.Line, fmt.Errorf("the scene is over the limit of %d values, with aliases expanded; use instances to repeat a layer", maxValues))
	}
	for _, child := range resolve(n).Content {
		if err := d.checkBounds(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

// errorAt puts the document's name and a line, unless that is 0, before err.
func (d *document) errorAt(line int, err error) error {
	switch {
	case d.name == "":
		return err
	case line == 0 || d.file == file{}:
		return fmt.Errorf("%s: %w", d.name, err)
	}
	return fmt.Errorf("%s:%d: %w", d.name, line, err)
}

// resolve returns the node that n stands for.
func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }
