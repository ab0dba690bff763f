package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

var (
	errReadOnly = errors.New("the file is read-only; make it writable, or choose another name")
	errFolder   = errors.New("it is a folder; name a file")
)

// A destination is where an output goes.
type destination struct {
	name        string      // as the user gave it
	target      string      // with links followed
	old         fs.FileInfo // what is there now, or nil
	draftFolder string
}

// Check returns the error that [Create] would, so that a job can fail before
// it does any work. It creates and opens nothing.
func Check(path string) error {
	to, err := locate(path)
	return to.explain(err)
}

// IsStream reports whether path is a pipe or device, where what has been
// written cannot be taken back.
func IsStream(path string) bool {
	to, err := locate(path)
	return err == nil && to.isStream()
}

func (d destination) isStream() bool { return d.old != nil && !d.old.Mode().IsRegular() }

func locate(path string) (destination, error) {
	d := destination{name: path, target: followLinks(path)}
	d.draftFolder = nearestFolder(d.target)
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return d, mayWrite(d.draftFolder)
	case err != nil:
		return d, err
	case old.IsDir():
		return d, errFolder
	case old.Mode()&0o222 == 0: // root could write it, but has been asked not to
		return d, errReadOnly
	}
	if err := mayWrite(path); err != nil {
		return d, err
	}
	d.old = old
	if mayWrite(d.draftFolder) != nil {
		d.draftFolder = os.TempDir() // the file can still be overwritten
	}
	return d, nil
}

// nearestFolder returns the deepest of path's folders that exists. Drafting
// there means that a failure leaves no new folders behind.
func nearestFolder(path string) string {
	folder := filepath.Dir(path)
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) && folder != path {
		return nearestFolder(folder)
	}
	return folder
}

func (d destination) explain(err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // its path may be the draft's, which means nothing to a user
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", d.name, err)
}
