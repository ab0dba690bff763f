//go:build cgo

package glcontext

import (
	"slices"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Burst has the current context draw so many frames back to back, and waits
// only for the last. It returns how long the device spent on them by its own
// clock, or zero if it has no clock that can be believed.
func Burst(frames int, draw func(n int) error) (busy time.Duration, err error) {
	var stamps []uint32 // before and after each frame
	if hasClock() {
		stamps = make([]uint32, 2*frames)
		gl.GenQueries(int32(len(stamps)), &stamps[0])
		defer gl.DeleteQueries(int32(len(stamps)), &stamps[0])
	}
	stamp := func(i int) {
		if stamps != nil {
			gl.QueryCounter(stamps[i], gl.TIMESTAMP)
		}
	}
	start := time.Now()
	for n := range frames {
		stamp(2 * n)
		if err := draw(n); err != nil {
			return 0, err
		}
		stamp(2*n + 1)
		gl.Flush() // or a driver could drop a frame that the next one paints over
	}
	queued := time.Since(start)
	gl.Finish()
	elapsed := time.Since(start)

	times := make([]uint64, len(stamps))
	for i, query := range stamps {
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &times[i])
	}
	return busyTime(times, elapsed, elapsed-queued), nil
}

// hasClock reports whether there are timestamps. OpenGL ES has none in its core,
// and macOS gives them no bits.
func hasClock() bool {
	if Version().ES {
		return false
	}
	var bits int32
	gl.GetQueryiv(gl.TIMESTAMP, gl.QUERY_COUNTER_BITS, &bits)
	return bits > 0
}

// busyTime adds up the nanoseconds within each pair of timestamps, if they agree
// with the host. They must span the time that it saw pass, and show the device
// at work while it waited at the end. Some drivers stamp a command when it is
// queued, stamp both ends of a frame at once, or count in other units.
func busyTime(stamps []uint64, elapsed, waited time.Duration) (busy time.Duration) {
	if len(stamps) == 0 || !slices.IsSorted(stamps) {
		return 0
	}
	beforeEnd := func(i int) time.Duration { return time.Duration(stamps[len(stamps)-1] - stamps[i]) }
	var busyInWait time.Duration
	for i := 0; i < len(stamps); i += 2 {
		busy += beforeEnd(i) - beforeEnd(i+1)
		busyInWait += min(beforeEnd(i), waited) - min(beforeEnd(i+1), waited)
	}
	const wakeUp = 250 * time.Microsecond // of the host, once the device is done
	if span := beforeEnd(0); span < elapsed-elapsed/10 || span > elapsed+elapsed/50 || busyInWait < (waited-wakeUp)/2 {
		return 0
	}
	return busy
}
