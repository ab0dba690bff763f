package scenedoc

import (
	"bytes"
	"slices"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An origin is where a node starts in the text. One that an edit made has none.
type origin struct{ line, column int }

func originOf(n *yaml.Node) origin { return origin{n.Line, n.Column} }

// A listItem is an item of a block list, with its comments.
type listItem struct {
	node     *yaml.Node
	from, to int // in the text: whole lines, without the last newline
	dash     int // where the line of its dash starts, below any comments
	indent   int // of its dash
}

// findItems notes the items of all the block lists in a tree.
func (p *patcher) findItems(n *yaml.Node) {
	var last listItem
	for _, child := range n.Content {
		if n.Kind == yaml.SequenceNode && isBlock(n) {
			last = p.itemAt(child, last.to)
			p.items[originOf(child)] = last
		}
		p.findItems(child)
	}
}

// itemAt takes in the comments just above an item, from floor on, and those below it that are further in.
func (p *patcher) itemAt(n *yaml.Node, floor int) listItem {
	first := n.Line - 1
	for first > 0 && p.indentOf(first, "-") < 0 {
		first--
	}
	item := listItem{node: n, to: p.lineEnd(p.end(n)), dash: p.lines[first], indent: p.indentOf(first, "-")}
	for first > 0 && p.lines[first-1] > floor && p.indentOf(first-1, "#") >= 0 {
		first--
	}
	item.from = p.lines[first]
	for next := sort.SearchInts(p.lines, item.to); next < len(p.lines) && p.indentOf(next, "#") > item.indent; next++ {
		item.to = p.lineEnd(p.lines[next])
	}
	return item
}

// indentOf returns the spaces before a mark that starts a line, counted from 0, or -1 if it starts otherwise.
func (p *patcher) indentOf(line int, mark string) int {
	text := p.text[p.lines[line]:]
	if rest := bytes.TrimLeft(text, " "); bytes.HasPrefix(rest, []byte(mark)) {
		return len(text) - len(rest)
	}
	return -1
}

func (p *patcher) lineEnd(at int) int {
	if rest := bytes.IndexAny(p.text[at:], "\r\n"); rest >= 0 {
		return at + rest
	}
	return len(p.text)
}

// isRearranged reports whether a list of layers has gained, lost or swapped any.
func isRearranged(old, n *yaml.Node) bool {
	isLayer := func(item *yaml.Node) bool { return resolve(item).Kind == yaml.MappingNode }
	return slices.ContainsFunc(slices.Concat(old.Content, n.Content), isLayer) &&
		!slices.EqualFunc(old.Content, n.Content, func(a, b *yaml.Node) bool { return originOf(a) == originOf(b) })
}

// list rewrites the value of a key, which is a list that has been rearranged.
func (p *patcher) list(key, old, n *yaml.Node, inBlock bool) {
	afterColon := p.end(key) + bytes.IndexByte(p.text[p.end(key):], ':') + 1
	switch {
	case !inBlock || len(old.Content) > 0 && !isBlock(old):
		p.flowList(old, n)
	case len(old.Content) == 0:
		p.replace(afterColon, p.end(old), "")
		end := p.lineEnd(p.end(old))
		p.replace(end, end, p.newline+p.joined(blockLines(n, p.itemText), key.Column+1))
	case len(n.Content) == 0:
		p.replace(afterColon, p.items[originOf(old.Content[len(old.Content)-1])].to, " []")
	default:
		p.blockList(old, n)
	}
}

// flowList puts each item on a line of its own, if they were.
func (p *patcher) flowList(old, n *yaml.Node) {
	if len(old.Content) == 0 || len(n.Content) == 0 || old.Content[0].Line == old.Line {
		p.replace(p.start(old), p.end(old), flowText(n, p.json))
		return
	}
	texts := make([]string, len(n.Content))
	for i, item := range n.Content {
		texts[i] = flowText(item, p.json)
		if at := slices.IndexFunc(old.Content, func(o *yaml.Node) bool { return originOf(o) == originOf(item) }); at >= 0 {
			texts[i] = p.excerpt(old.Content[at], item, p.start(old.Content[at]), p.end(old.Content[at]))
		}
	}
	separator := "," + p.newline + strings.Repeat(" ", old.Content[0].Column-1)
	p.replace(p.start(old.Content[0]), p.end(old.Content[len(old.Content)-1]), strings.Join(texts, separator))
}

// itemText returns the lines that an item had in the text, with its edits and
// without its indent, or nil if it had none.
func (p *patcher) itemText(n *yaml.Node) []string {
	item, found := p.items[originOf(n)]
	if !found {
		return nil
	}
	lines := strings.Split(p.excerpt(item.node, n, item.from, item.to), p.newline)
	for i, line := range lines {
		lines[i] = line[min(item.indent, len(line)-len(strings.TrimLeft(line, " "))):]
	}
	return lines
}

// excerpt returns a part of the text that holds old, changed to say what n does.
func (p *patcher) excerpt(old, n *yaml.Node, from, to int) string {
	part := *p
	part.out, part.copied = nil, from
	part.node(old, n)
	part.replace(to, to, "")
	return string(part.out)
}

func (p *patcher) joined(lines []string, indent int) string {
	return strings.Join(indented(lines, strings.Repeat(" ", max(indent, 0))), p.newline)
}
