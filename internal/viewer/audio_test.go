package viewer

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

func TestAnAudioLayerHasSettingsButNoPlace(t *testing.T) {
	tune := filepath.Join(t.TempDir(), "tune.wav")
	if log, err := exec.CommandContext(t.Context(), "ffmpeg", "-f", "lavfi", "-i", "sine=d=1", tune).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	s := start(t, stage+"  - audio: "+strconv.Quote(tune)+"\n")
	s.work.choose(2)
	s.set("volume", 0.5)
	s.set("loop", true)
	s.wait(0)
	if cues, _ := s.work.scene.Cues(); len(cues) != 1 || cues[0].Gain(0) != 0.5 || !cues[0].Loop || len(s.outline()) != 0 {
		t.Errorf("the sound is %+v, with the outline %v", cues, s.outline())
	}
	s.nudge() // the sprite under it
	s.wantPixel(200, 100, red)
	if s.failure != nil {
		t.Error(s.failure)
	}
}
