package outfile

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// createUnnamed opens a file that is in no folder's listing, if the file system
// has such files and [giveName] will be able to reach it.
func createUnnamed(folder string, mode os.FileMode) (*os.File, bool) {
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, mode)
	if err != nil {
		return nil, false
	}
	if _, err := os.Stat(handle(file)); err != nil {
		_ = file.Close() // it is empty
		return nil, false
	}
	return file, true
}

func giveName(file *os.File, path string) error {
	return unix.Linkat(unix.AT_FDCWD, handle(file), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
}

func handle(file *os.File) string { return fmt.Sprintf("/proc/self/fd/%d", file.Fd()) }

// sharedHandle is the handle as other processes reach it.
func sharedHandle(file *os.File) string {
	self, err := os.Readlink("/proc/self")
	if err != nil {
		return file.Name()
	}
	return fmt.Sprintf("/proc/%s/fd/%d", self, file.Fd())
}

// copyACL gives a file the access list of another, if that has one. Without it
// the list's mask would become the rights of the file's group.
func copyACL(to *os.File, from string) error {
	const attribute = "system.posix_acl_access"
	size, err := unix.Getxattr(from, attribute, nil)
	if err != nil {
		return nil //nolint:nilerr // The file, or its disk, has no list.
	}
	list := make([]byte, size)
	if size, err = unix.Getxattr(from, attribute, list); err != nil {
		return err
	}
	return unix.Fsetxattr(int(to.Fd()), attribute, list[:size], 0)
}
