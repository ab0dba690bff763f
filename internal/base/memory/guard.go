package memory

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

var (
	// giveUp is set by [Guard].
	giveUp atomic.Pointer[func(error)]

	// credit is how much [Demand] may grant before it asks the system again.
	credit    atomic.Int64
	demanding sync.Mutex
)

// Guard is for a program, not a library. It has the collector work harder near
// the system's limits, where garbage would otherwise grow as large as all that
// is in use, and has [Demand] call exit in place of Go's crash.
func Guard(exit func(error)) {
	available := int64(Available())
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), metric("/memory/classes/total:bytes")+available))
	credit.Store(available / creditShare)
	giveUp.Store(&exit)
}

func metric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// A collection costs little beside filling photoBytes, which is more than a
// frame of 4K video.
const (
	photoBytes = 40 << 20
	largeHeap  = 384 << 20
)

// creditShare leaves most of what is available to those who do not demand it.
const creditShare = 8

// Demand comes before an allocation by code that has no way to fail. Unless
// [Guard] has been called, it does nothing.
func Demand(bytes int) {
	exit := giveUp.Load()
	if exit == nil {
		return
	}
	if bytes >= photoBytes && metric("/memory/classes/heap/objects:bytes") > largeHeap {
		runtime.GC() // so that a slide takes the place of one that has gone
	}
	if credit.Add(-int64(bytes)) >= 0 {
		return
	}
	demanding.Lock()
	defer demanding.Unlock()
	if err := ask(bytes); err != nil {
		(*exit)(fmt.Errorf("drawing the scene %w; show fewer or smaller pictures at once, or allow more", err))
	}
	credit.Store(int64(Available()-bytes) / creditShare)
}
