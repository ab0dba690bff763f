package timeline

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"example.com/glview/internal/base/exact"
)

// maxListedFrames bounds [Scene.FrameEnds]: over 46 hours at 60 a second.
const maxListedFrames = 10_000_000

// shortestFrame keeps apart the frames of a file that counts in milliseconds.
const shortestFrame = 0.002

// smoothRate is the least at which motion looks smooth: that of film, as NTSC slows it.
const smoothRate = 23.9

// Smooth multiplies a slow FPS by a whole number, if something would otherwise
// move in jerks or come late. Every frame that the scene had is kept.
func (s *Scene) Smooth() {
	if s.Rate() < smoothRate && s.lags() {
		s.FPS = exact.Mul(s.Rate(), math.Ceil(DefaultFPS/s.Rate()-0.01))
	}
}

func (s *Scene) lags() bool {
	m := s.motion(s.Time(s.Frames()))
	lags := len(m.glides) > 0
	check := func(time float64) {
		lags = lags || s.Time(s.framesBefore(time))-time > 1.0/DefaultFPS+slack
	}
	for _, time := range m.jumps {
		check(time)
	}
	if m.videoFrames() <= maxListedFrames {
		for _, v := range m.videos {
			v.eachFrame(func(frame span) { check(frame.from) })
		}
	}
	return lags
}

// Follow gives the scene uneven frame times. The fastest layer that is Paced keeps
// its own exactly, and the others lose no frames. Where those are too few for
// what else moves, or no such layer plays, frames come at the scene's Rate.
func (s *Scene) Follow() error {
	period := 1 / s.Rate()
	end, lastChange, _ := s.extent()
	if lastChange > end-shortestFrame {
		end = lastChange + period
	}
	m := s.motion(cmp.Or(s.Duration, end))
	if m.videoFrames() <= maxListedFrames {
		if ends := m.subdivide(m.frameStarts(period), period); ends != nil {
			s.FrameEnds = ends
			return nil
		}
	}
	return fmt.Errorf("the scene is over the limit of %d uneven frames; give it an `fps`", maxListedFrames)
}

// needs returns, for each change, the span in which a frame must start to show it on time.
func (m *motion) needs(period float64) []span {
	needs := []span{{0, slack}}
	for _, time := range m.jumps {
		if time < m.end-shortestFrame {
			needs = append(needs, span{time, min(time+period, m.end)})
		}
	}
	slices.SortStableFunc(m.videos, func(a, b video) int { return cmp.Compare(b.rate(), a.rate()) })
	leeway := slack
	for _, v := range m.videos {
		v.eachFrame(func(frame span) {
			needs = append(needs, span{frame.from, min(frame.from+leeway, frame.until-2*slack)})
		})
		leeway = period
	}
	sortSpans(needs)
	return needs
}

// frameStarts returns the fewest times that meet every need.
func (m *motion) frameStarts(period float64) (starts []float64) {
	for needs := m.needs(period); len(needs) > 0; {
		shared := needs[0]
		for needs = needs[1:]; len(needs) > 0 && needs[0].from < shared.until; needs = needs[1:] {
			shared = span{needs[0].from, min(shared.until, needs[0].until)}
		}
		if len(starts) > 0 {
			shared.from = max(shared.from, min(starts[len(starts)-1]+shortestFrame, shared.until-slack))
		}
		starts = append(starts, shared.from)
	}
	return starts
}

// subdivide cuts each frame during which something glides into parts of about a
// period. It returns when each ends, or nil if there are too many.
func (m *motion) subdivide(starts []float64, period float64) (ends []float64) {
	glides := append(m.betweenVideos(), m.glides...)
	sortSpans(glides)
	for i, end := range append(starts[1:], m.end) {
		start, parts := starts[i], 1.0
		middle := exact.Lerp(start, end, 0.5)
		for len(glides) > 0 && glides[0].until < middle {
			glides = glides[1:]
		}
		if len(glides) > 0 && glides[0].from <= middle {
			parts = math.Ceil((end-start)/period - 0.5 - slack)
		}
		if float64(len(ends))+parts > maxListedFrames {
			return nil
		}
		for part := 1.0; part < parts; part++ {
			ends = append(ends, exact.Lerp(start, end, part/parts))
		}
		ends = append(ends, end)
	}
	return ends
}

// KeepStep has layers show their next cell on each of the scene's frames. They are
// numbered as [Scene.All] yields them, lowest first. A scene of uneven frames that
// has no Duration grows, if need be, to show every cell.
func (s *Scene) KeepStep(layers ...int) {
	index := 0
	for l, origin := range s.All() {
		if _, found := slices.BinarySearch(layers, index); found {
			s.keepStep(l, origin)
		}
		index++
	}
}

func (s *Scene) keepStep(l *Layer, origin float64) {
	if s.FrameEnds == nil {
		l.Rate, l.CellEnds = s.Rate(), nil
		return
	}
	from, until := scope{origin: origin, until: math.Inf(1)}.span(l)
	first := sort.Search(len(s.FrameEnds), func(n int) bool { return s.Time(n) >= from })
	for s.Duration == 0 && l.Until == 0 && len(s.FrameEnds) < first+l.Poses() {
		s.FrameEnds = append(s.FrameEnds, s.Time(len(s.FrameEnds))+1/s.Rate())
	}
	l.Rate, l.CellEnds = 0, nil
	for n := first; n < len(s.FrameEnds) && s.Time(n) < until && (!l.Once || n < first+l.Poses()); n++ {
		l.CellEnds = append(l.CellEnds, s.FrameEnds[n]-from)
	}
}
