package viewer

import (
	"reflect"
	"time"

	"example.com/glview/internal/media/sound"
	"example.com/glview/internal/viewer/speaker"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// longestCue is how long the pictures wait for the sound to start.
const longestCue = time.Second

// A soundtrack keeps a speaker playing what the playhead is at.
type soundtrack struct {
	muted bool
	scene *timeline.Scene
	track *sound.Track // of all the scene; nil if it is silent

	stream  *speaker.Stream // the latest
	playing bool            // it has not been stopped
	failed  bool            // and the user has been told

	cueFrame int       // where the pictures wait
	cueUntil time.Time // zero unless they do
}

// advance moves the playhead and the sound on to now, and returns when to do so again.
func (v *Viewer) advance(now time.Time) (due time.Time) {
	w, s := v.work, &v.sound
	head := &w.head
	if v.followLive(); w.live != nil {
		s.stop()
		s.scene, s.track = nil, nil
		return v.advanceLive(now)
	}
	s.follow(w.scene)
	if !head.playing || w.frames == 1 || s.muted || s.track == nil || v.opts.Speaker == nil {
		s.stop()
		return head.advance(w.scene, w.frames, now)
	}
	starting := head.epoch.IsZero()
	if head.frame >= w.frames { // past the end
		head.frame = 0
	}
	if !s.playing || starting && (s.cueUntil.IsZero() || s.cueFrame != head.frame) {
		s.stream, s.playing, s.failed = speaker.Play(v.opts.Speaker, w.scene, head.frame, s.stream), true, false
		s.cueFrame, s.cueUntil = head.frame, now.Add(longestCue)
	}
	ended, err := s.stream.Ended()
	if err != nil && !s.failed {
		s.failed, v.notice = true, notice{words: err.Error(), longer: 8 * time.Second}
	}
	if starting && !ended && now.Before(s.cueUntil) {
		began := s.stream.Began()
		if began.IsZero() || began.After(now) {
			return now.Add(10 * time.Millisecond)
		}
		head.advance(w.scene, w.frames, began)
	}
	s.cueUntil = time.Time{}
	due = head.advance(w.scene, w.frames, now)
	s.stream.Follow(head.epoch)
	return due
}

// follow lets the sound play on through an edit that leaves it as it was.
func (s *soundtrack) follow(scene *timeline.Scene) {
	if scene == s.scene {
		return
	}
	track := speaker.Track(scene, 0)
	if !reflect.DeepEqual(track, s.track) {
		s.stop()
	}
	s.scene, s.track = scene, track
}

func (s *soundtrack) stop() {
	if s.playing {
		s.stream.Stop()
	}
	s.playing = false
}

func (s *soundtrack) close() {
	if s.stream != nil {
		s.stream.Close()
	}
}

func (v *Viewer) toggleSound() {
	v.sound.muted = !v.sound.muted
	v.tell(ui.Pick(v.sound.muted, "Sound off", "Sound on"))
}
