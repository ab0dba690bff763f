package viewer

import (
	"fmt"
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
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
	p.frame = min(p.frame, frames-1)
	if p.playing = p.playing && frames > 1; !p.playing {
		return time.Time{}
	}
	start := func(frame int) time.Duration { return time.Duration(exact.Round(exact.Mul(s.Time(frame), 1e9))) }
	if p.epoch.IsZero() {
		p.epoch = now.Add(-start(p.frame))
	}
	elapsed := max(now.Sub(p.epoch), 0) % max(start(frames), 1)
	p.epoch, p.frame = now.Add(-elapsed), min(s.FrameAt(elapsed.Seconds()), frames-1)
	return p.epoch.Add(start(p.frame + 1))
}

// step pauses, and moves round the loop by so many frames.
func (w *work) step(by int) {
	w.head = playhead{frame: ((w.head.frame+by)%w.frames + w.frames) % w.frames}
}

func clock(seconds float64) string {
	hundredths := int(exact.Round(exact.Mul(seconds, 100)))
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

func (v *Viewer) drawTimeline(a ui.Area) {
	s, w := &v.screen, v.work
	s.Panel(a, 0, ui.Panel)
	s.Fill(a.Top(1), ui.Rule)
	a = a.Pad(8, 0)
	buttons := []ui.Button{v.button(stepBack, ui.StepBack), v.button(play, ui.Pick(w.head.playing, ui.Pause, ui.Play)), v.button(stepOn, ui.StepOn)}
	s.Buttons(a.Left(s.ButtonsWidth(2, buttons)+10), 2, buttons)

	last, length := w.frames-1, clock(w.scene.Time(w.frames))
	a.Right(6)
	if a.Dx() > 400 {
		s.Text(a.Right(s.Width(fmt.Sprint("frame ", last), ui.Body)+16), fmt.Sprint("frame ", w.head.frame), ui.Body, ui.Dim, ui.End)
		s.Text(a.Right(s.Width(" / "+length, ui.Body)), " / "+length, ui.Body, ui.Faint, ui.Start)
	}
	s.Text(a.Right(s.Width(length, ui.Body)+14), clock(w.scene.Time(w.head.frame)), ui.Body, ui.Bright, ui.End)

	wasPlaying := w.head.playing
	s.Slider(a.Pad(0, 6), ui.Slider{
		Share: float64(w.head.frame) / float64(last),
		Begin: func() { w.head.playing = false },
		Set:   func(share float64) { w.head.seek(int(exact.Round(exact.Mul(share, float64(last))))) },
		End:   func() { w.head.playing = wasPlaying },
	})
}
