package doctest

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLinksLeadSomewhere(t *testing.T) {
	for _, p := range readManual(t) {
		prose := regexp.MustCompile("`[^`\n]*`").ReplaceAllString(p.prose, "")
		for _, link := range matches(`(?:\]\(|\b(?:src|href)=")([^\s")]+)`, prose) {
			if strings.Contains(link, ":") {
				continue // leads out of the tree
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := p.name
			if file != "" {
				target = path.Join(path.Dir(p.name), file)
			}
			if _, err := os.Stat(path.Join(root, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", p.name, link)
			} else if anchor != "" && path.Ext(target) == ".md" && !slices.Contains(readPage(t, target).anchors(), anchor) {
				t.Errorf("%s links to %s, but %s has no such heading", p.name, link, target)
			}
		}
	}
}

// anchors names the page's headings as GitHub does.
func (p page) anchors() (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range matches(`(?m)^#+ (.*)`, p.prose) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-"))
	}
	return names
}
