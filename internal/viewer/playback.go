package viewer

import (
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

// A playhead follows the clock, in a loop. It drops frames rather than fall behind.
type playhead struct {
	frame   int
	playing bool
	epoch   time.Time // when the loop began; zero until the clock is next seen
}

func (p *playhead) seek(frame int) { p.frame, p.epoch = frame, time.Time{} }

func (p *playhead) toggle() { p.playing, p.epoch = !p.playing, time.Time{} }

// advance moves to the frame for now, and returns when the next is due.
func (p *playhead) advance(s *timeline.Scene, frames int, now time.Time) (due time.Time) {
	if p.playing = p.playing && frames > 1; !p.playing {
		return time.Time{}
	}
	start := func(frame int) time.Duration { return time.Duration(exact.Round(exact.Mul(s.Time(frame), 1e9))) }
	if p.epoch.IsZero() {
		p.epoch = now.Add(-start(min(p.frame, frames)))
	}
	elapsed := max(now.Sub(p.epoch), 0) % max(start(frames), 1)
	p.epoch, p.frame = now.Add(-elapsed), min(s.FrameAt(elapsed.Seconds()), frames-1)
	return p.epoch.Add(start(p.frame + 1))
}

// step pauses, and moves round the loop by so many frames. Past the end there is no loop.
func (w *work) step(by int) {
	if w.head.frame >= w.frames {
		w.pauseAt(w.head.frame + by)
		return
	}
	w.head = playhead{frame: ((w.head.frame+by)%w.frames + w.frames) % w.frames}
}
