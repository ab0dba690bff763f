// Package outfile writes output files without putting existing ones at risk.
package outfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A File is an output being written. Its bytes go to a draft, which takes its
// place only when they are complete.
type File struct {
	name   string // as the user gave it
	target string // with links followed
	draft  string // empty for a pipe or device, which is written to, never replaced
	hidden bool   // the draft has no name yet, so it goes with the process however that ends

	file     *os.File
	buffered *bufio.Writer
}

// Write gives path what fill writes, as one [File].
func Write(path string, fill func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	if err := fill(f.buffered); err != nil {
		f.Discard()
		return f.explain(err)
	}
	return f.Commit()
}

// Create starts a file. The caller must Commit or Discard it.
func Create(path string) (*File, error) {
	f := &File{name: path, target: path}
	if err := f.open(); err != nil {
		return nil, f.explain(err)
	}
	f.buffered = bufio.NewWriterSize(f.file, 1<<16)
	return f, nil
}

func (f *File) open() (err error) {
	if target, err := filepath.EvalSymlinks(f.name); err == nil {
		f.target = target
	}
	if old, absent := os.Stat(f.target); absent == nil && !old.Mode().IsRegular() {
		f.file, err = os.OpenFile(f.target, os.O_WRONLY, 0)
		return err
	}
	folder := nearestFolder(f.target)
	f.draft = filepath.Join(folder, ".glview-"+rand.Text())
	if f.file, f.hidden = createUnnamed(folder); f.hidden {
		return nil
	}
	f.file, err = os.OpenFile(f.draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return err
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

func (f *File) Write(p []byte) (int, error) {
	n, err := f.buffered.Write(p)
	return n, f.explain(err)
}

// Draft returns a path at which another program can write the file, in place of Write.
func (f *File) Draft() string {
	if f.hidden {
		return sharedHandle(f.file)
	}
	return cmp.Or(f.draft, f.target)
}

// Commit puts the file in its place, with the permissions of any it replaces.
// It makes the folder if need be.
func (f *File) Commit() error {
	err := f.buffered.Flush()
	if err == nil && f.hidden {
		err = giveName(f.file, f.draft)
	}
	err = cmp.Or(err, f.file.Close())
	if err == nil && f.draft != "" {
		err = f.replace()
	}
	if err != nil {
		f.Discard()
	}
	return f.explain(err)
}

func (f *File) replace() error {
	if old, err := os.Stat(f.target); err == nil {
		if err := os.Chmod(f.draft, old.Mode().Perm()); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(f.target), 0o777); err != nil {
		return err
	}
	return os.Rename(f.draft, f.target)
}

// Discard gives the file up, and leaves whatever was at its path.
func (f *File) Discard() {
	_ = f.file.Close() // nothing in it is wanted
	if f.draft != "" {
		_ = os.Remove(f.draft) // the failure that led here is the one to report
	}
}

func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // its path may be the draft's, which means nothing to a user
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}
