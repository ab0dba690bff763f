package memory

import (
	"fmt"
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
	inUse := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(inUse)
	available := int64(Available())
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(inUse[0].Value.Uint64())+available))
	credit.Store(available / creditShare)
	giveUp.Store(&exit)
}

// creditShare leaves most of what is available to those who do not demand it.
const creditShare = 8

// Demand comes before an allocation by code that has no way to fail. Unless
// [Guard] has been called, it does nothing.
func Demand(bytes int) {
	exit := giveUp.Load()
	if exit == nil || credit.Add(-int64(bytes)) >= 0 {
		return
	}
	demanding.Lock()
	defer demanding.Unlock()
	if err := ask(bytes); err != nil {
		(*exit)(fmt.Errorf("drawing the scene %w; show fewer or smaller pictures at once, or allow more", err))
	}
	credit.Store(int64(Available()-bytes) / creditShare)
}
