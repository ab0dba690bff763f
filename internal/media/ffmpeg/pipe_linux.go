package ffmpeg

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// pipeBytes is the most that Linux grants by default. At the usual 64 KiB, a
// 1080p frame takes a hundred switches between the two processes.
const pipeBytes = 1 << 20

// Enlarge has a pipe hold more. One that stays small is only slower.
func Enlarge(pipe *os.File) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, pipeBytes) })
	}
}

// outputPipe is a pair of sockets. They hold what is written in larger pieces
// than a pipe's pages, and both ends can copy at once.
func outputPipe() (ours, its *os.File, err error) {
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, nil, err
	}
	_ = unix.SetsockoptInt(ends[1], unix.SOL_SOCKET, unix.SO_SNDBUF, 2*pipeBytes) // Less is only slower.
	return os.NewFile(uintptr(ends[0]), "|0"), os.NewFile(uintptr(ends[1]), "|1"), nil
}

// splice puts a frame's own pages in a pipe, in place of copies, and returns how
// many bytes it took. A frame that fills the pipe has left it when the next is in.
// Whatever goes wrong is left for a plain write to report.
func splice(pipe *os.File, frame []byte) (sent int) {
	raw, err := pipe.SyscallConn()
	if err != nil || len(frame) < pipeBytes {
		return 0
	}
	_ = raw.Write(func(fd uintptr) (done bool) {
		for sent < len(frame) {
			rest := []unix.Iovec{{Base: &frame[sent]}}
			rest[0].SetLen(len(frame) - sent)
			n, err := unix.Vmsplice(int(fd), rest, unix.SPLICE_F_NONBLOCK)
			if err != nil {
				return !errors.Is(err, unix.EAGAIN)
			}
			sent += n
		}
		return true
	})
	return sent
}
