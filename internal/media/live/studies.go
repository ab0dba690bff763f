package live

import (
	"errors"
	"sync/atomic"

	"example.com/glview/scene"
	"example.com/glview/screen"
)

// These are in seconds of the stream's own time, so that the same stream is keyed
// alike however fast it comes.
const (
	lookEvery  = 0.25 // at the light, or for a screen
	studyTime  = 0.5  // from beginning a study of one frame to using it
	refineTime = 1.5  // and one of several

	framesPerStudy = 5
)

// studies keep up with a screen. The first frame is studied at once. So is, in the
// background, any whose light has changed. When the light has then held for a
// while, a few frames together show more of what is behind the subject.
type studies struct {
	find func([]*scene.Picture) (*scene.Shot, error)

	shot     *scene.Shot
	noScreen atomic.Pointer[error] // why there is no shot

	nextLook float64
	light    light            // of the last frame that was studied alone
	steady   []*scene.Picture // frames in that light; nil once they have been studied
	pending  *study
}

// A study runs in the background.
type study struct {
	due  float64
	done chan struct{}
	shot *scene.Shot // nil if it failed, and the last one must do
}

// shotFor returns nil until there is a screen. With exactly, a study takes over just
// when it is due, even if that means waiting. Otherwise it does when it is done.
func (s *studies) shotFor(p *scene.Picture, time float64, exactly bool) (*scene.Shot, error) {
	if s.pending != nil && s.pending.isReady(time, exactly) {
		if s.pending.shot != nil {
			s.shot = s.pending.shot
		}
		s.pending = nil
	}
	if s.pending != nil || time < s.nextLook {
		return s.shot, nil
	}
	s.nextLook = time + lookEvery
	if s.shot == nil {
		return s.first(p)
	}
	switch now := lightOf(p); {
	case now.differs(s.light, s.shot):
		s.light, s.steady = now, []*scene.Picture{p}
		s.begin(s.steady, time+studyTime)
	case len(s.steady) == framesPerStudy-1:
		s.begin(append(s.steady, p), time+refineTime)
		s.steady = nil
	case s.steady != nil:
		s.steady = append(s.steady, p)
	}
	return s.shot, nil
}

func (s *studies) first(p *scene.Picture) (*scene.Shot, error) {
	shot, err := s.find([]*scene.Picture{p})
	switch {
	case errors.Is(err, screen.ErrNoScreen): // it may open with a title or a fade
		s.noScreen.Store(&err)
		return nil, nil
	case err != nil:
		return nil, err
	}
	s.noScreen.Store(nil)
	s.shot, s.light, s.steady = shot, lightOf(p), []*scene.Picture{p}
	return shot, nil
}

func (s *studies) begin(frames []*scene.Picture, due float64) {
	begun := &study{due: due, done: make(chan struct{})}
	go func() {
		defer close(begun.done)
		begun.shot, _ = s.find(frames) // as when someone covers the lens
	}()
	s.pending = begun
}

func (s *study) isReady(time float64, exactly bool) bool {
	if exactly && time >= s.due {
		<-s.done
	} else if exactly {
		return false
	}
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}
