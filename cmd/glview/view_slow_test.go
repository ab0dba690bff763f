//go:build cgo && !headless

package main

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/glview/internal/viewer/ui"
)

// gate returns a switch that holds up each ffmpeg and ffprobe that the viewer starts.
func (d *desktop) gate() (set func(shut bool)) {
	folder := d.t.TempDir()
	for _, name := range []string{"ffmpeg", "ffprobe"} {
		program, err := exec.LookPath(name)
		must(d.t, err)
		script := fmt.Sprintf("#!/bin/sh\nwhile [ -e '%s/shut' ]; do sleep 0.05; done\nexec '%s' \"$@\"\n", folder, program)
		must(d.t, os.WriteFile(filepath.Join(folder, name), []byte(script), 0o700))
	}
	d.env = append(d.env, "PATH="+folder+":"+os.Getenv("PATH"))
	return func(shut bool) {
		if path := filepath.Join(folder, "shut"); shut {
			must(d.t, os.WriteFile(path, nil, 0o600))
		} else {
			must(d.t, os.Remove(path))
		}
	}
}

func TestViewGoesOnWhileWorkIsSlow(t *testing.T) {
	d, clip := newDesktop(t), filepath.Join(t.TempDir(), "clip.mkv")
	const source = "color=black:size=64x48:duration=20,drawbox=c=white:t=fill:enable='gt(t,19)'"
	if log, err := exec.CommandContext(t.Context(), "ffmpeg", "-f", "lavfi", "-i", source, "-g", "10", clip).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	black, white, shut := color.NRGBA{A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}, d.gate()
	hasBadge := func() bool { return !d.extent(ui.Accent.NRGBA()).Empty() }

	shut(true)
	d.view(clip)
	d.until("the badge", hasBadge)
	d.do("key h 1")
	shut(false)
	d.until("the keys that were pressed meanwhile", func() bool { return d.extent(black).Size() == image.Pt(64, 48) && !hasBadge() })

	shut(true)
	d.do("key End")
	d.until("the badge of the seek", hasBadge)
	d.do("key plus")
	d.until("the zoom of the old frame", func() bool { return d.extent(black).Size() == image.Pt(128, 96) })
	shut(false)
	d.until("the last frame", func() bool { return d.extent(white).Size() == image.Pt(128, 96) && !hasBadge() })
}
