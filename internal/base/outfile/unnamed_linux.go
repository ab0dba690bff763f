package outfile

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// createUnnamed opens a file that is in no folder's listing, if the file system
// has such files and [giveName] will be able to reach it.
func createUnnamed(folder string) (*os.File, bool) {
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, 0o666)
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
	self, _ := os.Readlink("/proc/self") // createUnnamed has been through it
	return fmt.Sprintf("/proc/%s/fd/%d", self, file.Fd())
}
