package scenedoc

import (
	"slices"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

// blockList rewrites a list with an item to a dash. Comments that are set apart head
// the items that they did, as nearly as the new order allows, and blank lines stay where they are.
func (p *patcher) blockList(old, n *yaml.Node) {
	items := make([]listItem, len(old.Content))
	for i, node := range old.Content {
		items[i] = p.items[originOf(node)]
	}
	sources := p.sourcesOf(n.Content, items)
	gaps, headings := p.gapsOf(items, len(n.Content)), make([]string, len(n.Content)+1)
	for i := 1; i < len(items); i++ {
		if gap := p.gapAbove(items, i); strings.Contains(gap, "#") {
			at := cutFor(i, sources)
			headings[at] = strings.TrimRight(headings[at], " \t\r\n") + gap
		}
	}
	kept := map[origin]bool{}
	noteOrigins(n, kept)
	var text strings.Builder
	for i, item := range n.Content {
		switch {
		case i == 0:
			text.WriteString(strings.TrimLeft(headings[i], "\r\n"))
		case headings[i] != "":
			text.WriteString(headings[i])
		default:
			text.WriteString(gaps[i-1])
		}
		if s := sources[i]; s >= 0 && !kept[originOf(items[s].node)] { // its group has gone, and leaves it its comments
			kept[originOf(items[s].node)] = true
			text.Write(p.text[items[s].from:items[s].dash])
		}
		text.WriteString(p.joined(itemLines(item, p.itemText), items[0].indent))
	}
	text.WriteString(strings.TrimRight(headings[len(n.Content)], " \t\r\n"))
	p.replace(items[0].from, items[len(items)-1].to, text.String())
}

func (p *patcher) gapAbove(items []listItem, i int) string {
	return string(p.text[min(items[i-1].to, items[i].from):items[i].from])
}

// gapsOf returns the white space to put after each of so many items.
func (p *patcher) gapsOf(items []listItem, count int) (gaps []string) {
	for i := 1; i < len(items); i++ {
		gaps = append(gaps, p.gapAbove(items, i))
	}
	usual := p.newline
	if len(gaps) > 0 && !slices.Contains(gaps, p.newline) {
		usual += p.newline
	}
	for i, gap := range gaps {
		if strings.Contains(gap, "#") {
			gaps[i] = usual
		}
	}
	return append(gaps, slices.Repeat([]string{usual}, count)...)
}

// sourcesOf returns which old item each node was, or was within, or -1. A new group is what its first layer was.
func (p *patcher) sourcesOf(nodes []*yaml.Node, items []listItem) []int {
	sources := make([]int, len(nodes))
	for i, n := range nodes {
		for n.Line == 0 && keyIndex(n, "layers") >= 0 && len(n.Content[keyIndex(n, "layers")+1].Content) > 0 {
			n = n.Content[keyIndex(n, "layers")+1].Content[0]
		}
		sources[i] = -1
		if at := p.start(n); n.Line > 0 && at < items[len(items)-1].to {
			sources[i] = sort.Search(len(items), func(j int) bool { return items[j].from > at }) - 1
		}
	}
	return sources
}

func noteOrigins(n *yaml.Node, origins map[origin]bool) {
	for _, child := range n.Content {
		origins[originOf(child)] = true
		noteOrigins(child, origins)
	}
}

// cutFor returns the last place among the sources that best parts those below an old item from the rest.
func cutFor(item int, sources []int) (cut int) {
	lead, best := 0, 0
	for i, source := range sources {
		if source >= item {
			lead--
		} else if source >= 0 {
			lead++
		}
		if lead >= best {
			best, cut = lead, i+1
		}
	}
	return cut
}
