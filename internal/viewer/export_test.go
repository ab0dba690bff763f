package viewer

import (
	"image"
	"os"
	"strings"
	"testing"

	"example.com/glview/internal/scenedoc"
)

const slide = `size: [64, 48]
duration: 0.2
layers:
  - color: navy
  - {image: sprite.png, at: [0, 0]}
`

func (s *session) exportTo(name string) {
	s.send(Key{Name: "e", Ctrl: true, Shift: true})
	s.typeText(name + "\n")
}

func (s *session) awaitExport() { s.until("the export", func() bool { return s.export == nil }) }

func (s *session) wantFiles(count int) {
	s.t.Helper()
	if files, _ := os.ReadDir("."); len(files) != count {
		s.t.Errorf("the folder holds %v", files)
	}
}

func TestACancelledExportLeavesTheOldFile(t *testing.T) {
	for _, name := range []string{"out.mp4", "out.gif"} {
		s := start(t, strings.Replace(slide, "0.2", "30000", 1))
		s.write(name, "old")
		s.exportTo(name)
		s.wantDialog("Replace")
		s.typeText("\n")
		s.until("progress", func() bool { return s.export.done.Load() > 0 })
		s.send(CloseRequest{})
		s.wantDialog("Stop the export")
		s.send(Key{Name: "escape"})
		s.drag(s.find("Cancel the export"))
		s.awaitExport()
		if s.wantFiles(3); s.read(name) != "old" || s.dialog != nil || !strings.Contains(s.notice.words, "cancelled") {
			t.Errorf("%s has %d bytes, with the dialog %v and the notice %q", name, len(s.read(name)), s.dialog, s.notice.words)
		}
	}
}

func TestAFailedExportLeavesTheOldFile(t *testing.T) {
	s := start(t, strings.Replace(slide, "  - color: navy\n", "", 1))
	s.write("out.mp4", "old")
	s.exportTo("out.mp4")
	s.typeText("\n")
	s.awaitExport()
	s.wantDialog("Nothing was saved")
	if s.wantFiles(3); s.read("out.mp4") != "old" || !strings.Contains(s.dialog.body, ".webm") {
		t.Errorf("the file is %q, and the reason %q", s.read("out.mp4"), s.dialog.body)
	}
}

func TestAnExportRefusesBadNamesAtOnce(t *testing.T) {
	s := start(t, slide)
	for _, name := range []string{"out.png", "out.txt", "scene.yaml/out.mp4"} {
		s.exportTo(name)
		s.wantDialog("Nothing was saved")
		s.typeText("\n")
	}
	s.wantFiles(2)
}

func TestSavingKeepsTheRateAndSizeOfTheFlags(t *testing.T) {
	for _, input := range []string{"scene.yaml", "sprite.png", "{color: red}", "walk"} {
		s := start(t, "fps: 10 # slow\n"+slide, Options{Inputs: []string{input}, Load: scenedoc.Options{FPS: 30000.0 / 1001, Size: image.Pt(50, 30)}})
		s.send(Key{Name: "s", Ctrl: true, Shift: true})
		s.typeText("copy\n")
		saved, err := scenedoc.Load([]string{"copy.yaml"}, scenedoc.Options{})
		s.must(err)
		if shown := s.work.scene; saved.FPS != shown.FPS || saved.FPS != 30000.0/1001 || saved.Size != image.Pt(50, 30) {
			t.Errorf("%s was saved as:\n%s", input, s.read("copy.yaml"))
		}
	}
}

func TestAClipLacksWhatTheWindowHides(t *testing.T) {
	for _, scene := range []string{
		"[{color: navy}, {image: sprite.png, fit: stretch}]",
		"[{color: navy}, {layers: [{image: sprite.png, fit: stretch}]}]",
		"[{color: red}, {color: navy, mask: {color: black, opacity: {0: 1, 0.1: 0.9}}}]",
		"[{color: red}, {color: navy, mask: sprite.png}, {image: sprite.png, from: 0.1}]",
	} {
		s := start(t, "size: [16, 16]\nduration: 0.2\nlayers: "+scene)
		for layer := len(s.work.layers) - 1; layer > 0 && s.work.layers[layer].Kind != "group" && s.work.layers[layer].Name != "navy pane"; layer-- {
			s.work.toggleHidden(layer)
		}
		s.exportTo("out.apng")
		s.awaitExport()
		clip, err := scenedoc.Load([]string{"out.apng"}, scenedoc.Options{})
		s.must(err)
		got, err := drawFrameOf(clip, clip.Frames()-1)
		s.must(err)
		shown, err := draw(s.shown.Frame)
		s.must(err)
		if got.At(8, 4) != shown.At(8, 4) {
			t.Errorf("of %s the clip has %v, and the window %v", scene, got.At(8, 4), shown.At(8, 4))
		}
	}
}

func TestExportingOverAnInputGivesThatReasonAlone(t *testing.T) {
	s := start(t, slide)
	s.exportTo("in.gif")
	s.awaitExport()
	s.must(os.Chmod("in.gif", 0o400))
	s.send(Drop{"in.gif"})
	s.exportTo("in.gif")
	if s.wantDialog("Nothing was saved"); !strings.Contains(s.dialog.body, "also an input") || strings.Contains(s.dialog.body, "writable") {
		t.Errorf("the reason is %q", s.dialog.body)
	}
}

func TestSavingSaysThatItLeavesSetVariablesOut(t *testing.T) {
	s := start(t, "vars: {who: Ada}\n"+slide, Options{Inputs: []string{"scene.yaml"}, Load: scenedoc.Options{Vars: map[string]string{"who": "Bo"}}})
	s.send(Key{Name: "s", Ctrl: true, Shift: true})
	if s.typeText("copy\n"); !strings.Contains(s.notice.words, "--set") || !strings.Contains(s.read("copy.yaml"), "Ada") {
		t.Errorf("the notice is %q", s.notice.words)
	}
}
