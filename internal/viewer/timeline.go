package viewer

import (
	"fmt"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

const (
	transportHeight = 44
	trackHeight     = 24
	trackRows       = 4
	laneMargin      = 14 // so that a keyframe at either end shows whole
)

// A timeStrip is the state of the timeline.
type timeStrip struct {
	timescale
	open, decided bool // the tracks show; that no longer follows from the scene
	followed      int  // the frame that was last brought into sight
	list          ui.List
	tracks        trackCache
	picked        string // the setting whose keyframe was last clicked
}

func (t *timeStrip) toggle() { t.open, t.decided = !t.open, true }

// timelineHeight does not depend on the selection, or the picture would move as
// it is clicked. The tracks open by themselves for anything but one plain picture or clip.
func (w *work) timelineHeight(room int) int {
	t := &w.strip
	if !t.decided && (len(w.layers) != 1 || w.layers[0].Layer.Picture == nil || len(w.tracks()) > 0) {
		t.toggle()
	}
	const open = transportHeight + trackRows*trackHeight + 4
	if t.open && room >= 2*open {
		return open
	}
	return ui.Pick(w.frames > 1 || t.open, transportHeight, 0)
}

// reach returns how many frames the playhead can visit. Beside the tracks it goes
// past the scene's end, since that is where the next keyframe is to be put.
func (w *work) reach() int {
	if w.live != nil {
		return w.liveReach()
	}
	if !w.strip.open || w.scene.FrameEnds != nil {
		return w.frames
	}
	const least = 5 // seconds
	length := w.scene.Time(w.frames - 1)
	seconds := max(least, math.Ceil(exact.Mul(length, 1.1)))
	if now := math.Floor(w.strip.whole + 1e-6); now > exact.Mul(length, 1.04) && now < 2*seconds { // the scale changes as seldom as it can
		seconds = max(now, least)
	}
	return w.frameOf(seconds) + 1
}

// endless returns a scene that has frames after its end too.
func endless(s *timeline.Scene) *timeline.Scene {
	longer := *s
	longer.Duration = exact.Mul(3, s.Time(s.Frames())) + 60
	if s.IsLive() {
		longer.Duration = s.Time(timeline.Endless)
	}
	return &longer
}

// pauseAt stops playing, on a frame.
func (w *work) pauseAt(frame int) {
	w.head.playing = false
	w.head.seek(max(min(frame, w.reach()-1), 0))
}

func (v *Viewer) drawTimeline(a ui.Area) {
	const notchesToDouble = 3
	s, w, t := &v.screen, v.work, &v.work.strip
	s.Panel(a, 0, ui.Panel)
	s.Fill(a.Top(1), ui.Rule)
	lanes := a
	labels := lanes.Left(min(layerPanelWidth, a.Dx()/2))
	toggle := v.button(showTracks, ui.Pick(t.open, ui.Collapse, ui.Expand))
	s.Button(ui.Box(a.Max.X-ui.Row-6, a.Min.Y, ui.Row, transportHeight), toggle)
	lanes.Right(ui.Row + 6)
	if v.sound.track != nil {
		column := lanes.Right(ui.Row)
		s.Button(column.Top(transportHeight), v.button(mute, ui.Pick(v.sound.muted, ui.Muted, ui.Sound)))
	}
	whole := t.whole
	if !s.Holding() { // or what is dragged would run from the pointer
		w.head.frame = min(w.head.frame, w.reach()-1)
		whole = max(w.scene.Time(w.reach()-1), 0.001)
	}
	t.aim(whole, lanes.Pad(laneMargin, 0))
	if t.followed != w.head.frame && !s.Holding() {
		t.reveal(w.time())
	}
	t.followed = w.head.frame

	v.drawTransport(labels.Top(transportHeight))
	ruler := lanes
	ruler = ruler.Top(transportHeight - 1)
	if a.Top(transportHeight - 1); a.Dy() > trackHeight {
		s.Fill(ui.Box(labels.Max.X, a.Min.Y, a.Max.X-labels.Max.X, a.Dy()), ui.Well)
		s.Fill(ui.Box(labels.Max.X-1, a.Min.Y, 1, a.Dy()), ui.Rule)
		s.Fill(a.Top(1), ui.Rule)
	}
	lane := v.scrubber(lanes)
	lane.Scroll = func(notches float64) { t.magnify(exact.Pow(2, notches/notchesToDouble), v.timeAt(s.Pointer())) }
	s.Region(lane)
	v.drawRuler(ruler.Pad(laneMargin, 0))
	end := t.x(ui.Pick(w.frames > 1, w.scene.Time(w.frames), 0))
	s.Fill(ui.Box(t.left, ruler.Max.Y-2, end-t.left, 2), ui.Faint)
	if a.Dy() > trackHeight {
		v.drawTracks(a.Pad(0, 2), labels.Dx(), lane)
		s.Fill(ui.Box(end+8, a.Min.Y, ui.Pick(w.frames > 1, max(lanes.Max.X-end-8, 0), 0), a.Dy()), ui.Well&^0x70) // dims what is past the end
	}
	if x := t.x(w.time()); t.shows(w.time()) {
		s.Fill(ui.Box(x, ruler.Max.Y-8, 1, lanes.Max.Y-ruler.Max.Y+8), ui.Bright)
		s.Round(ui.Box(x-4, ruler.Max.Y-11, 9, 10), 3, ui.Bright)
	}
}

// scrubber returns a region that moves the playhead.
func (v *Viewer) scrubber(a ui.Area) ui.Region {
	w := v.work
	wasPlaying := w.head.playing
	drag := func(p ui.Point) {
		var magnets []float64
		for _, track := range w.tracks() {
			for _, k := range track.keyframes {
				magnets = append(magnets, w.scene.Time(w.frameOf(k.Time)))
			}
		}
		w.pauseAt(w.frameOf(v.snapTime(v.timeAt(p), magnets...)))
	}
	return ui.Region{Rect: a, Grip: ui.Pushed, Press: drag, Drag: drag, Release: func() { w.head.playing = wasPlaying }}
}

func (v *Viewer) drawTransport(a ui.Area) {
	s, w := &v.screen, v.work
	a = a.Pad(8, 0)
	buttons := []ui.Button{v.button(stepBack, ui.StepBack), v.button(play, ui.Pick(w.head.playing, ui.Pause, ui.Play)), v.button(stepOn, ui.StepOn)}
	s.Buttons(a.Left(s.ButtonsWidth(0, buttons)+8), 0, buttons)
	a = a.Centre(a.Dx(), 32)
	if w.live != nil {
		v.drawLiveStatus(a)
		return
	}
	now, length := a.Top(17), clock(w.scene.Time(w.frames))
	s.Text(now.Left(s.Width(length, ui.Body)+4), clock(w.time()), ui.Body, ui.Bright, ui.Start)
	s.Text(now, ui.Pick(w.frames > 1, "/ "+length, ""), ui.Body, ui.Faint, ui.Start)
	remark := ui.Pick(w.frames == 1, ", a still", ui.Pick(w.head.frame >= w.frames, ", past end", ""))
	s.Text(a, fmt.Sprint("frame ", w.head.frame, remark), ui.Small, ui.Faint, ui.Start)
}
