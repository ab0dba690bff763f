// Package outfile writes output files without putting existing ones at risk.
package outfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives path what fill writes, making its folder if need be. The bytes go
// to a file beside it, which takes its place only when they are complete.
func Write(path string, fill func(io.Writer) error) error {
	err := write(path, fill)
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // its path may be the draft's, which means nothing to a user
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func write(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		// A pipe or device is written to, never replaced.
		return fillFile(path, 0, fill)
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	draft := filepath.Join(folder, ".glview-"+rand.Text())
	err = fillFile(draft, os.O_CREATE|os.O_EXCL, fill)
	if err == nil && exists {
		err = os.Chmod(draft, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // it may never have been made
	}
	return err
}

func fillFile(path string, flags int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	return errors.Join(err, file.Close())
}

// CheckApart returns an error if output is one of the inputs, under any name.
func CheckApart(output string, inputs []string) error {
	out, err := os.Stat(output)
	if err != nil {
		return nil //nolint:nilerr // A file that is not there is no input.
	}
	for _, input := range inputs {
		if in, err := os.Stat(input); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s is also an input; choose another name for the output", output)
		}
	}
	return nil
}
