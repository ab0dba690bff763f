package viewer

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

func TestAnEditKeepsTheVideoOpen(t *testing.T) {
	clip := filepath.Join(t.TempDir(), "clip.mkv")
	const source = "color=0x00b140:size=64x64:duration=0.2,drawbox=20:20:24:24:yellow:fill"
	if log, err := exec.CommandContext(t.Context(), "ffmpeg", "-f", "lavfi", "-i", source, "-c:v", "ffv1", clip).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	s := start(t, "layers: [{key: screen, image: "+strconv.Quote(clip)+"}]")
	s.work.choose(0)
	t.Setenv("PATH", "") // so that starting ffmpeg again would fail
	for _, key := range []string{"opacity", "spill", "clip_black"} {
		before := s.shown.Revision
		s.set(key, 0.5)
		s.wait(0)
		if s.failure != nil || s.shown.Revision == before {
			t.Fatalf("setting %s: revision %d became %d, with the failure %v", key, before, s.shown.Revision, s.failure)
		}
	}
	if l := s.shown.Frame.Layers[0]; l.Screen.KeepSpill == 0 || l.Screen.ClipBlack == 0 {
		t.Errorf("the edits do not show: %+v", l.Screen)
	}
}
