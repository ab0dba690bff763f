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
