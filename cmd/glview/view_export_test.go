//go:build cgo && !headless

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestViewExportsTheFileThatRenderWrites(t *testing.T) {
	d, path := newDesktop(t), writeScene(t, "at: {0: [20, 30], 0.3: [90, 60]}}\n  - {audio: tune.wav")
	folder := filepath.Dir(path)
	if log, err := exec.CommandContext(t.Context(), "ffmpeg", "-f", "lavfi", "-i", "sine=d=0.4", filepath.Join(folder, "tune.wav")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	d.view(path, "--fps", "12")
	for _, name := range []string{"out.mp4", "out.gif"} {
		d.do("key ctrl+shift+e type %s", name)
		d.do("key Return")
		var exported []byte
		d.until(name, func() bool {
			exported, _ = os.ReadFile(filepath.Join(folder, name))
			return exported != nil
		})
		other := filepath.Join(t.TempDir(), name)
		glview(t, exitDone, "render", path, "--fps", "12", "-o", other)
		want, err := os.ReadFile(other)
		if must(t, err); !bytes.Equal(exported, want) {
			t.Errorf("%s has %d bytes, which are not the %d of render", name, len(exported), len(want))
		}
	}
}
