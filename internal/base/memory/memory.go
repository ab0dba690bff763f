// Package memory says how much more the process can allocate. Go cannot recover
// from running out, so a large job has to ask first.
package memory

import (
	"fmt"
	"math"
	"runtime"
	"runtime/metrics"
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

	// The system counts the heap's idle pages as taken.
	addresses, resident := headroom()
	return max(0, free+min(addresses+released, resident, limit-total+released))
}

// Check reports an error if that many bytes are not to be had.
func Check(bytes int) error {
	// Asking costs as much as decoding a small picture.
	const notWorthAsking = 16 << 20
	if bytes < notWorthAsking || bytes <= Available() {
		return nil
	}
	runtime.GC()
	if available := Available(); bytes > available {
		return fmt.Errorf("needs %d MB of memory, and %d MB are at hand", bytes/1e6, available/1e6)
	}
	return nil
}
