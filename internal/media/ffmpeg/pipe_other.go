//go:build !linux

package ffmpeg

import "os"

func enlarge(*os.File) {}
