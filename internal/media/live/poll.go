package live

import (
	"context"
	"time"

	"example.com/glview/internal/base/exact"
)

// A Status is how a show that is watched stands.
type Status struct {
	Changed bool      // some source shows another frame
	Time    float64   // of the leading source, in its own seconds
	Due     time.Time // when a frame that has come is to be shown; zero if none is waiting
	Begun   bool      // every source shows a frame
	Ended   bool      // and it is its last
}

// Poll is [Show.Next] for a window, and never waits. It shows the latest frames that
// are due by the clock, so a pipe that could go faster plays at its own pace.
func (s *Show) Poll(now time.Time) (status Status, err error) {
	status.Begun, status.Ended = true, true
	for i, source := range s.sources {
		before := source.showing.Load()
		due, failure := source.poll(now)
		if failure != nil {
			err = failure
		}
		latest := source.showing.Load()
		if status.Due.IsZero() || !due.IsZero() && due.Before(status.Due) {
			status.Due = due
		}
		if latest != nil && i == 0 {
			status.Time = latest.time
		}
		status.Changed = status.Changed || latest != before
		status.Begun = status.Begun && latest != nil
		status.Ended = status.Ended && source.ended && source.next == nil
	}
	return status, err
}

// Resume has the sources go on from the frames that they show, after a time without Poll.
func (s *Show) Resume(now time.Time) {
	for _, source := range s.sources {
		source.dropped.Store(0) // nobody was looking
		if latest := source.showing.Load(); latest != nil {
			source.epoch = now.Add(-duration(latest.time))
		}
	}
}

func (s *Source) poll(now time.Time) (due time.Time, err error) {
	if s.epoch.IsZero() { // what has queued up since it began is late already
		s.epoch = now.Add(-time.Since(s.began))
	}
	for {
		ended := s.ended
		if err := s.peek(context.Background(), false); err != nil {
			return time.Time{}, err
		}
		switch {
		case s.ended && !ended && s.showing.Load() == nil && s.next == nil:
			return time.Time{}, s.errNoFrames()
		case s.next == nil:
			return time.Time{}, nil
		}
		if due = s.epoch.Add(duration(s.next.time)); !s.Camera && due.After(now) {
			return due, nil
		}
		if s.showing.Load() == nil { // those before it came while the window opened
			s.dropped.Store(0)
		}
		s.take()
	}
}

func duration(seconds float64) time.Duration { return time.Duration(exact.Mul(seconds, 1e9)) }
