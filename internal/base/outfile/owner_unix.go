//go:build unix

package outfile

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// mayWrite returns the error that this user would get on writing to a file or folder.
func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }

// copyOwner gives a file the owner and group of another.
func copyOwner(to *os.File, from fs.FileInfo) error {
	info, err := to.Stat()
	if err != nil {
		return err
	}
	has, wants := info.Sys().(*syscall.Stat_t), from.Sys().(*syscall.Stat_t)
	if has.Uid == wants.Uid && has.Gid == wants.Gid {
		return nil // which a disk without owners would refuse to set
	}
	return to.Chown(int(wants.Uid), int(wants.Gid))
}

func hasOtherNames(info fs.FileInfo) bool { return info.Sys().(*syscall.Stat_t).Nlink > 1 }
