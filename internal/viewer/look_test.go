package viewer

import (
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/damage"
	"example.com/glview/internal/viewer/ui"
)

func TestBareAtActualSizeFillsAHiDPIWindow(t *testing.T) {
	for _, keys := range []string{"1h", "h1", "h", "1+-h"} {
		s := start(t, stage)
		s.send(Resize{image.Pt(800, 600), image.Pt(400, 300), 2}, Pointer{200, 130})
		s.typeText(keys)
		if d := s.shown; d.Transform != mgl64.Ident3() || len(d.Panels.Layers) > 0 || d.Panels.Size != image.Pt(800, 600) {
			t.Errorf("after %q: transform %v, and %d layers of panels at %v", keys, d.Transform, len(d.Panels.Layers), d.Panels.Size)
		}
	}
}

func TestProbeExplainsThePixelUnderAHiDPIPointer(t *testing.T) {
	s := start(t, stage+"    opacity: 0.5\n")
	s.send(Resize{image.Pt(800, 600), image.Pt(400, 300), 2})
	s.typeText("1h")
	s.send(Pointer{55.5, 52}, Leave{}, Char('h'))
	s.wait(time.Second)
	p := &s.work.probe
	if p.pixel != image.Pt(111, 104) || len(p.steps) != 2 {
		t.Fatalf("the probe is at %v with steps %v", p.pixel, p.steps)
	}
	if top := p.steps[1]; top.Source != red || top.Coverage != 128 || s.work.nameOf(top.Layer) != "2 sprite.png" {
		t.Errorf("the top step is %+v", top)
	}
	value, _ := p.outcome()
	s.wantPixel(111, 104, value)
}

func TestZoomKeepsThePixelUnderThePointer(t *testing.T) {
	s := start(t, stage)
	s.typeText("1")
	at := s.over(123, 77)
	s.send(at, Scroll{Y: 4}, Scroll{Y: 4}, Scroll{Y: 4})
	if pixel, _ := s.camera.pixelAt(ui.Point(at)); pixel != image.Pt(123, 77) || s.shown.Transform.At(0, 0) != 8 {
		t.Errorf("pixel %v is under the pointer, with transform %v", pixel, s.shown.Transform)
	}
}

func TestZoomingInBringsAGridAndThenValues(t *testing.T) {
	s := start(t, stage)
	for _, c := range []struct {
		keys string
		want Grid
	}{{"1+++", Grid{}}, {"+", Grid{Line: 1}}, {"++", Grid{1, 11}}, {"h", Grid{}}} {
		if s.typeText(c.keys); s.shown.Grid != c.want {
			t.Errorf("at a zoom of %g the grid is %v, want %v", s.camera.zoom, s.shown.Grid, c.want)
		}
	}
}

func TestDraggingTheBackdropPans(t *testing.T) {
	s := start(t, stage)
	s.typeText("1")
	before := s.shown.Transform
	s.drag(s.over(400, 300), s.over(430, 280))
	if want := mgl64.Translate2D(30, -20).Mul3(before); s.shown.Transform != want || s.work.doc.Dirty() {
		t.Errorf("the transform is %v, want %v and no edit", s.shown.Transform, want)
	}
}

func TestAStillIsIdle(t *testing.T) {
	s := start(t, stage)
	s.send(s.over(110, 110), Char(' '), Char('b'))
	s.wait(time.Minute)
	var tracker damage.Tracker
	tracker.Next(s.shown.Panels)
	revision := s.shown.Revision
	s.wait(time.Minute)
	if _, changed := tracker.Next(s.shown.Panels); changed || s.shown.Revision != revision || !s.shown.Wake.IsZero() {
		t.Errorf("panels changed: %t; revision %d after %d; wake at %v", changed, s.shown.Revision, revision, s.shown.Wake)
	}
}

func TestPlayingFollowsTheClock(t *testing.T) {
	s := start(t, "fps: 10\nduration: 2\n"+stage)
	wantFrame := func(n int, wake time.Duration) {
		t.Helper()
		if due := max(s.shown.Wake.Sub(s.clock), 0); s.work.head.frame != n || due != wake {
			t.Errorf("frame %d with the next in %v, want %d and %v", s.work.head.frame, due, n, wake)
		}
	}
	s.typeText(" ")
	wantFrame(0, 100*time.Millisecond)
	s.wait(2330 * time.Millisecond)
	wantFrame(3, 70*time.Millisecond)
	s.typeText(" ,,,,")
	wantFrame(19, 0)
	y := s.find(string(play)).Y
	s.drag(Pointer{400, y}, Pointer{0, y})
	wantFrame(0, 0)
}

func TestWipeShowsWhatCameBefore(t *testing.T) {
	s := start(t, stage+"    key: red\n")
	wantBefore := func(x, y int, want string) {
		t.Helper()
		picture, err := draw(s.shown.Before)
		s.must(err)
		if got := hex(picture.NRGBAAt(x, y)); got != want || s.shown.Mode != Wipe {
			t.Errorf("%s: (%d, %d) is %s, want %s", s.work.beforeLabel, x, y, got, want)
		}
	}
	s.typeText("1w")
	wantBefore(110, 110, "#ff0000")
	s.drag(s.over(110, 130), s.over(210, 130))
	wantBefore(110, 130, "#00ff00")
	wantBefore(110, 110, "#102030")
	s.drag(Pointer{float64(s.shown.WipeX), 300}, Pointer{700, 300})
	if s.shown.WipeX != 700 {
		t.Errorf("the wipe is at %d, want 700", s.shown.WipeX)
	}
}

func TestCellsShowTheWholeSheet(t *testing.T) {
	s := start(t, stage+"    sheet: [40, 20]\n")
	s.typeText("c")
	s.wantPixel(0, 39, green)
	s.typeText("c")
	s.wantPixel(100, 139, navy)
}

func TestEachKeyHasOneMeaning(t *testing.T) {
	seen := map[string]command{}
	for _, group := range start(t, stage).bindings() {
		for _, b := range group.rows {
			for key := range strings.FieldsSeq(strings.ToLower(b.keys)) {
				if other, taken := seen[key]; taken {
					t.Errorf("%s is both %q and %q", key, other, b.name)
				}
				seen[key] = b.name
			}
		}
	}
}

func TestAnyInputLeavesFramesThatCanBeDrawn(t *testing.T) {
	s := start(t, "duration: 1\n"+stage+"    sheet: [20, 20]\n  - fog: exp\n  - text: Gate 4\n")
	dice := rand.New(rand.NewPCG(1, 2))
	const keys = "1f+-bchrmwd ,.vs?kio[]xyl"
	for range 1500 {
		size := image.Pt(1+dice.IntN(1400), 1+dice.IntN(800))
		at := Pointer{float64(s.window.Window.X - dice.IntN(1+dice.IntN(1400))), float64(dice.IntN(800))}
		events := []Event{
			at, at, at, Button{Left, true}, Button{Left, false}, Button{MouseButton(dice.IntN(3)), dice.IntN(2) == 0},
			Modifiers{Ctrl: dice.IntN(3) == 0, Shift: dice.IntN(3) == 0, Alt: dice.IntN(3) == 0}, Key{Name: "left", Shift: true},
			Scroll{Y: float64(dice.IntN(41) - 20)}, Char(keys[dice.IntN(len(keys))]), Resize{size, size, float64(dice.IntN(9)) / 4},
			Key{Name: []string{"up", "down", "escape"}[dice.IntN(3)]}, Key{Name: "z", Ctrl: true}, Failure{errors.New("a long story")},
		}
		s.send(events[dice.IntN(len(events))])
		s.must(s.shown.Panels.Check(s.window.Framebuffer))
		if s.work == nil {
			s.must(s.open([]string{"scene.yaml"}))
		}
	}
}
