package tracks

import (
	"math"
	"strconv"
	"strings"

	"example.com/glview/internal/base/exact"
)

// A timeUnit turns a number into seconds. It has two parts so that whole
// milliseconds and whole minutes are both exact.
type timeUnit struct{ times, over float64 }

// timeUnitCalled reports false for what is no unit of time.
func timeUnitCalled(name string) (_ timeUnit, ok bool) {
	if rate, isRate := strings.CutSuffix(name, "fps"); isRate {
		fps, err := strconv.ParseFloat(strings.TrimSpace(rate), 64)
		return timeUnit{1, fps}, err == nil && fps > 0 && fps <= 1e6
	}
	switch name {
	case "s", "sec", "secs", "second", "seconds":
		return timeUnit{1, 1}, true
	case "ms", "msec", "millis", "milliseconds":
		return timeUnit{1, 1e3}, true
	case "us", "µs", "usec", "microseconds":
		return timeUnit{1, 1e6}, true
	case "ns", "nanoseconds":
		return timeUnit{1, 1e9}, true
	case "min", "mins", "minutes":
		return timeUnit{60, 1}, true
	case "h", "hr", "hours":
		return timeUnit{3600, 1}, true
	}
	return timeUnit{}, false
}

// numberOfTime reads the row's time by the table's rules for decimal marks.
func (r *reader) numberOfTime() float64 {
	if text := r.Text(r.time); strings.Count(text, ",")+strings.Count(text, ".")+strings.Count(text, " ") > 1 {
		return r.Number(r.time, -maxElapsed, math.MaxInt64)
	}
	return r.Number(r.time, -leastUnix, leastUnix)
}

// inSeconds applies the column's unit. A Unix time with none shows its unit by its size.
func (r *reader) inSeconds(number float64, isVertex bool) float64 {
	switch unit := r.Unit(r.time); {
	case isVertex:
	case r.countsFrames && !strings.HasSuffix(unit, "fps"):
		r.RefuseHeader(`%s has no rate; write it in the header, as in "%[1]s (30 fps)"`, r.Heading(r.time))
	case r.hasUnit:
		return exact.Mul(number, r.unit.times) / r.unit.over
	case unit != "" && number < leastUnix:
		r.RefuseHeader(`times are in %.60q; write them in s, ms, us, ns, min or h, or in frames under "frame (30 fps)"`, unit)
	}
	for number >= 1000*leastUnix {
		number /= 1000
	}
	return number
}
