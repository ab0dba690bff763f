//go:build unix

package videoenc

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func writeNoise(t *testing.T, path string) error {
	t.Helper()
	const frames = 4
	img := image.NewNRGBA(image.Rect(0, 0, 48, 48))
	e, err := Create(t.Context(), path, Options{
		Size: img.Rect.Size(), Timing: Timing{Frames: frames, Start: func(n int) float64 { return float64(n) / 25 }},
	})
	if err != nil {
		t.Fatal(err)
	}
	noise := rand.New(rand.NewPCG(1, 2))
	for range frames {
		for i := range img.Pix {
			if img.Pix[i] = 255; i%4 < 3 {
				img.Pix[i] = uint8(noise.Uint32())
			}
		}
		if err := e.Add(Frame{Pixels: img}); err != nil {
			e.Abandon()
			return err
		}
	}
	return e.Close()
}

// limitFiles puts an ffmpeg on the PATH whose files cannot grow past so many blocks of 512 bytes.
func limitFiles(t *testing.T, blocks int64) {
	t.Helper()
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	script := fmt.Sprintf("#!/bin/sh\ntrap '' XFSZ\nulimit -f %d\nexec '%s' \"$@\"\n", blocks, program)
	if err := os.WriteFile(filepath.Join(folder, "ffmpeg"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
}

func TestADiskThatFillsAtTheEndKeepsTheOldFile(t *testing.T) {
	names := []string{"a.mp4", "a.mkv", "a.mov", "a.webm"}
	if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := writeNoise(t, name); err != nil {
				t.Fatal(err)
			}
			old, _ := os.Stat(name)
			limitFiles(t, (old.Size()-1)/512)
			err := writeNoise(t, name)
			if now, _ := os.Stat(name); err == nil || !os.SameFile(old, now) || now.Size() != old.Size() {
				t.Errorf("got the error %v, and %d bytes became %d", err, old.Size(), now.Size())
			}
		})
	}
}
