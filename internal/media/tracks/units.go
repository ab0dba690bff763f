package tracks

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/glview/internal/base/exact"
)

// A timeUnit turns a number into seconds. It has two parts so that whole
// milliseconds and whole minutes are both exact.
type timeUnit struct{ times, over float64 }

func (r *reader) timeUnit() timeUnit {
	unit := r.Unit(r.time)
	if rate, isRate := strings.CutSuffix(unit, "fps"); isRate {
		if fps, err := strconv.ParseFloat(strings.TrimSpace(rate), 64); err == nil && fps > 0 && fps <= 1e6 {
			return timeUnit{1, fps}
		}
	}
	if r.countsFrames {
		r.RefuseHeader(`%s has no rate; write it in the header, as in "%[1]s (30 fps)"`, r.Heading(r.time))
	}
	switch unit {
	case "", "s", "sec", "secs", "second", "seconds":
	case "ms", "msec", "millis", "milliseconds":
		return timeUnit{1, 1e3}
	case "us", "µs", "usec", "microseconds":
		return timeUnit{1, 1e6}
	case "ns", "nanoseconds":
		return timeUnit{1, 1e9}
	case "min", "mins", "minutes":
		return timeUnit{60, 1}
	case "h", "hr", "hours":
		return timeUnit{3600, 1}
	default:
		r.RefuseHeader(`times are in %.60q; write them in s, ms, us, ns, min or h, or in frames under "frame (30 fps)"`, unit)
	}
	return timeUnit{1, 1}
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
	if number >= leastUnix && (isVertex || !isTimeUnit(r.Unit(r.time))) {
		for number >= 1000*leastUnix {
			number /= 1000
		}
		return number
	}
	if isVertex {
		return number
	}
	if r.unit == (timeUnit{}) {
		r.unit = r.timeUnit()
	}
	return exact.Mul(number, r.unit.times) / r.unit.over
}

func isTimeUnit(unit string) bool {
	return unit != "" && slices.Contains(strings.Fields(timeUnits), unit)
}
