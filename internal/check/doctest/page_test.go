package doctest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

const root = "../../.."

// A page is one Markdown file, with its code apart from its prose.
type page struct {
	name   string // from the root
	prose  string
	blocks []block
}

// A block is the text between two fences.
type block struct {
	language, text string
	line           int // of the opening fence
}

// readManual walks the whole tree, which also tells the test cache to run these
// tests again when any source changes.
func readManual(t *testing.T) (pages []page) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git" && entry.IsDir() { // in a worktree it is a file
			return fs.SkipDir
		}
		if name == "README.md" || strings.HasPrefix(name, "docs/") && path.Ext(name) == ".md" {
			pages = append(pages, readPage(t, name))
		}
		return err
	})
	if err != nil || len(pages) == 0 {
		t.Fatalf("found %d pages: %v", len(pages), err)
	}
	return pages
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	data, err := os.ReadFile(path.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	text, fenced := string(data), regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	p := page{name: name, prose: fenced.ReplaceAllString(text, "")}
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		p.blocks = append(p.blocks, block{text[at[2]:at[3]], text[at[4]:at[5]], 1 + strings.Count(text[:at[0]], "\n")})
	}
	return p
}

// matches returns what the pattern's first group matches, each time it does.
func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}
