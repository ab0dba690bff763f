package viewer

import (
	"strings"
	"testing"

	"example.com/glview/assets"
	"example.com/glview/imagefile"
)

func TestSavingAsksBeforeItReplaces(t *testing.T) {
	s := start(t, stage)
	s.nudge()
	s.ctrl("s")
	s.wantDialog("Replace scene.yaml")
	s.send(Key{Name: "escape"})
	if s.read("scene.yaml") != stage {
		t.Error("a cancelled save wrote the file")
	}
	s.ctrl("s")
	s.typeText("\n")
	if got := s.read("scene.yaml"); got != strings.Replace(stage, "[100, 100]", "[200, 100]", 1) || s.work.doc.Dirty() {
		t.Errorf("the file is\n%s", got)
	}
}

func TestExportingAFrame(t *testing.T) {
	s := start(t, stage)
	s.write("taken.png", "precious")
	for name, question := range map[string]string{"taken": "Replace taken.png", "sprite.png": "Nothing was saved", "a.doc": "Nothing was saved"} {
		s.ctrl("e")
		s.typeText(name + "\n")
		s.wantDialog(question)
		s.send(Key{Name: "escape"})
	}
	s.ctrl("e")
	s.typeText("\n")
	saved, err := imagefile.Read("scene.png")
	s.must(err)
	if got := saved.Picture.At(100, 100); got != red || s.read("taken.png") != "precious" {
		t.Errorf("the saved pixel is %v, or another file was written", got)
	}
}

func TestUnsavedEditsAreNeverDroppedUnasked(t *testing.T) {
	for _, leave := range []Event{Char('q'), CloseRequest{}, Char('n'), Char('g'), Drop{"scene.yaml"}, Key{Name: "f5"}} {
		s := start(t, stage, Options{Inputs: []string{"scene.yaml", "sprite.png"}, Each: true})
		s.nudge()
		edited := func() bool { return !s.shown.Quit && s.work != nil && s.work.doc.Dirty() }
		s.send(leave)
		s.wantDialog("Save your edits")
		if s.typeText("c"); !edited() {
			t.Errorf("%#v, cancelled, dropped the edits", leave)
		}
		s.send(leave)
		if s.typeText("d"); edited() || s.read("scene.yaml") != stage {
			t.Errorf("%#v did not discard the edits", leave)
		}
	}
}

func TestQuittingWaitsForTheSave(t *testing.T) {
	s := start(t, "", Options{Inputs: []string{"{image: sprite.png, at: [100, 100]}"}})
	s.must(s.work.doc.Set(0, "at", "105, 100", 0))
	if s.typeText("q\nwrong.txt\n\n"); s.shown.Quit {
		t.Fatal("it quit though the save failed")
	}
	if s.typeText("q\nkept\n"); !s.shown.Quit || !strings.Contains(s.read("kept.yaml"), "105") {
		t.Error("it did not save and quit")
	}
}

func TestABrokenEditKeepsTheLastGoodFrame(t *testing.T) {
	s := start(t, stage)
	s.write("scene.yaml", stage+"    opacity: half\n")
	for s.failure == nil {
		s.awaitWake()
	}
	s.wantPixel(100, 100, red)
	s.write("scene.yaml", stage+"    opacity: 0\n")
	for s.failure != nil {
		s.awaitWake()
	}
	s.wantPixel(100, 100, navy)
}

func TestAChangeOnDiskAsksAboutEdits(t *testing.T) {
	s := start(t, stage)
	s.nudge()
	s.write("scene.yaml", stage+"    opacity: 0\n")
	s.awaitWake()
	s.wantDialog("The file has changed")
	s.typeText("\n")
	s.wantPixel(200, 100, red)
}

func TestEachStepsPastABadFile(t *testing.T) {
	s := start(t, stage, Options{Inputs: []string{"scene.yaml", "missing.png", "sprite.png"}, Each: true})
	if s.typeText("n"); s.failure == nil {
		t.Error("a missing file gave no error")
	}
	if s.typeText("n"); s.failure != nil || !strings.HasPrefix(s.shown.Title, "sprite.png") {
		t.Errorf("the title is %q, with error %v", s.shown.Title, s.failure)
	}
}

func TestEachFileIsShownWithTheLayersInBraces(t *testing.T) {
	s := start(t, stage, Options{Inputs: []string{"scene.yaml", "sprite.png", "{text: Draft}"}, Each: true})
	s.typeText("n")
	if layers := s.work.doc.Scene().Layers; len(s.files) != 2 || len(layers) != 2 || layers[1].Text != "Draft" {
		t.Errorf("there are %d files, and the second has %d layers", len(s.files), len(layers))
	}
}

func TestTheGalleryOpensADemo(t *testing.T) {
	s := start(t, "", Options{})
	s.awaitWake()
	if first := &s.gallery.cards[0]; s.shown.Frame != nil || first.thumbnail.Load() == nil || first.about == "" {
		t.Error("the first card is not filled in")
	}
	s.drag(Pointer{220, 180})
	if !strings.HasPrefix(s.shown.Title, assets.Demos()[0]) || s.shown.Frame == nil {
		t.Errorf("the title is %q", s.shown.Title)
	}
}
