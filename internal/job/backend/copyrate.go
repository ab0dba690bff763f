package backend

import (
	"cmp"
	"runtime"
	"time"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

const copyPiece = 4 << 20

// copyBytes is the size of each of the two buffers: far more than a cache holds,
// unless the machine is a small one, whose caches are small too.
func copyBytes() int { return copyPiece * min(max(memory.Available()/8/copyPiece, 4), 128) }

// CopyRate measures how fast the backend's device copies memory, counting the
// bytes read and the bytes written. Software OpenGL has the processor's memory,
// but copies buffers on one thread, so it gets the processor's rate.
func (b *Backend) CopyRate() (bytesPerSecond float64, err error) {
	return await(b.watch, func() (float64, error) {
		if b.Card != nil && !b.Software {
			return cardCopyRate(b.Card.Number)
		}
		return processorCopyRate(cmp.Or(b.threads, runtime.GOMAXPROCS(0))), nil
	})
}

func processorCopyRate(threads int) float64 {
	size := copyBytes()
	from, to := raster.Alloc[byte](size), raster.Alloc[byte](size)
	// Pages that were never written would all be read from the same one.
	for i := 0; i < size; i += 4096 {
		from[i] = 1
	}
	return bestRate(size, func() {
		parallel.EachOn(threads, size/copyPiece, func(i int) { copy(to[i*copyPiece:][:copyPiece], from[i*copyPiece:]) })
	})
}

// bestRate takes the fastest of several copies, as the first pays for its pages.
// A slow device gets fewer.
func bestRate(size int, copyAll func()) float64 {
	best, began := 0.0, time.Now()
	for try := 0; try < 2 || try < 6 && time.Since(began) < 2*time.Second; try++ {
		start := time.Now()
		copyAll()
		best = max(best, 2*float64(size)/time.Since(start).Seconds())
	}
	return best
}
