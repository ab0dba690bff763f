//go:build cgo && !headless

package main

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/raster"
)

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

func TestViewShowsTheBytesThatRenderWrites(t *testing.T) {
	for _, backend := range []string{"auto", "gl-fragment", "gl-compute"} {
		t.Run(backend, func(t *testing.T) {
			d, path := newDesktop(t), writeScene(t, "at: [20, 30], opacity: 0.4")
			d.view(path, "--backend", backend)
			d.do("key h 1")
			d.await("the picture", rendered(t, path))

			must(t, os.WriteFile(path, sceneText("at: [150.5, 90], rotate: 30"), 0o600))
			d.await("the reload", rendered(t, path))

			d.do("search --class glview windowsize 701 503")
			d.until("the picture to move to the middle", func() bool {
				return d.await("the smaller window", rendered(t, path)).In(image.Rect(0, 0, 701, 503))
			})

			d.do("key q")
			d.until("the end", func() bool { return !d.running() })
			if !d.viewer.ProcessState.Success() {
				t.Errorf("the viewer ended with %v", d.viewer.ProcessState)
			}
		})
	}
}

func TestViewPansZoomsAndRests(t *testing.T) {
	const middleButton, wheelUp = 2, 4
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
	const leftButton = 1
	d, path := newDesktop(t), writeScene(t, "at: [20, 30]")
	d.view(path)
	d.do("key h 1")
	d.await("the picture", rendered(t, path))

	grip := d.extent(yellow).Min.Add(image.Pt(10, 10))
	d.drag(leftButton, grip, grip.Add(image.Pt(100, 50)))
	wantIn(t, d.save(path), "# A remark.", "[120, 80]")
}

// save saves the scene over its file, and returns the new text.
func (d *desktop) save(path string) (text string) {
	d.do("key ctrl+s Return")
	d.until("the save", func() bool {
		saved, err := os.ReadFile(path)
		text = string(saved)
		return err == nil && !strings.Contains(text, "[20, 30]")
	})
	return text
}
