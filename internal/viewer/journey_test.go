package viewer

import (
	"image/color"
	"os/exec"
	"testing"

	"example.com/glview/internal/scenedoc"
)

// flip clicks the switch in the row of a setting.
func (s *session) flip(key string) { s.drag(Pointer{1236, s.find(key).Y}) }

func ffmpeg(t *testing.T, source, name string) {
	if log, err := exec.CommandContext(t.Context(), "ffmpeg", "-f", "lavfi", "-i", source, name).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
}

// Only the pointer and the keys are used, and controls are found by their tips.
func TestFromAnEmptyWindowToAnExportedClip(t *testing.T) {
	s := start(t, "", Options{})
	ffmpeg(t, "color=0x8080c0:size=192x128:duration=0.01", "photo.png")
	ffmpeg(t, "color=0x00b140:size=192x128:rate=25:duration=1.2,drawbox=16:16:32:32:0xc08060:fill", "presenter.mp4")

	s.drag(s.find(string(startScene)))
	for _, name := range []string{"photo.png", "presenter.mp4"} {
		s.drag(s.find(string(addFile)))
		s.typeText(name + "\n")
	}
	s.flip("key: screen")
	s.drag(s.find("Blend, mask and effects"))
	s.flip("shadow")
	s.drag(s.find(string(addText)))
	s.typeText("Tonight")
	s.send(Key{Name: "escape"})
	s.drag(s.find("Fade in"))
	s.drag(s.find("Export a video"))
	s.send(Key{Name: "down"})
	s.typeText("\nshow\n")
	s.awaitExport()

	clip, err := scenedoc.Load([]string{"show.mp4"}, scenedoc.Options{})
	s.must(err)
	if clip.Frames() != 30 {
		t.Fatalf("the clip has %d frames", clip.Frames())
	}
	count := func(frame int, wanted func(x, y int, c color.NRGBA) bool) (pixels int) {
		picture, err := drawFrameOf(clip, frame)
		s.must(err)
		for i := range 192 * 128 {
			if x, y := i%192, i/192; wanted(x, y, picture.Row(y)[x]) {
				pixels++
			}
		}
		return pixels
	}
	screen := func(_, _ int, c color.NRGBA) bool { return int(c.G) > int(c.R)+40 }
	presenter := func(_, _ int, c color.NRGBA) bool { return int(c.R) > int(c.B)+60 }
	shadow := func(x, y int, c color.NRGBA) bool { return x == 32 && y == 51 && c.B < 0xb0 }
	title := func(_, _ int, c color.NRGBA) bool { return min(c.R, c.G, c.B) > 0xd0 }
	if count(0, screen) > 0 || count(0, presenter) < 900 || count(0, shadow) == 0 {
		t.Errorf("there are %d pixels of screen, %d of presenter and %d of shadow", count(0, screen), count(0, presenter), count(0, shadow))
	}
	if first, last := count(0, title), count(29, title); first > 0 || last < 20 {
		t.Errorf("the title goes from %d pixels to %d", first, last)
	}

	study := s.work.layers[1].Layer.Shot
	s.ctrl("s")
	if s.typeText("\n"); s.work.doc.Dirty() || s.work.layers[1].Layer.Shot != study {
		t.Error("the scene was not saved, or its screen was studied again")
	}
}
