package scenedoc

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// What needs no quotes, even in braces. Words that another reader of YAML would
// take for something else get them from [textNode].
var (
	bareWords = regexp.MustCompile(`^(?:<<|-?[\pL\pN_./](?:[\pL\pM\pN_./%()!'+ -]*[\pL\pM\pN_./%()!'+-])?)$`)
	jsonWord  = regexp.MustCompile(`^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)$`)
	notText   = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|true|false|null|\.inf|\.nan|[-+.]*\d.*)$`)
)

// textNode returns words that any reader of YAML takes as text.
func textNode(words string) *yaml.Node {
	n := scalar(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, words))
	if notText.MatchString(n.Value) {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// flowText writes a tree on one line.
func flowText(n *yaml.Node, isJSON bool) string {
	anchor, parts := "", []string(nil)
	if n.Anchor != "" {
		anchor = "&" + n.Anchor + " "
	}
	switch n.Kind {
	case yaml.AliasNode:
		return "*" + n.Value
	case yaml.MappingNode:
		for pair := range slices.Chunk(n.Content, 2) {
			parts = append(parts, pairText(pair, isJSON))
		}
		return anchor + "{" + strings.Join(parts, ", ") + "}"
	case yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, flowText(item, isJSON))
		}
		return anchor + "[" + strings.Join(parts, ", ") + "]"
	default:
		isBare := jsonWord.MatchString(n.Value) || !isJSON && (bareWords.MatchString(n.Value) || isNull(n))
		if n.Style == 0 && isBare && (n.Tag != "!!str" || !isNull(plain(n.Value))) {
			return anchor + n.Value
		}
		return anchor + quoted(n.Value)
	}
}

func pairText(pair []*yaml.Node, isJSON bool) string {
	name := flowText(pair[0], false)
	if isJSON {
		name = quoted(pair[0].Value)
	}
	return name + ": " + flowText(pair[1], isJSON)
}

// quoted suits both JSON and YAML.
func quoted(text string) string {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be
	return strings.TrimSuffix(data.String(), "\n")
}

func isBlock(n *yaml.Node) bool { return len(n.Content) > 0 && n.Style&yaml.FlowStyle == 0 }

// blockLines writes a mapping or a list as people do, with its comments. An item
// of a list for which known returns lines is written as those.
func blockLines(n *yaml.Node, known func(item *yaml.Node) []string) (lines []string) {
	if n.Kind == yaml.SequenceNode {
		for _, item := range n.Content {
			lines = append(lines, itemLines(item, known)...)
		}
		return lines
	}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], pair[1]
		lines = append(lines, linesOf(key.HeadComment)...)
		if isBlock(value) {
			lines = append(lines, spaced(flowText(key, false)+":", anchorOf(value), key.LineComment))
			lines = append(lines, indented(blockLines(value, known), "  ")...)
		} else {
			lines = append(lines, spaced(pairText(pair, false), key.LineComment, value.LineComment))
		}
		lines = append(lines, linesOf(key.FootComment)...)
	}
	return lines
}

// itemLines writes one item of a list, with its dash in the first column.
func itemLines(item *yaml.Node, known func(*yaml.Node) []string) []string {
	if lines := known(item); lines != nil {
		return lines
	}
	body := []string{spaced(flowText(item, false), item.LineComment)}
	if isBlock(item) {
		body = append(linesOf(anchorOf(item)), blockLines(item, known)...)
	}
	return slices.Concat(linesOf(item.HeadComment), []string{"- " + body[0]}, indented(body[1:], "  "))
}

func anchorOf(n *yaml.Node) string {
	if n.Anchor == "" {
		return ""
	}
	return "&" + n.Anchor
}

func spaced(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func linesOf(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

func indented(lines []string, by string) []string {
	for i, line := range lines {
		if line != "" {
			lines[i] = by + line
		}
	}
	return lines
}
