package viewer

import (
	"fmt"
	"math"
	"strconv"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
)

// A timescale lays a stretch of the scene's time across the timeline.
type timescale struct {
	whole       float64 // the seconds that there are to look at
	start, span float64 // of those in sight
	left, width int     // in points
}

// aim says what there is to show, and where. A view of the whole stays one.
func (t *timescale) aim(whole float64, lanes ui.Area) {
	if t.span >= t.whole || t.span > whole {
		t.span = whole
	}
	t.whole, t.left, t.width = whole, lanes.Min.X, max(lanes.Dx(), 1)
	t.pan(0)
}

func (t *timescale) pan(seconds float64) { t.start = max(min(t.start+seconds, t.whole-t.span), 0) }

// magnify keeps a time where it is.
func (t *timescale) magnify(factor, time float64) {
	const shortest = 0.5 // seconds
	span := min(max(t.span/factor, shortest), t.whole)
	t.start, t.span = time-exact.Mul(time-t.start, span)/t.span, span
	t.pan(0)
}

// reveal turns the page if a time is out of sight.
func (t *timescale) reveal(time float64) {
	if !t.shows(time) {
		t.pan(time - t.start - exact.Mul(t.span, 0.1))
	}
}

func (t *timescale) shows(time float64) bool {
	return time > t.start-1e-6 && time < t.start+t.span+1e-6
}

// x returns where a time is, or the edge that it is beyond.
func (t *timescale) x(time float64) int {
	return t.left + int(exact.Round(exact.Mul(min(max((time-t.start)/t.span, 0), 1), float64(t.width))))
}

// seconds returns how long so many points last.
func (t *timescale) seconds(points float64) float64 {
	return exact.Mul(points, t.span) / float64(t.width)
}

// ticks returns the time between the ruler's numbers, and how many parts that has.
func (t *timescale) ticks() (step float64, parts int) {
	const room = 56 // points for a number
	for _, tick := range []struct {
		step  float64
		parts int
	}{{0.1, 1}, {0.2, 2}, {0.5, 5}, {1, 2}, {2, 2}, {5, 5}, {10, 2}, {30, 3}, {60, 2}, {120, 2}, {300, 5}, {600, 2}, {1800, 3}} {
		if tick.step >= t.seconds(room) {
			return tick.step, tick.parts
		}
	}
	return exact.Mul(math.Ceil(t.seconds(room)/3600), 3600), 2
}

// timeAt returns the time under the pointer.
func (v *Viewer) timeAt(p ui.Point) float64 {
	t := &v.work.strip.timescale
	return t.start + t.seconds(p.X/v.window.Scale-float64(t.left))
}

// snapTime returns the time of the nearest frame, unless a magnet or a mark of the ruler is close.
func (v *Viewer) snapTime(time float64, magnets ...float64) float64 {
	const pull = 4 // points
	w, t := v.work, &v.work.strip.timescale
	step, parts := t.ticks()
	step /= float64(parts)
	for _, magnet := range append(magnets, exact.Mul(exact.Round(time/step), step)) {
		if math.Abs(magnet-time) <= t.seconds(pull) && !v.mods.Ctrl {
			return min(max(magnet, 0), t.whole)
		}
	}
	if time >= t.whole && w.scene.FrameEnds != nil {
		return t.whole
	}
	return w.scene.Time(w.nearestFrame(min(time, t.whole)))
}

func (w *work) nearestFrame(time float64) int {
	frame := w.scene.FrameAt(max(time, 0))
	return frame + ui.Pick(time-w.scene.Time(frame) > w.scene.Time(frame+1)-time, 1, 0)
}

// frameOf returns the first frame that a keyframe at this time is in force on.
func (w *work) frameOf(time float64) int {
	frame := w.scene.FrameAt(time)
	return frame + ui.Pick(w.scene.Time(frame) < time-1e-6, 1, 0)
}

func (v *Viewer) drawRuler(a ui.Area) {
	s, t := &v.screen, &v.work.strip.timescale
	step, parts := t.ticks()
	step /= float64(parts)
	for n := int(math.Ceil(t.start / step)); t.shows(exact.Mul(float64(n), step)); n++ {
		time := exact.Mul(float64(n), step)
		x, height := t.x(time), ui.Pick(n%parts == 0, 8, 4)
		s.Fill(ui.Box(x, a.Max.Y-height, 1, height), ui.Track)
		if words := rulerWords(time); n%parts == 0 && x+s.Width(words, ui.Small)/2 < a.Max.X+laneMargin {
			s.Text(ui.Box(x-30, a.Max.Y-24, 61, 14), words, ui.Small, ui.Faint, ui.Centred)
		}
	}
}

func rulerWords(seconds float64) string {
	tenths := int(exact.Round(exact.Mul(seconds, 10)))
	if tenths < 600 {
		return strconv.FormatFloat(float64(tenths)/10, 'f', -1, 64) + "s"
	}
	return fmt.Sprintf("%d:%02d", tenths/600, tenths/10%60) + ui.Pick(tenths%10 == 0, "", fmt.Sprint(".", tenths%10))
}

func clock(seconds float64) string {
	hundredths := int(exact.Round(exact.Mul(seconds, 100)))
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}
