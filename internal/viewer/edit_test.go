package viewer

import (
	"image/color"
	"testing"
)

func TestADragMovesALayerInOneStep(t *testing.T) {
	s := start(t, stage)
	s.nudge()
	s.wantPixel(199, 100, navy)
	s.wantPixel(200, 100, red)
	s.ctrl("z")
	s.wantPixel(100, 100, red)
	if s.work.doc.Dirty() {
		t.Error("one undo left part of the drag")
	}
	s.ctrl("y")
	s.wantPixel(200, 100, red)
}

func TestAShakyClickOnlySelects(t *testing.T) {
	s := start(t, stage)
	s.typeText("1")
	s.drag(s.over(400, 300))
	if s.work.selected != 0 {
		t.Errorf("layer %d is selected, want 0", s.work.selected)
	}
	s.drag(s.over(110, 110), s.over(112, 111))
	if s.work.selected != 1 || s.work.doc.Dirty() || len(s.outline()) != 4 {
		t.Errorf("layer %d is selected, with outline %v; edited: %t", s.work.selected, s.outline(), s.work.doc.Dirty())
	}
}

func TestASliderIsOneStepAndItsLabelResets(t *testing.T) {
	s := start(t, stage)
	label := s.find("opacity:")
	slide := func() { s.drag(Pointer{label.X + 120, label.Y}, Pointer{label.X + 80, label.Y}, Pointer{0, 0}) }
	slide()
	s.wantPixel(100, 100, navy)
	s.ctrl("z")
	s.wantPixel(100, 100, red)
	slide()
	s.drag(label)
	s.wantPixel(100, 100, red)
}

func TestAClickPicksTheKey(t *testing.T) {
	s := start(t, stage+"  - fog: exp\n")
	s.send(Char('v'), Key{Name: "down"}, Char('1'))
	s.drag(s.find("Pick from"))
	s.drag(s.over(400, 300))
	if s.shown.Cursor != Crosshair || s.work.doc.Dirty() {
		t.Error("a click beside the picture ended the picking")
	}
	s.drag(s.over(110, 130))
	s.wantPixel(110, 130, navy)
	s.wantPixel(110, 110, red)
}

func TestAClickPlacesTheFog(t *testing.T) {
	s := start(t, stage+"  - fog: exp\n")
	s.typeText("1")
	s.drag(Pointer{1232, s.find("origin:").Y})
	s.drag(s.over(110, 110))
	s.wantPixel(110, 110, red)
}

func TestHideAndSoloAreNotEdits(t *testing.T) {
	s := start(t, stage)
	s.drag(s.find("Hide or show"))
	s.wantPixel(100, 100, navy)
	s.drag(s.find("Show alone"))
	s.wantPixel(100, 100, red)
	s.wantPixel(0, 0, color.NRGBA{})
	if s.work.doc.Dirty() {
		t.Error("the scene was edited")
	}
}

func TestAScreenKeyIsSwitchedOnAndAdjusted(t *testing.T) {
	s := start(t, stage)
	toggle := Pointer{1236, s.find("key: screen").Y}
	s.drag(toggle)
	if now := s.find("key: screen").Y; now != toggle.Y {
		t.Errorf("the switch moved from %g to %g", toggle.Y, now)
	}
	s.wantPixel(120, 135, navy)
	s.wantPixel(120, 116, red)

	label := s.find("shrink:")
	s.drag(Pointer{label.X + 80, label.Y}, Pointer{1279, label.Y})
	s.wantPixel(120, 116, navy)

	s.ctrl("s")
	s.send(Key{Name: "enter"}, Char('w'))
	before, err := draw(s.shown.Before)
	s.must(err)
	if got := before.NRGBAAt(120, 135); got != green {
		t.Errorf("the wipe's before shows %v, want the screen", got)
	}
	if s.typeText("a"); s.shown.Mode != Flaws {
		t.Errorf("the mode is %d, want the flaws", s.shown.Mode)
	}
}
