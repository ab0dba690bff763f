package raster

import (
	"unsafe"

	"example.com/glview/internal/base/memory"
)

const hugePage = 2 << 20

// Alloc returns zeroed memory for pixels. A large amount is put on huge pages
// where the system has them: touching it then faults 500 times less often, and
// streaming through it misses no address translations.
func Alloc[E any](n int) []E {
	var element E
	size := n * int(unsafe.Sizeof(element))
	memory.Demand(size)
	elements := make([]E, n)
	if size >= 2*hugePage {
		adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&elements[0])), size))
	}
	return elements
}
