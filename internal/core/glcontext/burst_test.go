//go:build cgo

package glcontext

import (
	"testing"
	"time"
)

func TestOnlyARealClockIsBelieved(t *testing.T) {
	const elapsed = 10_000 // every time is in microseconds
	for name, c := range map[string]struct {
		stamps       []uint64
		waited, want int
	}{
		"always busy":         {[]uint64{100, 5000, 5000, 9900}, 9000, 9800},
		"waits for the host":  {[]uint64{100, 600, 9400, 9900}, 600, 1000},
		"no clock":            {nil, 9000, 0},
		"stands still":        {[]uint64{0, 0, 0, 0}, 9000, 0},
		"stamps when queued":  {[]uint64{100, 200, 201, 300}, 9000, 0},
		"stamps both at once": {[]uint64{100, 101, 9800, 9801}, 1000, 0},
		"counts too fast":     {[]uint64{100, 6000, 6000, 12000}, 9000, 0},
		"wraps round to zero": {[]uint64{100, 5000, 3, 9900}, 9000, 0},
	} {
		for i := range c.stamps {
			c.stamps[i] *= 1000
		}
		got := busyTime(c.stamps, elapsed*time.Microsecond, time.Duration(c.waited)*time.Microsecond)
		if int(got.Microseconds()) != c.want {
			t.Errorf("%s: got %v, want %d µs", name, got, c.want)
		}
	}
}
