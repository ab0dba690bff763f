package scenedoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/live"
)

// Limits on the size of files.
const (
	maxSceneBytes = 8 << 20
	maxDataBytes  = 2 << 30 // a picture or a table
)

// A file is on disk or among the demos.
type file struct {
	path    string
	inDemos bool
}

// sibling returns the file that name stands for when it is written in f. The
// zero file, as for an inline layer, lies in the working directory.
func (f file) sibling(name string) file {
	switch {
	case f.inDemos:
		return file{path: path.Join(path.Dir(f.path), name), inDemos: true}
	case filepath.IsAbs(name), name == live.Stdin:
		return file{path: name}
	}
	folder, _ := filepath.Split(f.path)
	// Join would cancel .. against a symbolic link, and make standard input of ./-.
	if strings.Contains(folder+name, "..") || filepath.Join(folder, name) == live.Stdin {
		return file{path: folder + name}
	}
	return file{path: filepath.Join(folder, name)}
}

// read returns the contents of f. Its errors start with f's path.
func (f file) read(demos fs.FS, limit int64) ([]byte, error) {
	data, err := f.contents(demos, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file; %s", f.path, f.adviseMissing())
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path, err)
	}
	return data, nil
}

func (f file) contents(demos fs.FS, limit int64) ([]byte, error) {
	if f.inDemos {
		return fs.ReadFile(demos, f.path)
	}
	r, err := os.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	tooLarge := fmt.Errorf("the file is over the limit of %d MiB", limit>>20)
	info, err := r.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir() || info.Mode()&fs.ModeDevice != 0:
		return nil, errors.New("this is a folder or a device; name a file")
	case info.Size() > limit:
		return nil, tooLarge
	}
	if err := memory.Check(int(info.Size())); err != nil {
		return nil, fmt.Errorf("the file %w", err)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	n, err := data.ReadFrom(io.LimitReader(r, limit+1)) // a pipe states no size
	if n > limit {
		return nil, tooLarge
	}
	return data.Bytes(), err
}

// reader returns a function that reads f, but for the first time if data is not nil.
func (f file) reader(demos fs.FS, data []byte) func() ([]byte, error) {
	return func() ([]byte, error) {
		if unused := data; unused != nil {
			data = nil
			return unused, nil
		}
		return f.read(demos, maxDataBytes)
	}
}
