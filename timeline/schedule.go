package timeline

import (
	"cmp"
	"math"
	"slices"
)

// contains counts a span's start, and not its end.
func (s span) contains(time float64) bool { return s.from <= time && time < s.until }

// A schedule says which of many spans contain a time. While time goes forwards,
// the others cost nothing. Copies of a new one may be used side by side.
type schedule struct {
	spans   []span
	byStart []int32

	active  []int32 // the spans that contain time, in order
	time    float64
	started int     // how many of byStart have
	nextEnd float64 // the soonest among active
}

func newSchedule(spans []span) schedule {
	s := schedule{spans: spans, byStart: make([]int32, len(spans)), time: math.Inf(1)}
	for i := range s.byStart {
		s.byStart[i] = int32(i)
	}
	slices.SortFunc(s.byStart, func(a, b int32) int {
		return cmp.Or(cmp.Compare(spans[a].from, spans[b].from), cmp.Compare(a, b))
	})
	return s
}

// seek moves to a time, and reports whether active may have changed.
func (s *schedule) seek(time float64) bool {
	backwards := time < s.time
	s.time = time
	if backwards {
		s.active, s.started = s.active[:0], 0
	} else if time < s.nextEnd && !s.nextHasStarted() {
		return false
	}
	s.active = slices.DeleteFunc(s.active, func(i int32) bool { return time >= s.spans[i].until })
	for ; s.nextHasStarted(); s.started++ {
		if i := s.byStart[s.started]; time < s.spans[i].until {
			s.active = append(s.active, i)
		}
	}
	slices.Sort(s.active)
	s.nextEnd = math.Inf(1)
	for _, i := range s.active {
		s.nextEnd = min(s.nextEnd, s.spans[i].until)
	}
	return true
}

func (s *schedule) nextHasStarted() bool {
	return s.started < len(s.byStart) && s.spans[s.byStart[s.started]].from <= s.time
}
