package scenedoc

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// checkComments refuses words that YAML has cut short at a #, as in Item #1.
func (d *document) checkComments() error {
	lines := sync.OnceValue(func() []string { return strings.Split(string(d.text), "\n") })
	var walk func(n *yaml.Node, inVars bool) error
	walk = func(n *yaml.Node, inVars bool) error {
		for i, child := range n.Content {
			var name string
			if n.Kind == yaml.MappingNode && i%2 == 1 {
				name = n.Content[i-1].Value
			}
			if name != "" && mayBeCut(child, keyName(name), inVars) && followsOneSpace(child, lines()) {
				whole := abbreviate(child.Value + " " + child.LineComment)
				return d.errorAt(child.Line, fmt.Errorf("%s: YAML reads %s as a comment; put the value in quotes: %[1]s: %[3]q; or, if it is a comment, put a space after the #",
					abbreviate(name), abbreviate(child.LineComment), whole))
			}
			if keyName(name) == "text" && child.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(child.Tag, "!!") {
				return d.errorAt(child.Line, fmt.Errorf("text: YAML reads %s as a tag; put the words in quotes", abbreviate(child.Tag)))
			}
			if err := walk(child, n == d.root && keyName(name) == "vars"); err != nil {
				return err
			}
		}
		return nil
	}
	return walk(d.root, false)
}

// mayBeCut reports whether n is words, or half a file's name, before a # with no space after it.
func mayBeCut(n *yaml.Node, key string, inVars bool) bool {
	if n.Kind != yaml.ScalarNode || n.Style != 0 || n.Value == "" || len(n.LineComment) < 2 || strings.ContainsAny(n.LineComment[1:2], " \t#") {
		return false
	}
	namesFile := slices.Contains([]string{"image", "audio", "mask", "font", "subtitles", "instances"}, key)
	return inVars || key == "text" || namesFile && path.Ext(n.Value) == "" && path.Ext(n.LineComment) != ""
}

// followsOneSpace is false for a comment that was set apart from the value.
func followsOneSpace(n *yaml.Node, lines []string) bool {
	for _, line := range lines[min(n.Line-1, len(lines)):min(n.Line+len(n.Value), len(lines))] { // it may be folded over several
		if before, found := strings.CutSuffix(strings.TrimSpace(line), strings.TrimSpace(n.LineComment)); found {
			return strings.HasSuffix(before, n.Value[len(n.Value)-1:]+" ")
		}
	}
	return false
}
