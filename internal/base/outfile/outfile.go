// Package outfile writes output files without putting existing ones at risk.
package outfile

import (
	"bufio"
	"crypto/rand"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A File is an output being written. Its bytes go to a draft, which takes its
// place only when they are complete.
type File struct {
	destination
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
	to, err := locate(path)
	if err != nil {
		return nil, to.explain(err)
	}
	f := &File{destination: to}
	if to.isStream() {
		f.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	} else {
		err = drafts.start(f)
	}
	if err != nil {
		return nil, f.explain(err)
	}
	f.buffered = bufio.NewWriterSize(f.file, 1<<16)
	return f, nil
}

func (f *File) openDraft() (err error) {
	mode := fs.FileMode(0o666)
	if f.old != nil {
		mode = 0o600 // the old file may be private
	}
	f.draft = filepath.Join(f.draftFolder, draftName())
	if f.file, f.hidden = createUnnamed(f.draftFolder, mode); f.hidden {
		return nil
	}
	f.file, err = os.OpenFile(f.draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return err
}

func draftName() string { return ".glview-" + rand.Text() }

func (f *File) Write(p []byte) (int, error) {
	n, err := f.buffered.Write(p)
	return n, f.explain(err)
}

// Draft returns a path at which another program can write the file, in place of Write.
func (f *File) Draft() string {
	if f.hidden || f.isStream() { // a link to /dev/stdout would mean the other program's
		return sharedHandle(f.file)
	}
	return f.draft
}

// Commit puts the file in its place, with the owner, group and permissions of
// any that it replaces. It makes the folder if need be.
func (f *File) Commit() error {
	defer f.Discard()
	if err := f.buffered.Flush(); err != nil {
		return f.explain(err)
	}
	if f.isStream() {
		return f.explain(f.file.Close())
	}
	return f.explain(drafts.install(f))
}

// Discard gives the file up, and leaves whatever was at its path.
func (f *File) Discard() {
	_ = f.file.Close() // nothing in it is wanted
	drafts.remove(f)
}
