// Package memory says how much more the process can allocate. Go cannot recover
// from running out, so a large job has to ask first.
package memory

import (
	"fmt"
	"math"
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

const unlimited = math.MaxInt / 2

// Available returns how many more bytes fit under the tightest of the system's
// limits and GOMEMLIMIT. Only on Linux are the system's limits known.
func Available() int {
	samples := []metrics.Sample{
		{Name: "/memory/classes/heap/free:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/memory/classes/total:bytes"},
		{Name: "/gc/gomemlimit:bytes"},
	}
	metrics.Read(samples)
	value := func(i int) int { return int(min(samples[i].Value.Uint64(), unlimited)) }
	free, released, total, limit := value(0), value(1), value(2), value(3)

	// The system counts the heap's idle pages as taken. Their addresses lie in
	// pieces, of which many are too small for a picture.
	addresses, resident := headroom()
	return max(0, min(addresses+(free+released)/2, free+resident, free+limit-total+released))
}

// notWorthAsking is how much may be taken on trust. Asking costs as much as
// decoding a small picture.
const notWorthAsking = 16 << 20

// unasked is how much has been taken on trust since the system was last asked.
var unasked atomic.Int64

// Check reports an error if that many bytes are not to be had.
func Check(bytes int) error {
	if unasked.Add(int64(bytes)) < notWorthAsking {
		return nil
	}
	unasked.Store(0)
	return ask(bytes)
}

// ask leaves room for what will next be taken on trust.
func ask(bytes int) error {
	bytes += notWorthAsking
	if bytes <= Available() {
		return nil
	}
	runtime.GC()
	if available := Available(); bytes > available {
		return fmt.Errorf("needs %d MB of memory, and %d MB are available", bytes/1e6, available/1e6)
	}
	return nil
}

// The bytes that are promised to work that is under way.
var (
	promised int
	room     = sync.NewCond(new(sync.Mutex))
)

// WaitForRoom keeps pieces of work that each pass [Check] from running out
// together. It waits until bytes fit beside the others, or there are no others.
func WaitForRoom(bytes int) (done func()) {
	room.L.Lock()
	defer room.L.Unlock()
	for promised > 0 && promised+bytes >= notWorthAsking && ask(promised+bytes) != nil {
		room.Wait()
	}
	promised += bytes
	return func() {
		room.L.Lock()
		defer room.L.Unlock()
		promised -= bytes
		room.Broadcast()
	}
}
