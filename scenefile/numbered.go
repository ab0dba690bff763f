package scenefile

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// numberedName splits a name such as walk_%02d.png round its number.
var numberedName = regexp.MustCompile(`^(.*)(%(?:0\d{1,2})?d)([^/\\]*)$`)

// numbered returns the files that a pattern stands for, in order, or nil if f
// is an ordinary name.
func (f file) numbered(demos fs.FS) ([]file, error) {
	parts := numberedName.FindStringSubmatch(f.path)
	if parts == nil || !f.inDemos && isFile(f.path) {
		return nil, nil
	}
	before, format, after := parts[1], parts[2], parts[3]
	name := func(n int) string { return before + fmt.Sprintf(format, n) + after }
	folder, prefix := filepath.Split(before)
	// A folder that cannot be listed is reported as having no such files.
	var entries []fs.DirEntry
	if f.inDemos {
		entries, _ = fs.ReadDir(demos, path.Clean(filepath.ToSlash(folder)))
	} else {
		entries, _ = os.ReadDir(folder + ".")
	}
	var found []int
	for _, e := range entries {
		n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(e.Name(), prefix), after))
		if err == nil && n >= 0 && name(n) == folder+e.Name() {
			found = append(found, n)
		}
	}
	slices.Sort(found)
	if len(found) == 0 || found[0] > 1 {
		return nil, fmt.Errorf("%s: there is no %s or %s; check the name, the folder and the number of digits", f.path, name(0), name(1))
	}
	files := make([]file, len(found))
	for i, n := range found {
		if want := found[0] + i; n != want {
			return nil, fmt.Errorf("%s is missing, but %s is there; restore it, or renumber the files", name(want), name(n))
		}
		files[i] = file{name(n), f.inDemos}
	}
	return files, nil
}
