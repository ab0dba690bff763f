//go:build !unix

package outfile

import (
	"io/fs"
	"os"
)

// On Windows a file takes its rights from its folder, and its mode says whether
// it is read-only.

func mayWrite(string) error                 { return nil }
func copyOwner(*os.File, fs.FileInfo) error { return nil }
func hasOtherNames(fs.FileInfo) bool        { return false }
