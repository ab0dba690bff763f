//go:build !linux

package outfile

import (
	"errors"
	"os"
)

// Only Linux has files that get their name after they are written, and access
// lists that change what a mode means.

func createUnnamed(string, os.FileMode) (*os.File, bool) { return nil, false }
func giveName(*os.File, string) error                    { return errors.ErrUnsupported }
func sharedHandle(file *os.File) string                  { return file.Name() }
func copyACL(*os.File, string) error                     { return nil }
