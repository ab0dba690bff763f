//go:build unix

package ffmpeg

import "syscall"

// ownGroup keeps a terminal's Ctrl-C from the program, so that the caller decides
// whether a recording is finished or given up. If the caller dies, its pipes end it.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
