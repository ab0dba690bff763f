package raster

import "golang.org/x/sys/unix"

// It is only advice, so a refusal changes nothing.
func adviseHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
