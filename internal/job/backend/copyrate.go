package backend

import (
	"cmp"
	"runtime"
	"time"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// copyBytes is the size of each of the two buffers: far more than a cache holds.
const copyBytes = 512 << 20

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
	const piece = 4 << 20
	from, to := raster.Alloc[byte](copyBytes), raster.Alloc[byte](copyBytes)
	// Pages that were never written would all be read from the same one.
	for i := 0; i < copyBytes; i += 4096 {
		from[i] = 1
	}
	return bestRate(func() {
		parallel.EachOn(threads, copyBytes/piece, func(i int) { copy(to[i*piece:][:piece], from[i*piece:]) })
	})
}

// bestRate takes the fastest of several copies, as the first pays for its pages.
func bestRate(copyAll func()) float64 {
	best := 0.0
	for range 6 {
		start := time.Now()
		copyAll()
		best = max(best, 2*copyBytes/time.Since(start).Seconds())
	}
	return best
}
