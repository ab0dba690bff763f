package scenedoc

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

const byteOrderMark = "\ufeff"

// Patterns for pieces of YAML, which the parser gives a start but no end.
var (
	properties   = regexp.MustCompile(`^(?:[&!]\S*\s+)*`)
	quotedScalar = regexp.MustCompile(`^(?s:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	flowClose    = regexp.MustCompile(`^(?:[^#\]}]|#.*)*[\]}]`)
)

// A patcher copies a scene's text, and rewrites the values that were edited.
// The YAML encoder would drop blank lines and respace everything.
type patcher struct {
	text    []byte
	lines   []int // where each starts
	items   map[origin]listItem
	newline string
	json    bool
	out     []byte
	copied  int
}

// patch returns text, whose tree is old, changed to say what edited does. Odd
// layouts can defeat it, so the result is to be checked.
func patch(text []byte, old, edited *yaml.Node, isJSON bool) []byte {
	p := &patcher{text: text, items: map[origin]listItem{}, newline: "\n", json: isJSON}
	if bytes.Contains(text, []byte("\r\n")) {
		p.newline = "\r\n"
	}
	body := bytes.TrimPrefix(text, []byte(byteOrderMark))
	at := len(text) - len(body)
	for line := range bytes.Lines(body) {
		p.lines, at = append(p.lines, at), at+len(line)
	}
	p.findItems(old)
	p.node(old, edited)
	return append(p.out, text[p.copied:]...)
}

func (p *patcher) replace(from, to int, with string) {
	from = max(from, p.copied)
	p.out = append(append(p.out, p.text[p.copied:from]...), with...)
	p.copied = max(from, to)
}

func (p *patcher) node(old, n *yaml.Node) {
	switch alike := old.Kind == n.Kind && old.Value == n.Value; {
	case alike && old.Kind == yaml.MappingNode && len(old.Content) > 0 && n.Line == old.Line && keepsAKey(n):
		p.mapping(old, n)
	case alike && len(old.Content) == len(n.Content):
		for i, child := range old.Content {
			p.node(child, n.Content[i])
		}
	default:
		p.replace(p.start(old), p.end(old), flowText(n, p.json))
	}
}

// keepsAKey reports whether a mapping has any key that is in the text.
func keepsAKey(n *yaml.Node) bool {
	return slices.ContainsFunc(slices.Collect(slices.Chunk(n.Content, 2)), func(pair []*yaml.Node) bool { return pair[0].Line > 0 })
}

// mapping knows the keys that n has kept by their place in the text.
func (p *patcher) mapping(old, n *yaml.Node) {
	block, first := old.Style&yaml.FlowStyle == 0, old.Content[0]
	separator := ", "
	if block || first.Line != old.Line {
		separator = p.newline + strings.Repeat(" ", first.Column-1)
		if !block {
			separator = "," + separator
		}
	}
	after := func(value *yaml.Node) int {
		if block {
			return p.lineEnd(p.end(value)) // past its comment
		}
		return p.end(value)
	}
	pairs := slices.Collect(slices.Chunk(n.Content, 2))
	added := func() (texts []string) {
		for ; len(pairs) > 0 && pairs[0][0].Line == 0; pairs = pairs[1:] {
			texts = append(texts, pairText(pairs[0], p.json))
		}
		return texts
	}
	at := p.start(first)
	for _, text := range added() {
		p.replace(at, at, text+separator)
	}
	for pair := range slices.Chunk(old.Content, 2) {
		end := after(pair[1])
		switch {
		case len(pairs) > 0 && pairs[0][0].Line == pair[0].Line && pairs[0][0].Column == pair[0].Column:
			p.node(pair[0], pairs[0][0])
			if value := pairs[0][1]; value.Kind == yaml.SequenceNode && pair[1].Kind == value.Kind && isRearranged(pair[1], value) {
				p.list(pair[0], pair[1], value, block)
			} else {
				p.node(pair[1], value)
			}
			pairs = pairs[1:]
		case block && pair[0] != first: // the comments above it stay
			p.replace(p.lines[pair[0].Line-1]-len(p.newline), end, "")
		case block && len(pairs) > 0 && p.startsNextLine(end, pairs[0][0]): // that moves up, to the dash
			p.replace(at, p.start(pairs[0][0]), "")
		default:
			p.replace(at, end, "")
		}
		at = end
		for _, text := range added() {
			p.replace(at, at, separator+text)
		}
	}
}

// startsNextLine reports whether only white space lies between a line's end and a node of the text.
func (p *patcher) startsNextLine(end int, n *yaml.Node) bool {
	return n.Line > 0 && p.start(n) > end && len(bytes.TrimSpace(p.text[end:p.start(n)])) == 0
}

func (p *patcher) start(n *yaml.Node) int {
	at := p.lines[min(max(n.Line, 1), len(p.lines))-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRune(p.text[at:])
		at += size
	}
	return at
}

func (p *patcher) end(n *yaml.Node) int {
	at := p.start(n)
	at += len(properties.Find(p.text[at:]))
	switch {
	case n.Kind == yaml.AliasNode:
		return min(at+1+len(n.Value), len(p.text))
	case n.Kind == yaml.ScalarNode && n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return at + len(quotedScalar.Find(p.text[at:]))
	case n.Kind == yaml.ScalarNode: // it may be folded over several lines
		for word := range strings.FieldsSeq(n.Value) {
			if i := bytes.Index(p.text[at:], []byte(word)); i >= 0 {
				at += i + len(word)
			}
		}
		return at
	case len(n.Content) > 0:
		at = p.end(n.Content[len(n.Content)-1])
	}
	if n.Style&yaml.FlowStyle != 0 {
		at += len(flowClose.Find(p.text[at:]))
	}
	return at
}
