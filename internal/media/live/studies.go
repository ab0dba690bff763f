package live

import (
	"errors"
	"sync/atomic"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

// These are in seconds of the stream's own time, so that the same stream is keyed
// alike however fast it comes.
const (
	lookEvery = 0.25 // for a screen, or for a frame to study
	studyTime = 1.0  // from beginning a study to using it

	framesPerStudy = 5
)

// studies keep up with a screen. The first frame is studied at once. So is, in the
// background, any whose light has changed. When the light has then held for a
// while, a few frames together show more of what is behind the subject.
// Between studies, the last one is relit to suit each frame.
type studies struct {
	find     func([]*scene.Picture) (*scene.Shot, error)
	noScreen atomic.Pointer[error] // why there is no shot

	latest, pending *study
	shot            *scene.Shot // the latest's, relit

	nextLook float64
	light    light            // of the last frame that was studied alone
	steady   []*scene.Picture // frames in that light; nil once they have been studied
	kept     *scene.Picture   // the last frame that was taken for a study, which may look at it later
}

// A study may still be running.
type study struct {
	light light // of its last frame
	due   float64
	done  chan struct{}
	shot  *scene.Shot // nil if it failed, and the one before must do
}

// shotFor returns nil until there is a screen. With exactly, a study takes over just
// when it is due, even if that means waiting. Otherwise it does when it is done.
func (s *studies) shotFor(p *scene.Picture, time float64, exactly bool) (*scene.Shot, error) {
	if s.pending != nil && s.pending.isReady(time, exactly) {
		if s.pending.shot != nil {
			s.latest, s.shot = s.pending, s.pending.shot
		}
		s.pending = nil
	}
	now := lightOf(p)
	looks := s.pending == nil && time >= s.nextLook || s.latest == nil && now.isCutFrom(s.light)
	if looks {
		s.nextLook = time + lookEvery
	}
	if s.latest == nil && looks {
		return s.first(p, now)
	} else if s.latest == nil {
		return nil, nil
	}
	if looks {
		s.consider(p, now, time)
	}
	const noticeable = 3 // levels
	if c := now.since(s.latest.light, s.latest.shot); c.isKnown &&
		distance(pixel.Channels(c.gain.on(s.latest.shot.Color)), pixel.Channels(s.shot.Color)) >= noticeable {
		s.shot = c.gain.relit(s.latest.shot)
	}
	return s.shot, nil
}

func (s *studies) first(p *scene.Picture, now light) (*scene.Shot, error) {
	s.light = now
	shot, err := s.find([]*scene.Picture{p})
	switch {
	case errors.Is(err, screen.ErrNoScreen): // it may open with a title or a fade
		s.noScreen.Store(&err)
		return nil, nil
	case err != nil:
		return nil, err
	}
	s.noScreen.Store(nil)
	s.shot, s.steady, s.kept = shot, []*scene.Picture{p}, p
	s.latest = &study{light: s.light, shot: shot}
	return shot, nil
}

// consider begins a study, if a frame calls for one.
func (s *studies) consider(p *scene.Picture, now light, time float64) {
	var frames []*scene.Picture
	switch {
	case now.since(s.light, s.shot).matters:
		s.light, s.steady, s.kept = now, []*scene.Picture{p}, p
		frames = s.steady
	case s.steady != nil:
		s.steady, s.kept = append(s.steady, p), p
		if len(s.steady) == framesPerStudy {
			frames, s.steady = s.steady, nil
		}
	}
	if frames == nil {
		return
	}
	begun := &study{light: now, due: time + studyTime, done: make(chan struct{})}
	go func() {
		defer close(begun.done)
		parallel.Background(func() { begun.shot, _ = s.find(frames) }) // it fails when someone covers the lens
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
