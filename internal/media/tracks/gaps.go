package tracks

import (
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// A route is the fixes between two gaps, and the state in which its symbol comes to them.
type route struct {
	fixes []fix
	state
}

// A state is the latest value in each optional column.
type state struct {
	look
	heading scene.Angle
}

func (s *state) take(f fix, looks []look) {
	s.look.take(&looks[f.look])
	if f.heading != noHeading {
		s.heading = f.heading
	}
}

// A pause is a gap if it is longer than both of these, and the symbol is elsewhere after it.
const (
	gapIntervals = 10     // times the symbol's usual interval
	gapSeconds   = 5 * 60 // longer than a ship at anchor waits between reports
	gapMetres    = 50
)

// routes cuts the symbols at their gaps. Gap is as in [Layout].
func (s *Set) routes(gap float64) (routes []route) {
	intervals := make([]float64, len(s.symbols))
	for i, each := range s.symbols {
		intervals[i] = usualInterval(each.fixes)
	}
	overall := median(slices.DeleteFunc(slices.Clone(intervals), func(seconds float64) bool { return seconds == 0 }))
	isRecorded := s.Moves && (s.OnMap || s.Timing == Clock)
	for i, each := range s.symbols {
		isGap := func(a, b fix) bool {
			if gap > 0 {
				return b.time-a.time > gap
			}
			_, isBreak := slices.BinarySearch(each.breaks, b.time)
			isLong := s.Timing != Distance && b.time-a.time > max(gapSeconds, exact.Mul(gapIntervals, intervals[i]))
			return isRecorded && (isBreak || isLong) && (s.OnMap && distance(a, b) > gapMetres || !s.OnMap && a.at != b.at)
		}
		now := s.firstState(each.fixes)
		next, first := route{state: now}, 0
		for j, f := range each.fixes {
			now.take(f, s.looks)
			if j+1 < len(each.fixes) && !isGap(f, each.fixes[j+1]) {
				continue
			}
			if next.fixes = each.fixes[first : j+1]; isRecorded && first == j {
				next.fixes = s.linger(each.fixes[j:], overall)
			}
			routes = append(routes, next)
			next, first = route{state: now}, j+1
		}
	}
	return routes
}

// linger has the first of some fixes, which is alone, last long enough to be seen.
func (s *Set) linger(fixes []fix, seconds float64) []fix {
	alone, later := fixes[0], fixes[0]
	later.time = min(alone.time+seconds, s.End)
	if len(fixes) > 1 {
		later.time = min(later.time, exact.Lerp(alone.time, fixes[1].time, 0.1))
	}
	if later.time == alone.time {
		return fixes[:1]
	}
	return []fix{alone, later}
}

func usualInterval(fixes []fix) float64 {
	const samples = 256
	var intervals []float64
	for i := 1; i < len(fixes); i += (1 + len(fixes)/samples) | 1 {
		intervals = append(intervals, fixes[i].time-fixes[i-1].time)
	}
	return median(intervals)
}

// median returns the lower of two middle values, or 0 for none. It sorts them.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
