package viewer

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestDroppedFilesAreAddedOrOpened(t *testing.T) {
	s := start(t, stage)
	if log, err := exec.CommandContext(t.Context(), "ffmpeg", "-f", "lavfi", "-i", "color=blue:size=16x16:d=0.2", "-f", "lavfi", "-i", "sine=d=0.2",
		"-c:v", "ffv1", "clip.mkv", "-map", "1", "tune.wav").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	s.write("words.srt", "1\n00:00:00,000 --> 00:00:01,000\nHello\n")
	s.write("notes.txt", "no picture")
	s.send(Pointer{600, 300}, Drop{"words.srt", "notes.txt", "clip.mkv", "tune.wav"})
	s.wantRows("tune.wav*", "words.srt", "clip.mkv", "sprite.png", "#102030 pane")
	if s.failure == nil || !strings.Contains(s.failure.Error(), "notes.txt") {
		t.Errorf("the failure is %v", s.failure)
	}
	s.drag(s.row(2.5))
	s.drag(s.find("When it shows"))
	s.fill("volume", "25%")
	if cues, _ := s.work.scene.Cues(); s.work.layers[2].Kind != "video" || cues[0].Gain(0) != 0.25 {
		t.Errorf("the clip is of the kind %s, at the gain %g", s.work.layers[2].Kind, cues[0].Gain(0))
	}
	s.ctrl("z")
	s.ctrl("z")
	s.send(Pointer{600, 4}, Drop{"sprite.png", "clip.mkv"}, Char('n'))
	s.wantRows("clip.mkv*")
	s.send(Pointer{600, 4}, Drop{"tune.wav"})
	if s.wantRows("tune.wav*"); s.work.name != untitled {
		t.Errorf("a lone sound opened as %s", s.work.name)
	}
}

func TestAThumbnailFollowsItsLayersKeyButNotItsPlace(t *testing.T) {
	s := start(t, stage)
	thumbnail := func() layerThumbnail { return s.work.thumbnails.made[s.work.layers[1].ID] }
	first := thumbnail().picture
	if s.nudge(); thumbnail().picture != first || first.At(22, 24) != green || first.At(22, 4) != red {
		t.Error("the thumbnail is wrong, or was made again for a move")
	}
	if s.fill("key: the colour of a picture", "lime"); thumbnail().picture.At(22, 24) != nothing {
		t.Error("the thumbnail is not keyed")
	}
}

func TestTheChooserBrowsesByKeyAndMouse(t *testing.T) {
	s := start(t, stage)
	s.must(os.Mkdir("shots", 0o700))
	for _, name := range []string{"p10.png", "p9.png", ".hidden.png", "notes.txt"} {
		s.write(filepath.Join("shots", name), s.read("sprite.png"))
	}
	s.ctrl("i")
	s.typeText("missing.png\n")
	s.wantDialog("Add")
	s.typeText("sh")
	s.send(Key{Name: "tab"}, Key{Name: "down"}, Key{Name: "down", Shift: true}, Key{Name: "down", Shift: true}, Key{Name: "enter"})
	s.wantRows("p10.png*", "p9.png", "sprite.png", "#102030 pane")

	s.ctrl("i") // where it was left
	s.send(Key{Name: "backspace"})
	first := Pointer{600, s.find("The folder above").Y + 40}
	for range 2 {
		s.drag(first)
		s.send(Button{Left, true}, DoubleClick{}, Button{Left, false})
	}
	s.wantRows("p9.png*", "p10.png", "p9.png", "sprite.png", "#102030 pane")
}
