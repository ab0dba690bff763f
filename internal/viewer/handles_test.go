package viewer

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// at returns where a point of the picture is.
func (s *session) at(x, y float64) Pointer { return Pointer(s.camera.toScreen(x, y)) }

// dragWith presses first, since a window manager may take a press that comes with Alt.
func (s *session) dragWith(mods Modifiers, from, to Pointer) {
	s.send(from, Button{Left, true}, to, mods, Button{Left, false}, Modifiers{})
}

func TestTheFirstSelectionHasAnOutline(t *testing.T) {
	for _, keys := range []string{"", "    opacity: {0: 0, 1: 1}\n"} {
		s := start(t, stage+keys)
		if lines := s.outline(); len(lines) != 4 || lines[2].From != s.camera.toScreen(140, 140) {
			t.Errorf("with %q the outline is %v", keys, lines)
		}
	}
}

func TestHandlesAndTheirKeys(t *testing.T) {
	for _, c := range []struct {
		from, to image.Point
		mods     Modifiers
		cursor   Cursor
		want     string
	}{
		{image.Pt(140, 140), image.Pt(190, 170), Modifiers{}, ResizeFalling, "at: [100, 100]\n    width: 80\n"},
		{image.Pt(140, 100), image.Pt(190, 70), Modifiers{Shift: true}, ResizeRising, "at: [100, 70]\n    width: 90\n    height: 70\n"},
		{image.Pt(100, 100), image.Pt(80, 80), Modifiers{Alt: true}, ResizeFalling, "at: [80, 80]\n    width: 80\n"},
		{image.Pt(100, 112), image.Pt(70, 170), Modifiers{}, ResizeAcross, "at: [70, 100]\n    width: 70\n    height: 40\n"},
		{image.Pt(120, 140), image.Pt(120, 180), Modifiers{Shift: true}, ResizeUpright, "at: [80, 100]\n    width: 80\n"},
		{image.Pt(140, 120), image.Pt(60, 120), Modifiers{}, ResizeAcross, "at: [60, 100]\n    scale: [-1, 1]\n"},
		{image.Pt(140, 120), image.Pt(396, 120), Modifiers{}, ResizeAcross, "width: 300\n"},
		{image.Pt(140, 120), image.Pt(396, 120), Modifiers{Ctrl: true}, ResizeAcross, "width: 296\n"},
		{image.Pt(120, 78), image.Pt(220, 116), Modifiers{}, Turn, "at: [100, 100]\n    rotate: 90\n"},
		{image.Pt(120, 78), image.Pt(220, 116), Modifiers{Ctrl: true}, Turn, "rotate: 87.7\n"},
		{image.Pt(150, 150), image.Pt(170, 220), Modifiers{Shift: true}, Turn, "rotate: 15\n"},
		{image.Pt(120, 120), image.Pt(397, 577), Modifiers{}, Arrow, "at: [380, 560]\n"},
		{image.Pt(120, 120), image.Pt(397, 577), Modifiers{Ctrl: true}, Arrow, "at: [377, 557]\n"},
		{image.Pt(120, 120), image.Pt(220, 150), Modifiers{Shift: true}, Arrow, "at: [200, 100]\n"},
	} {
		s := start(t, stage)
		s.send(Resize{image.Pt(1500, 900), image.Pt(1500, 900), 1}, Char('1'))
		from, to := s.at(float64(c.from.X), float64(c.from.Y)), s.at(float64(c.to.X), float64(c.to.Y))
		if s.send(from); s.shown.Cursor != c.cursor {
			t.Errorf("at %v the cursor is %d, want %d", c.from, s.shown.Cursor, c.cursor)
		}
		s.dragWith(c.mods, from, to)
		s.wantSaved(c.want)
		s.ctrl("z")
		s.wantSaved(stage)
		if s.work.doc.Undo() == nil {
			t.Errorf("the drag from %v took two steps", c.from)
		}
	}
}

func TestAHandleFollowsThePointerAndItsOppositeStays(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 17))
	one := func(choices ...string) string { return choices[dice.IntN(len(choices))] }
	s := start(t, stage)
	for range 60 {
		layer := fmt.Sprintf("{%s, at: [400, 300], rotate: %d%s}", one("image: sprite.png, width: 20%", "color: red, size: [150, 90]", "image: sprite.png, scale: [-4, 3]"),
			dice.IntN(360), one("", ", anchor: center", ", anchor: [10, 30]"))
		if dice.IntN(2) == 0 {
			layer = fmt.Sprintf("{layers: [%s], size: [800, 600], at: center, rotate: %d, scale: %s}", layer, dice.IntN(360), one("1.2", "[-1, 0.7]"))
		}
		s.write("scene.yaml", "size: [800, 600]\nlayers: ["+layer+"]")
		s.revert()
		s.wait(0)
		s.work.choose(len(s.work.layers) - 1)
		before, _ := s.handles()
		point := boxPoints()[dice.IntN(8)]
		opposite, isCorner := editor.Sub(timeline.Vec{X: 1, Y: 1}, point), handle{point: point}.isCorner()
		to := before.Out(editor.Add(opposite, editor.Times(editor.Sub(point, opposite), ui.Pick(dice.IntN(4) == 0, -0.7, 1.3))))
		s.dragWith(Modifiers{Ctrl: true, Shift: isCorner && dice.IntN(2) == 0}, Pointer(before.Out(point)), Pointer(to))
		after, _ := s.handles()
		if stayed, followed := editor.Length(editor.Sub(after.Out(opposite), before.Out(opposite))), editor.Length(editor.Sub(after.Out(point), to)); stayed > 0.1 || followed > 2.5 {
			t.Errorf("%s, handle %v: the opposite point moved by %.2f, and the handle is %.2f from the pointer", layer, point, stayed, followed)
		}
	}
}

func TestLayersSnapToEachOtherWithAGuide(t *testing.T) {
	s := start(t, stage+"  - {color: white, size: [60, 60], at: [200, 200]}\n")
	s.typeText("1")
	s.send(s.at(230, 230), Button{Left, true}, s.at(174, 230))
	if got, want := s.work.feedback.guides, (guide{0, 140, 100, 260}); len(got) != 1 || got[0] != want {
		t.Errorf("the guides are %v, want %v", got, want)
	}
	s.send(Button{Left, false})
	s.wantSaved("at: [140, 200]")
}

func TestTextGrowsAtItsCornersAndWrapsAtItsSides(t *testing.T) {
	s := start(t, stage+"  - {text: Gate four, at: [200, 200]}\n")
	s.typeText("1")
	f, _ := s.handles()
	s.dragWith(Modifiers{Ctrl: true}, Pointer(f.Out(timeline.Vec{X: 1, Y: 1})), Pointer(f.Out(timeline.Vec{X: 2, Y: 2})))
	s.wantSaved("at: [200, 200], font_size: 64}")
	f, _ = s.handles()
	s.dragWith(Modifiers{Ctrl: true}, Pointer(f.Out(timeline.Vec{X: 1, Y: 0.5})), s.at(400, 230))
	s.wantSaved("at: [200, 200], font_size: 64, width: 200}")
}

func TestADragKeyframesAPlaceUnlessAltMovesThePath(t *testing.T) {
	s := start(t, stage)
	s.typeText("1k")
	s.scrubTo(1)
	s.drag(s.at(120, 120), s.at(220, 120))
	s.wantSaved("at: {0: [100, 100], 1: [200, 100]}")
	s.dragWith(Modifiers{Alt: true}, s.at(220, 120), s.at(220, 170))
	s.wantSaved("at: {0: [100, 150], 1: [200, 150]}")
}

func TestNudgesInARowAreOneStep(t *testing.T) {
	s := start(t, stage)
	s.send(Key{Name: "right", Shift: true})
	s.wait(time.Minute)
	s.send(Key{Name: "right", Shift: true}, Key{Name: "up", Shift: true, Ctrl: true})
	s.wantPixel(102, 90, red)
	s.wantPixel(101, 90, navy)
	s.ctrl("z")
	s.wantSaved("at: [101, 100]")
}

func TestChosenLayersMoveTogether(t *testing.T) {
	s := start(t, stage+"  - {color: white, size: [60, 60], at: [200, 200]}\n")
	s.typeText("1")
	s.send(Modifiers{Shift: true})
	s.drag(s.at(120, 120))
	s.dragWith(Modifiers{Ctrl: true}, s.at(120, 120), s.at(130, 125))
	s.wantSaved("at: [110, 105]\n  - {color: white, size: [60, 60], at: [210, 205]}")
}

func TestAFlipIsInPlace(t *testing.T) {
	s := start(t, stage+"    anchor: [5, 5]\n")
	s.typeText("y")
	s.wantPixel(95, 95, green)
	s.wantPixel(134, 134, red)
}

func TestNudgingTheAnchorOfATurnedLayerLeavesItThere(t *testing.T) {
	s := start(t, stage+"    rotate: 180\n")
	for _, e := range s.work.layers[1].Settings() {
		if e.Key == "anchor" {
			s.set(e.Key, editor.Add(e.Value.(timeline.Vec), timeline.Vec{X: 1}))
		}
	}
	s.wait(0)
	s.wantPixel(100, 100, green)
	s.wantPixel(139, 139, red)
	s.wantSaved("anchor: [21, 20]")
}
