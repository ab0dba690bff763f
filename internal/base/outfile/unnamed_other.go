//go:build !linux

package outfile

import (
	"errors"
	"os"
)

// Only Linux has files that get their name after they are written.

func createUnnamed(string) (*os.File, bool) { return nil, false }
func giveName(*os.File, string) error       { return errors.ErrUnsupported }
func sharedHandle(file *os.File) string     { return file.Name() }
