package fonts

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// IsFile reports whether a font's name is a path, and not a family.
func IsFile(name string) bool {
	endings := []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", ".dfont"}
	return strings.ContainsAny(name, `/\`) || slices.Contains(endings, strings.ToLower(filepath.Ext(name)))
}

// Open returns the font in a file, or of an installed family, or for "" the default.
func Open(name string) (*Font, error) {
	switch {
	case name == "":
		return Default(), nil
	case IsFile(name):
		return load(name, 0)
	}
	return family(name)
}

// A faceID is one of the faces in a file.
type faceID struct {
	path  string
	index int
}

// A loadedFace is a face as it was when its file had this size and time.
type loadedFace struct {
	size    int64
	changed time.Time
	font    func() (*Font, error)
}

var loaded = struct {
	sync.Mutex
	faces map[faceID]loadedFace
}{faces: map[faceID]loadedFace{}}

// load parses a face once, or again if its file has changed.
func load(path string, index int) (*Font, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file; check the name and the folder", path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is a folder or a device; name a font file", path)
	}
	id := faceID{path, index}
	loaded.Lock()
	face, found := loaded.faces[id]
	if !found || face.size != info.Size() || !face.changed.Equal(info.ModTime()) {
		face = loadedFace{info.Size(), info.ModTime(), sync.OnceValues(id.parse)}
		loaded.faces[id] = face
	}
	loaded.Unlock()
	return face.font()
}

func (id faceID) parse() (*Font, error) {
	file, err := os.Open(id.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	f, err := parse(file, id.index)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", id.path, err)
	}
	f.Path = id.path
	return f, nil
}
