package scenedoc

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/glview/internal/media/numbered"
)

// numbered returns the files that a pattern stands for, in order, or nil if f
// is an ordinary name.
func (f file) numbered(demos fs.FS) ([]file, error) {
	pattern, ok := numbered.Parse(f.path)
	if !ok || !f.inDemos && isFile(f.path) {
		return nil, nil
	}
	readDir := os.ReadDir
	if f.inDemos {
		readDir = func(folder string) ([]fs.DirEntry, error) {
			return fs.ReadDir(demos, path.Clean(filepath.ToSlash(folder)))
		}
	}
	found, name := pattern.Find(readDir), pattern.Name
	if len(found) == 0 {
		return nil, fmt.Errorf("%s: there is no file with a name like %s; check the name, the folder and the number of digits", f.path, name(1))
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
