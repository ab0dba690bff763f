package scenedoc

import (
	"cmp"
	"sort"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/video"
)

// A period is a span of time, in seconds.
type period struct{ from, to float64 }

func periodType() valueType[period] {
	return valueType[period]{"[from, to] in seconds, the earlier first", listOf(timeType().shape, 2, 2), func(n *yaml.Node) (period, bool) {
		times := items(n, ", ")
		if len(times) != 2 {
			return period{}, false
		}
		from, okFrom := parseTime(times[0])
		to, okTo := parseTime(times[1])
		return period{from, to}, okFrom && okTo && from < to
	}}
}

// An excerpt is a run of a video's frames.
type excerpt struct {
	video *video.Clip
	first int
	start float64   // in the video
	ends  []float64 // of each frame, after start
}

// excerptOf applies `trim`. Even frames are cut between two; uneven ones may be
// long, so they are cut at the very time.
func (s *settings) excerptOf(v *video.Clip) (excerpt, error) {
	trim := cmp.Or(s.trim.value, period{0, v.Duration()})
	if trim.to = min(trim.to, v.Duration()); trim.from >= trim.to {
		return excerpt{}, s.trim.errorf("%s lasts only %.3f seconds; start before that", s.image.value, v.Duration())
	}
	if !v.Steady {
		const near = 1e-6
		frameAt := func(time float64) int {
			return sort.Search(v.Len()-1, func(n int) bool { return v.Time(n+1) >= time })
		}
		first := frameAt(trim.from + near)
		ends := frameEndsOf(v, first, max(frameAt(trim.to-near), first)+1)
		for i, end := range ends {
			ends[i] = min(end, trim.to) - trim.from
		}
		return excerpt{v, first, trim.from, ends}, nil
	}
	nearest := func(time float64) int { return int(exact.Round(exact.Mul(time, v.Rate.Float()))) }
	first := min(nearest(trim.from), v.Len()-1)
	return excerpt{v, first, v.Time(first), frameEndsOf(v, 0, max(nearest(trim.to)-first, 1))}, nil
}

// frameEndsOf returns when each frame ends, from first until just before end.
func frameEndsOf(v *video.Clip, first, end int) []float64 {
	ends := make([]float64, end-first)
	for i := range ends {
		ends[i] = v.Time(first + i + 1)
	}
	return ends
}

// keepsOwnPace reports whether the layer's pictures come when their file says.
func (s *settings) keepsOwnPace() bool { return !s.rate.given() && !s.cell.given() }
