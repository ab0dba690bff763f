package scenedoc

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"

	"example.com/glview/internal/media/live"
)

// relativePath returns how to name a file on disk from a scene in folder.
func relativePath(folder string, name *setting[string], f file) (string, error) {
	from, err := realPath(folder)
	if err != nil {
		return "", err
	}
	home, _ := filepath.Split(name.entry.document.file.path)
	_, isAdded := name.entry.document.added[name.value]
	if home, err = realPath(home); err != nil || name.value == live.Stdin || !isAdded && (home == from || filepath.IsAbs(name.value)) {
		return name.value, err
	}
	itsFolder, base := filepath.Split(f.path)
	if written := name.entry.asWritten(); written != name.entry.value { // its variables stay
		itsFolder, base = home, written.Value
	}
	if itsFolder, err = realPath(itsFolder); err != nil {
		return "", err
	}
	if relative, err := filepath.Rel(from, itsFolder); err == nil { // there is none to another drive
		itsFolder = relative
	}
	return filepath.ToSlash(filepath.Join(itsFolder, base)), nil
}

// realPath follows links, because .. does. The folder need not exist yet.
func realPath(folder string) (string, error) {
	if !filepath.IsAbs(folder) {
		here, err := os.Getwd()
		if err != nil {
			return "", err
		}
		folder = here + string(filepath.Separator) + folder
	}
	followed, err := filepath.EvalSymlinks(folder)
	if folder = filepath.Clean(folder); errors.Is(err, fs.ErrNotExist) && filepath.Dir(folder) != folder {
		followed, err = realPath(filepath.Dir(folder))
		followed = filepath.Join(followed, filepath.Base(folder))
	}
	return followed, err
}

// copyBeside finds a name for a demo's file that no different file has.
func (d *Draft) copyBeside(folder string, r *request, out *Export) (string, error) {
	files := r.numbered
	if files == nil {
		files = []file{r.file}
	}
	for try, prefix := 2, ""; ; try, prefix = try+1, fmt.Sprintf("%d-", try) {
		missing, free := map[string][]byte{}, true
		for _, f := range files {
			data, err := f.read(d.built.demos, maxDataBytes)
			if err != nil {
				return "", err
			}
			place := filepath.Join(folder, prefix+path.Base(f.path))
			there, planned := out.Beside[place]
			if _, err := os.Lstat(place); err != nil && !planned {
				missing[place] = data
				continue
			}
			if !planned {
				there, _ = file{path: place}.read(nil, int64(len(data))) // what cannot be read is different
			}
			free = free && bytes.Equal(there, data)
		}
		if free {
			maps.Copy(out.Beside, missing)
			return prefix + path.Base(r.name.file.path), nil
		}
	}
}
