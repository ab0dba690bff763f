package scenedoc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"
)

// suggest names the choice that was probably meant or, failing that, all of them.
func suggest(written, plural string, choices []string) string {
	if meant := nearest(written, choices); meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return fmt.Sprintf("the %s are %s", plural, strings.Join(choices, ", "))
}

// nearest returns the choice that written is a slip of the fingers for, if any.
// A wrong guess misleads, so a word of under eight letters may have only one
// slip, and a short one must start as the choice does.
func nearest(written string, choices []string) (best string) {
	typed := []rune(strings.ToLower(abbreviate(written)))
	fewest := 2
	if len(typed) >= 8 {
		fewest = 3
	}
	for _, choice := range choices {
		lower := strings.ToLower(choice)
		edits := editsBetween(typed, lower)
		if edits < fewest && (len(typed) > 4 || len(typed) > 1 && strings.HasPrefix(lower, string(typed[0]))) {
			best, fewest = choice, edits
		}
	}
	return best
}

// editsBetween counts two letters that are swapped as one edit.
func editsBetween(typed []rune, word string) int {
	edits := levenshtein.ComputeDistance(string(typed), word)
	for i := 1; i < len(typed); i++ {
		swapped := slices.Clone(typed)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		edits = min(edits, 1+levenshtein.ComputeDistance(string(swapped), word))
	}
	return edits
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
