package tracks

import (
	"math"
	"slices"
)

const (
	day      = 24 * 3600
	gpsEpoch = 315_964_800 // 6 January 1980, in Unix seconds
)

// An epoch is where a device's clock starts, until it learns the time.
type epoch struct {
	start     float64
	onTheDay  count
	inTheYear bool // some other time is, so those on the day are real
}

func (e *epoch) isOnTheDay(time float64) bool { return math.Abs(time-e.start) < day }

func (r *reader) countNearEpochs(time float64) {
	for i := range r.epochs {
		if e := &r.epochs[i]; e.isOnTheDay(time) {
			e.onTheDay.count(r.line)
		} else if math.Abs(time-e.start) < 365*day {
			e.inTheYear = true
		}
	}
}

// dropUnsetTimes drops the fixes on the day of an epoch, if the file is about some other year.
func (r *reader) dropUnsetTimes() {
	if !r.onMap || r.set.Timing != Clock {
		return
	}
	for _, e := range r.epochs {
		if e.onTheDay.rows == 0 || e.inTheYear || e.onTheDay.rows == r.countFixes() {
			continue
		}
		for _, s := range r.byID {
			s.fixes = slices.DeleteFunc(s.fixes, func(f fix) bool { return e.isOnTheDay(f.time) })
		}
		r.tally.skipped[noTime].join(e.onTheDay)
	}
}

func (r *reader) countFixes() (fixes int) {
	for _, s := range r.byID {
		fixes += len(s.fixes)
	}
	return fixes
}
