package viewer

import (
	"image/color"
	"strings"
	"testing"

	"example.com/glview/internal/viewer/ui"
)

// when returns where a time is on the timeline, level with a control.
func (s *session) when(time float64, beside Pointer) Pointer {
	return Pointer{float64(s.work.strip.x(time)), beside.Y}
}

func (s *session) scrubTo(time float64) { s.drag(s.when(time, s.find(string(play)))) }

// wantSaved saves the scene, and looks for some text in it.
func (s *session) wantSaved(want string) {
	s.t.Helper()
	s.must(s.work.doc.Save("scene.yaml"))
	if got := s.read("scene.yaml"); !strings.Contains(got, want) {
		s.t.Errorf("the scene lacks %q:\n%s", want, got)
	}
}

func TestOneClickFadesAStillIn(t *testing.T) {
	s := start(t, stage)
	s.drag(s.find(string(fadeIn)))
	s.wantPixel(100, 100, red)
	s.scrubTo(0.5)
	s.wantPixel(100, 100, color.NRGBA{0x88, 0x10, 0x18, 255})
	s.wantSaved("# red on green\n    at: [100, 100]\n    opacity: {0: 0, 1: 1}\n")
}

func TestAKeyframeIsAddedPastTheEndThenMovedAndRemoved(t *testing.T) {
	s := start(t, stage)
	s.drag(s.find("Add a keyframe here (opacity)"))
	s.scrubTo(2)
	s.set("opacity", 0.0)
	s.wantSaved("opacity: {0: 1, 2: 0}")

	s.wait(0)
	key := s.find("Opacity at 0:02")
	s.drag(key, s.when(2.6, key), s.when(3.02, key))
	s.drag(s.find("Ease:"))
	s.wantSaved("opacity: {0: 1, 3: 0, curve: ease}")
	s.ctrl("z")
	s.ctrl("z")
	s.wantSaved("opacity: {0: 1, 2: 0}")

	s.drag(s.find("Opacity at 0:02"))
	s.send(Key{Name: "delete"})
	s.wantSaved("opacity: {0: 1}")
	s.typeText("[")
	s.drag(s.find("Remove this keyframe"))
	s.wantSaved("opacity: 1\n")
}

func TestADoubleClickOnATrackAddsAKeyframe(t *testing.T) {
	s := start(t, stage+"    opacity: {0: 0, 2: 1}\n")
	s.send(s.when(1, s.find("Opacity at")), Button{Left, true}, DoubleClick{}, Button{Left, false})
	s.wantSaved("opacity: {0: 0, 1: 0.5, 2: 1}")
}

func TestTheLayersBarSetsItsTimes(t *testing.T) {
	s := start(t, stage+"    opacity: {0: 0, 1: 1}\n")
	from, until := s.find("Drag to set when the layer appears"), s.find("Drag to set when the layer is gone")
	by := func(p Pointer, seconds float64) Pointer {
		return Pointer{p.X + seconds/s.work.strip.seconds(1), p.Y}
	}
	s.drag(from, by(from, 1))
	s.drag(until, by(until, -2))
	s.wantSaved("opacity: {1: 0, 2: 1}\n    from: 1\n    until: 3\n")
	s.scrubTo(3)
	s.wantPixel(100, 100, navy)

	bar := s.when(2, from)
	s.drag(bar, by(bar, 0.5))
	s.wantSaved("opacity: {1.5: 0, 2.5: 1}\n    from: 1.5\n    until: 3.5\n")
	s.send(bar, Button{Left, true}, by(bar, -1), Key{Name: "escape"}, Button{Left, false})
	if s.work.doc.Dirty() || s.work.selected != 1 {
		t.Errorf("after Escape, edited: %t; layer %d is selected", s.work.doc.Dirty(), s.work.selected)
	}
}

func TestTheWheelZoomsTheTimelineAboutThePointer(t *testing.T) {
	s := start(t, "duration: 600\n"+stage)
	at := s.when(300, s.find(string(play)))
	before := s.timeAt(ui.Point(at))
	s.send(at, Scroll{Y: 18})
	if after := s.timeAt(ui.Point(at)); s.work.strip.span > 11 || after-before > 1e-6 || before-after > 1e-6 {
		t.Errorf("%g seconds are in sight, with %g under the pointer, where %g was", s.work.strip.span, after, before)
	}
}
