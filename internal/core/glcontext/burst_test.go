//go:build cgo

package glcontext

import (
	"testing"
	"time"
)

func TestOnlyARealClockIsBelieved(t *testing.T) {
	const elapsed = 1000
	for name, c := range map[string]struct {
		stamps []uint64
		want   time.Duration
	}{
		"always busy":         {[]uint64{5000, 5490, 5490, 5980}, 980},
		"waits for the host":  {[]uint64{5000, 5100, 5850, 5950}, 200},
		"no clock":            {nil, 0},
		"stands still":        {[]uint64{0, 0, 0, 0}, 0},
		"stamps when queued":  {[]uint64{5000, 5010, 5011, 5020}, 0},
		"counts too fast":     {[]uint64{5000, 5600, 5600, 6200}, 0},
		"wraps round to zero": {[]uint64{5000, 5490, 3, 5980}, 0},
	} {
		if got := busyTime(c.stamps, elapsed); got != c.want {
			t.Errorf("%s: got %d ns, want %d", name, got, c.want)
		}
	}
}
