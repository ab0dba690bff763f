//go:build !linux

package ffmpeg

import "os"

// Enlarge has a pipe hold more, on Linux.
func Enlarge(*os.File) {}

func splice(*os.File, []byte) int { return 0 }

func outputPipe() (ours, its *os.File, err error) { return os.Pipe() }
