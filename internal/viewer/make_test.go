package viewer

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

// fill types a value into the field at the right of a setting's name.
func (s *session) fill(key, text string) {
	s.t.Helper()
	s.drag(Pointer{1222, s.find(key + ui.Pick(strings.Contains(key, ":"), "", ":")).Y})
	s.ctrl("a")
	s.typeText(text + "\n")
}

// row returns a place in the list of layers, in rows from its top.
func (s *session) row(n float64) Pointer { return Pointer{130, toolbarHeight + 40 + n*layerRowHeight} }

func (s *session) wantRows(want ...string) {
	s.t.Helper()
	var got []string
	for _, r := range s.work.listed() {
		got = append(got, strings.Repeat(" ", r.depth)+s.work.layers[r.layer].Name+ui.Pick(s.work.isChosen(r.layer), "*", ""))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the rows are %q, want %q", got, want)
	}
}

func (s *session) setting(key string) editor.Setting {
	settings := s.work.layers[s.work.selected].Settings()
	return settings[slices.IndexFunc(settings, func(e editor.Setting) bool { return e.Key == key })]
}

func TestFromNothingToASavedScene(t *testing.T) {
	s := start(t, "", Options{})
	s.ctrl("n")
	s.ctrl("i")
	s.typeText("spr\n")
	if size := s.shown.Frame.Size; size != image.Pt(40, 40) {
		t.Errorf("the canvas is %v, want the picture's size", size)
	}
	s.typeText("tyes\n#1")
	s.send(Key{Name: "escape"})
	s.fill("color", "#00f")
	s.fill("opacity", "50%")
	s.drag(s.find("Size, background"))
	s.fill("duration", "1:30")
	s.ctrl("s")
	s.typeText("scenes/mine\n")
	const want = `size: [40, 40]
duration: "1:30"
layers:
  - image: ../sprite.png
    fit: cover
  - text: "yes\n#1"
    font_size: 8
    at: center
    shadow: true
    color: "#00f"
    opacity: 50%
`
	if got := s.read("scenes/mine.yaml"); got != want {
		t.Errorf("the file is\n%s", got)
	}
}

func TestTypingIsOneStepAndRunsNoCommands(t *testing.T) {
	s := start(t, stage+"  - text: Old\n")
	s.send(Key{Name: "enter"})
	s.typeText("quit now")
	s.send(Key{Name: "left", Ctrl: true, Shift: true}, Key{Name: "x", Ctrl: true})
	copied := s.shown.Copied
	s.send(Key{Name: "home"}, Paste(copied+"\r\n"), Key{Name: "delete"})
	if s.shown.Quit || s.work.layers[2].Layer.Text != "now\nuit " {
		t.Errorf("the text is %q", s.work.layers[2].Layer.Text)
	}
	s.drag(s.row(1.5))
	if s.ctrl("z"); s.work.doc.Dirty() {
		t.Error("one undo left some of the typing")
	}
	s.drag(s.row(0.5))
	s.typeText("\nx")
	if s.send(Key{Name: "backspace"}, Key{Name: "escape"}); s.work.doc.Dirty() || s.work.doc.Redo() == nil {
		t.Error("text that was left empty is an edit")
	}
}

func TestWithNoPanelsTextIsTypedInADialog(t *testing.T) {
	s := start(t, stage)
	s.typeText("htgood\nday")
	s.send(Key{Name: "enter", Ctrl: true}, Key{Name: "enter"}, Key{Name: "f2"})
	s.typeText("quiet\n")
	if s.wantRows("quiet*", "sprite.png", "#102030 pane"); s.work.layers[2].Layer.Text != "good\nday" {
		t.Errorf("the text is %q", s.work.layers[2].Layer.Text)
	}
}

func TestTypedValues(t *testing.T) {
	s := start(t, stage)
	s.drag(s.find("Where it is"))
	s.drag(Pointer{1120, s.find("at:").Y})
	s.typeText("200")
	s.send(Key{Name: "tab"})
	s.typeText("300,0\n")
	s.wantPixel(200, 300, red)
	s.fill("scale", "lots")
	if !strings.Contains(s.notice.words, "scale") || s.setting("scale").Given {
		t.Errorf("a bad value gave the notice %q", s.notice.words)
	}
	s.drag(s.find("Put the layer at"))
	s.send(Key{Name: "down"}, Key{Name: "enter"})
	s.wantPixel(0, 0, red)
	if until := s.setting("until"); until.Blank != "never" || until.Max < 1 {
		t.Errorf("a still's until is %+v", until)
	}
}

func TestTheMixerSetsAColour(t *testing.T) {
	s := start(t, stage)
	s.drag(s.row(1.5))
	swatch := s.find("Mix")
	s.drag(swatch)
	s.drag(Pointer{1150, swatch.Y + 60}, Pointer{1279, 0})
	s.wantPixel(0, 0, color.NRGBA{0, 128, 255, 255})
}

func TestArrangingLayers(t *testing.T) {
	s := start(t, stage+"  - {name: Mist, fog: exp}\n")
	s.typeText("v")
	s.ctrl("down")
	s.wantRows("sprite.png", "Mist*", "#102030 pane")
	s.wantPixel(0, 0, navy) // it is still hidden

	s.send(Modifiers{Ctrl: true})
	s.drag(s.row(0.5))
	s.send(Modifiers{})
	s.ctrl("g")
	s.send(Key{Name: "f2"})
	s.typeText("Both\n")
	s.wantRows("Both*", " sprite.png", " Mist", "#102030 pane")

	s.drag(s.row(3.5), s.row(2.5), s.row(0.8))
	s.wantRows("Both", " #102030 pane*", " sprite.png", " Mist")
	s.wantPixel(100, 100, navy)
	s.drag(s.row(0.5), s.row(1.5), s.row(2.2)) // not into itself
	s.drag(s.row(1.5), s.row(3), s.row(7))
	s.drag(s.find("Fold or unfold"))
	s.send(Key{Name: "up"}, Key{Name: "d", Ctrl: true})
	s.wantRows("Both copy*", " sprite.png", " Mist", "Both", "#102030 pane")

	s.fill("opacity", "0.5")
	s.send(Key{Name: "g", Ctrl: true, Shift: true})
	s.wantDialog("Ungroup")
	s.typeText("\n")
	s.wantRows("sprite.png*", "Mist*", "Both", "#102030 pane")
	s.ctrl("a")
	s.send(Key{Name: "delete"})
	s.wantRows()
	for range 9 {
		s.ctrl("z")
	}
	if s.work.doc.Dirty() {
		t.Error("there are more steps than edits")
	}
}

func TestKeysOfOneBatchSeeEachOthersEdits(t *testing.T) {
	s := start(t, stage)
	s.Handle(Key{Name: "delete"})
	s.send(Key{Name: "delete"})
	s.wantRows()
}
