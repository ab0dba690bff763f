//go:build cgo && !headless

package main

import (
	"image/color"
	"os"
	"path/filepath"
	"testing"
)

func TestBenchShowsItsScenesUntilTheWindowIsClosed(t *testing.T) {
	d, folder := newDesktop(t), t.TempDir()
	first, second, saved := filepath.Join(folder, "first.yaml"), filepath.Join(folder, "second.yaml"), filepath.Join(folder, "run.json")
	must(t, os.WriteFile(first, []byte("size: [64, 36]\nlayers: [{color: white}]\n"), 0o600))
	must(t, os.WriteFile(second, []byte("size: [64, 36]\nlayers: [{color: blue}, {color: red, size: [64, 18]}]\n"), 0o600))
	d.env = append(d.env, "GOMEMLIMIT=200MiB") // the copy rate then takes no gigabyte to measure
	d.start("bench", first, second, "--backend", "gl", "--window", "--for", "1h", "-o", saved)
	d.until("the second scene, the right way up", func() bool {
		screen := d.screenshot()
		return screen.NRGBAAt(640, 100) == color.NRGBA{R: 255, A: 255} && screen.NRGBAAt(640, 600) == color.NRGBA{B: 255, A: 255}
	})
	d.do("key Escape")
	d.until("the end", func() bool { return !d.running() })
	report, err := os.ReadFile(saved)
	must(t, err)
	wantIn(t, string(report), `"window": true`, "the window was closed", `"scene": "first"`)
}
