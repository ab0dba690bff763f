package timeline

import (
	"cmp"
	"math"
	"sort"

	"example.com/glview/internal/base/exact"
)

// DefaultFPS is the frame rate of a scene that states none.
const DefaultFPS = 30

// slack is more than rounding can take from a time or a count of frames, and
// far less than a frame.
const slack = 1e-6

// Rate returns the number of frames a second.
func (s *Scene) Rate() float64 { return cmp.Or(s.FPS, DefaultFPS) }

// Time returns when frame n begins, in seconds. Time(Frames()) is the end.
func (s *Scene) Time(n int) float64 {
	if s.FrameEnds != nil && n > 0 {
		return s.FrameEnds[min(n, len(s.FrameEnds))-1]
	}
	return float64(n) / s.Rate()
}

// FrameAt returns the frame that is showing at a time, were the scene endless.
func (s *Scene) FrameAt(time float64) int {
	if count := len(s.FrameEnds); count > 0 {
		loops := ticks(time, 1/s.Time(count))
		return loops*count + sort.SearchFloat64s(s.FrameEnds, time+slack-exact.Mul(float64(loops), s.Time(count)))
	}
	return ticks(time, s.Rate())
}

// Frames returns the number of frames. A still has one, and a scene that lasts as
// long as a [Feed] has [Endless].
func (s *Scene) Frames() int {
	if s.FrameEnds != nil {
		return len(s.FrameEnds)
	}
	if s.Duration > 0 {
		return max(s.framesBefore(s.Duration), 1)
	}
	// The last keyframe is to be seen, but the end of a loop is its start.
	end, lastChange, hasFeed := s.extent()
	if hasFeed {
		return Endless
	}
	return max(s.framesBefore(end), s.framesBefore(lastChange)+1)
}

// extent returns when all that runs has run once, the time of the last change,
// and whether a [Feed] goes on after those.
func (s *Scene) extent() (end, lastChange float64, hasFeed bool) {
	e := ending{lastChange: s.Background.end()}
	e.add(s.Layers, 0)
	if !e.hasClip {
		e.end = max(e.end, e.lastCue)
	}
	if e.end == 0 && e.lastChange == 0 {
		return e.longestLoop, 0, e.hasFeed
	}
	return e.end, e.lastChange, e.hasFeed
}

// An ending gathers the times that a scene must reach.
type ending struct {
	end, lastChange float64
	longestLoop     float64 // of the sounds that loop, which otherwise fill the time that there is
	lastCue         float64 // of any subtitles
	hasClip         bool    // or a sound, which subtitles do not lengthen
	hasFeed         bool
}

// add takes in layers whose times count from origin.
func (e *ending) add(layers []Layer, origin float64) {
	for i := range layers {
		l := &layers[i]
		e.hasClip = e.hasClip || l.Clip != nil || l.Sound != nil && !l.Sound.Loop
		if l.Until > 0 {
			e.end = max(e.end, origin+l.Until)
			continue
		}
		from := origin + l.From
		e.lastChange = max(e.lastChange, origin+l.lastChange())
		switch {
		case l.Feed != nil:
			e.hasFeed = true
		case l.Subtitles != nil:
			e.lastCue = max(e.lastCue, from+l.Subtitles.end)
		case !l.isOnlyHeard():
			e.end = max(e.end, from+l.loop())
		case l.Sound.Loop:
			e.longestLoop = max(e.longestLoop, from+l.Sound.Length)
		default:
			e.end = max(e.end, from+l.Sound.Length)
		}
		for g := range l.groups {
			e.add(g.Layers, from)
		}
	}
}

func (l *Layer) isOnlyHeard() bool { return l.Sound != nil && l.Clip == nil && l.Picture == nil }

func (s *Scene) framesBefore(time float64) int {
	return int(math.Ceil(exact.Mul(time, s.Rate()) - slack))
}

// ticks returns how many whole periods have passed.
func ticks(time, rate float64) int { return int(math.Floor(exact.Mul(time, rate) + slack)) }

// lastChange returns the time of the layer's last keyframe or waypoint.
func (l *Layer) lastChange() float64 {
	if l.isOnlyHeard() {
		return 0
	}
	last := l.From
	l.eachTrack(func(track keyframed) { last = max(last, track.end()) })
	return max(last, l.lastWaypoint())
}

// loop returns how long the layer takes to run through its cells once.
func (l *Layer) loop() float64 {
	switch {
	case l.Rate > 0 && l.Poses() > 1:
		return float64(l.Poses()) / l.Rate
	case l.Rate == 0 && len(l.CellEnds) > 0:
		return l.CellEnds[len(l.CellEnds)-1]
	}
	return 0
}

// Cells returns the number of pictures in the layer's clip or sheet.
func (l *Layer) Cells() int {
	switch {
	case l.Clip != nil:
		return l.Clip.Len()
	case l.Picture != nil:
		return l.Sheet.Count(l.Picture.Size())
	}
	return 1
}

// Poses returns the number of cells, counting all the headings of one as one.
func (l *Layer) Poses() int {
	if l.CellByHeading {
		return l.Cells() / l.Headings
	}
	return l.Cells()
}

// poseAt returns which of its poses the layer shows.
func (l *Layer) poseAt(time float64) int {
	pose, running := int(l.Cell.At(time)), time-l.From
	if l.Rate > 0 {
		pose += ticks(running, l.Rate)
	} else if len(l.CellEnds) > 0 {
		if running += slack; !l.Once {
			running = math.Mod(running, l.loop())
		}
		pose += sort.SearchFloat64s(l.CellEnds, running)
	}
	if l.Once {
		return min(pose, l.Poses()-1)
	}
	return pose % l.Poses()
}
