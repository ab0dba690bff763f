package viewer

import (
	"fmt"
	"time"

	"example.com/glview/internal/media/live"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// A liveView plays a scene's pipes and cameras. They go on while an edit has
// paused the playhead, so that a key can be adjusted on a moving picture.
type liveView struct {
	show   *live.Show
	scene  *timeline.Scene
	status live.Status
	held   bool    // the user has frozen the picture
	resume bool    // and has now let it go
	offset float64 // the playhead's time, less the stream's
}

func (l *liveView) close() {
	if l != nil {
		l.show.Close()
	}
}

// followLive catches up with an edit, which may have added or removed a live layer.
func (v *Viewer) followLive() {
	w := v.work
	var err error
	switch {
	case w.live != nil && w.live.scene == w.scene:
		return
	case !w.scene.IsLive():
		w.live.close()
		w.live = nil
		return
	case w.live == nil:
		w.live, w.head = &liveView{resume: true}, playhead{frame: w.head.frame, playing: true}
		w.live.show, err = live.Play(w.scene, live.Options{Arrived: v.opts.Wake})
	default:
		err = w.live.show.Switch(w.scene)
	}
	if w.live.scene = w.scene; err != nil {
		v.failure = err
	}
}

// advanceLive shows the latest frames, and moves the playhead on by the stream's time.
func (v *Viewer) advanceLive(now time.Time) (due time.Time) {
	w, l := v.work, v.work.live
	if l.held {
		return time.Time{}
	}
	if l.resume {
		l.show.Resume(now)
		l.resume = false
	}
	if !w.head.playing || w.head.epoch.IsZero() {
		l.offset, w.head.epoch = w.time()-l.status.Time, now
	}
	status, err := l.show.Poll(now)
	if err != nil {
		v.failure = err
	}
	if status.Begun && !l.status.Begun { // the scene starts here, and its thumbnails were made from blanks
		l.offset = w.time() - status.Time
		w.thumbnails.making.Wait()
		clear(w.thumbnails.made)
	}
	if w.head.playing {
		w.head.frame = w.scene.FrameAt(max(status.Time+l.offset, 0))
	}
	l.status, w.stale = status, w.stale || status.Changed
	return status.Due
}

func (w *work) togglePlaying() {
	if w.head.toggle(); w.live != nil {
		w.live.held, w.live.resume = !w.head.playing, w.live.held
	}
}

// liveReach is [work.reach] for a playhead that has no end to come to.
func (w *work) liveReach() int {
	frames := w.frames
	for frames <= w.head.frame {
		frames *= 2
	}
	return frames
}

func (v *Viewer) drawLiveStatus(a ui.Area) {
	s, w, l := &v.screen, v.work, v.work.live
	words := "live"
	switch dropped := l.show.Dropped(); {
	case l.held:
		words = "paused"
	case l.status.Ended:
		words = "ended"
	case !l.status.Begun:
		words = "waiting"
	case l.show.NoScreen() != nil:
		words = "live, no screen yet"
	case dropped > 0:
		words = fmt.Sprintf("live, %d dropped", dropped)
	}
	s.Text(a.Top(17), clock(w.time()), ui.Body, ui.Bright, ui.Start)
	s.Text(a, words, ui.Small, ui.Faint, ui.Start)
}
