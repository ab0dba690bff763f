package ffmpeg

import (
	"os"

	"golang.org/x/sys/unix"
)

// pipeBytes is the most that Linux grants by default. At the usual 64 KiB, a
// 1080p frame takes a hundred switches between the two processes.
const pipeBytes = 1 << 20

// A pipe that stays small is only slower.
func enlarge(pipe *os.File) { _, _ = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, pipeBytes) }
