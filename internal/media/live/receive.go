package live

import (
	"context"
	"math"
)

// slack is more than rounding can take from a time.
const slack = 1e-6

// peek has the source's next frame in s.next, unless it has ended. With wait false,
// it gives up if none has come. A camera's is its latest.
func (s *Source) peek(ctx context.Context, wait bool) error {
	if s.ended || s.next != nil && !s.Camera {
		return nil
	}
	if (!wait || s.next != nil) && len(s.frames) == 0 && !s.finished.Load() {
		return nil
	}
	select {
	case f, more := <-s.frames:
		if !more {
			s.ended = true
			s.sound.add(s.lastSound, s.soundOrigin)
			return s.err
		}
		if s.next != nil {
			s.dropped.Add(1)
		}
		s.next = &f
		s.sound.add(f.sound, s.soundOrigin)
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// take shows the frame that was peeked at.
func (s *Source) take() {
	last := s.showing.Swap(s.next)
	if s.isRecorded() && last != nil && last.pixels != s.next.pixels {
		s.recycle(last.pixels)
	}
	s.next = nil
}

// time returns when the frame on show began, in the scene.
func (s *Source) time() float64 { return s.showing.Load().time - s.origin }

// isOver reports whether the last frame has had its time.
func (s *Source) isOver(time float64) bool {
	return s.ended && s.next == nil && time+slack >= s.time()+s.period()
}

// follow shows the frame that a time has. It waits only once the one on show has had
// its time. A camera cannot be kept waiting, and so shows its latest.
func (s *Source) follow(ctx context.Context, time float64, mayWait bool) error {
	for {
		expired := time+slack >= s.time()+s.period()
		if !expired && !s.Camera {
			return nil
		}
		if err := s.peek(ctx, expired && mayWait); err != nil || s.next == nil {
			return err
		}
		if !s.Camera && s.next.time-s.origin > time+slack {
			return nil
		}
		s.take()
	}
}

// heard returns how far the source's sound is known, in the scene.
func (s *Source) heard() float64 {
	switch {
	case s.ended || s.Sound == nil:
		return math.Inf(1)
	case s.next != nil:
		return s.next.time - s.origin
	}
	return s.time()
}
