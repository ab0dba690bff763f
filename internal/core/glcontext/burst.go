//go:build cgo

package glcontext

import (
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
	gl.Finish()
	elapsed := time.Since(start)

	times := make([]uint64, len(stamps))
	for i, query := range stamps {
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &times[i])
	}
	return busyTime(times, elapsed), nil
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

// busyTime adds up the nanoseconds within each pair of timestamps. They are
// believed only if they run forwards and span the time that the host saw pass:
// some drivers stamp a command when it is queued, or count in other units.
func busyTime(stamps []uint64, elapsed time.Duration) (busy time.Duration) {
	var span time.Duration
	for i := 1; i < len(stamps); i++ {
		if stamps[i] < stamps[i-1] {
			return 0
		}
		step := time.Duration(stamps[i] - stamps[i-1])
		span += step
		if i%2 == 1 {
			busy += step
		}
	}
	if span < elapsed-elapsed/10 || span > elapsed+elapsed/50 {
		return 0
	}
	return busy
}
