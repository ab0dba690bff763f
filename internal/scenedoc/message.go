package scenedoc

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"
)

// suggest names the choice that was probably meant or, failing that, all of them.
func suggest(written, plural string, choices []string) string {
	written = strings.ToLower(abbreviate(written))
	best, fewestEdits := "", min(len(written)/2, 2)+1
	for _, choice := range choices {
		if edits := levenshtein.ComputeDistance(written, choice); edits < fewestEdits {
			best, fewestEdits = choice, edits
		}
	}
	if best == "" {
		return fmt.Sprintf("the %s are %s", plural, strings.Join(choices, ", "))
	}
	return fmt.Sprintf("did you mean %q?", best)
}

// abbreviate makes a user's text fit in a one-line message.
func abbreviate(text string) string {
	const most = 60
	line := strings.Join(strings.Fields(text), " ")
	if short := fmt.Sprintf("%.*s", most, line); short != line {
		return short + "…"
	}
	return line
}

// describe shows a value much as it was written.
func describe(n *yaml.Node) string {
	if n.Kind == yaml.ScalarNode {
		return fmt.Sprintf("%q", abbreviate(n.Value))
	}
	var items []string
	for i, child := range n.Content {
		text := resolve(child).Value
		if resolve(child).Kind != yaml.ScalarNode {
			text = "…"
		}
		if n.Kind == yaml.MappingNode && i%2 == 1 {
			items[len(items)-1] += ": " + abbreviate(text)
		} else {
			items = append(items, abbreviate(text))
		}
	}
	inside := abbreviate(strings.Join(items, ", "))
	if n.Kind == yaml.MappingNode {
		return "{" + inside + "}"
	}
	return "[" + inside + "]"
}
