//go:build cgo && !headless

package main

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/viewer/ui"
)

// The buttons, as X numbers them.
const leftButton, middleButton, wheelUp = 1, 2, 4

// writeScene writes a scene with a yellow pane over noise, and returns its path.
func writeScene(t *testing.T, pane string) string {
	folder := t.TempDir()
	noise, grid := raster.New(image.Pt(300, 200))
	dice := rand.New(rand.NewPCG(1, 2))
	for i := range grid.Pix {
		grid.Pix[i] = color.NRGBA{R: uint8(dice.Uint32()), G: uint8(dice.Uint32()), B: 1 + uint8(dice.IntN(255)), A: 255}
	}
	must(t, imagefile.Write(filepath.Join(folder, "noise.png"), noise, imagefile.Options{}))
	path := filepath.Join(folder, "scene.yaml")
	must(t, os.WriteFile(path, sceneText(pane), 0o600))
	return path
}

func sceneText(pane string) []byte {
	return []byte("# A remark.\nlayers:\n  - image: noise.png\n  - {color: '#ffff00', size: [40, 30], " + pane + "}\n")
}

// rendered returns what `glview render` writes.
func rendered(t *testing.T, args ...string) *image.NRGBA {
	raw, _ := glview(t, exitDone, append([]string{"render", "-o", "-"}, args...)...)
	img, _ := raster.New(image.Pt(300, 200))
	copy(img.Pix, raw)
	return img
}

func TestViewWithNoDisplayPointsToRender(t *testing.T) {
	t.Setenv("DISPLAY", "")
	_, stderr := glview(t, exitError, "view", "window")
	wantIn(t, stderr, "no display", "glview render")
}

// OpenGL has no pixel format for such a display, as it has none in a Mac virtual machine.
func TestViewOnADisplayOfEightBitsPointsToRender(t *testing.T) {
	d := desktopOfDepth(t, 8)
	viewer := exec.CommandContext(t.Context(), os.Args[0], "view", "window")
	viewer.Env = d.env
	out, err := viewer.CombinedOutput()
	if viewer.ProcessState.ExitCode() != exitError {
		t.Errorf("the viewer ended with %v", err)
	}
	wantIn(t, string(out), "no pixel format", "glview render")
}

func TestViewShowsTheBytesThatRenderWrites(t *testing.T) {
	for _, name := range []string{"auto", "gl-fragment", "gl-compute", "gl-compute on ES"} {
		t.Run(name, func(t *testing.T) {
			d, path := newDesktop(t), writeScene(t, "at: [20, 30], opacity: 0.4")
			backend, onES := strings.CutSuffix(name, " on ES")
			if onES {
				d.env = append(d.env, "MESA_GL_VERSION_OVERRIDE=3.1", "MESA_GLES_VERSION_OVERRIDE=3.1")
			}
			d.view(path, "--backend", backend)
			d.do("key h 1")
			d.await("the picture", rendered(t, path))

			must(t, os.WriteFile(path, sceneText("at: [150.5, 90], rotate: 30"), 0o600))
			d.await("the reload", rendered(t, path))

			d.do("search --class glview windowsize 700 500")
			d.awaitAt("the smaller window", rendered(t, path), image.Pt(200, 150))
			d.do("key F11")
			d.awaitAt("the full screen", rendered(t, path), image.Pt(490, 260))

			d.do("key q")
			d.until("the end", func() bool { return !d.running() })
			if !d.viewer.ProcessState.Success() {
				t.Errorf("the viewer ended with %v", d.viewer.ProcessState)
			}
		})
	}
}

func TestViewPansZoomsAndRests(t *testing.T) {
	d, path := newDesktop(t), writeScene(t, "at: [20, 30]")
	d.view(path)
	d.do("key h 1")
	d.await("the picture", rendered(t, path))

	pane, shift := d.extent(yellow), image.Pt(70, -25)
	d.drag(middleButton, pane.Min, pane.Min.Add(shift))
	d.until("the pan", func() bool { return d.extent(yellow) == pane.Add(shift) })

	pane = pane.Add(shift)
	d.do("mousemove %d %d click --repeat 3 --delay 1 %d", pane.Min.X, pane.Min.Y, wheelUp)
	d.until("the zoom about the pointer", func() bool {
		now := d.extent(yellow)
		return now.Dx() > pane.Dx() && now.Min.In(image.Rectangle{Min: pane.Min, Max: pane.Min}.Inset(-2))
	})

	d.until("a second with no processor time", func() bool {
		before := d.ticks()
		time.Sleep(time.Second)
		return d.ticks() == before
	})
}

func TestViewSavesADraggedLayer(t *testing.T) {
	d, path := newDesktop(t), writeScene(t, "at: [20, 30]")
	d.view(path)
	d.do("key h 1")
	d.await("the picture", rendered(t, path))

	grip := d.extent(yellow).Min.Add(image.Pt(10, 10))
	d.drag(leftButton, grip, grip.Add(image.Pt(50, 20))) // clear of where it would snap
	wantIn(t, d.save(path), "# A remark.", "[70, 50]")
	d.await("the saved scene", rendered(t, path))
}

func TestViewSavesWhatASliderSet(t *testing.T) {
	d, path := newDesktop(t), writeScene(t, "at: [20, 30]")
	d.view(path)
	d.do("key 1")
	d.until("the picture", func() bool { return !d.extent(yellow).Empty() })

	// The top layer is selected, and the first accent in its settings is the filled
	// part of its first slider.
	slider := d.extentFrom(1000, ui.Accent.NRGBA()).Min.Add(image.Pt(4, 1))
	d.drag(leftButton, slider, slider.Add(image.Pt(50, 0)))
	d.save(path)
	d.do("key h")
	d.await("the saved scene", rendered(t, path))
}

// save saves the scene over its file, and returns the text, which must be new.
func (d *desktop) save(path string) string {
	before, err := os.ReadFile(path)
	must(d.t, err)
	d.do("key ctrl+s Return")
	var after []byte
	d.until("the save", func() bool {
		after, err = os.ReadFile(path)
		return err == nil && !bytes.Equal(after, before)
	})
	return string(after)
}
