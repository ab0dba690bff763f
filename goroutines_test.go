//go:build cgo

package glview

import (
	"fmt"
	"image"
	"testing"

	"golang.org/x/sync/errgroup"

	"example.com/glview/assets"
	"example.com/glview/cpu"
	"example.com/glview/gl"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
	"example.com/glview/scenefile"
	"example.com/glview/timeline"
)

// These tests hold the library to its rules. `make unit` runs them under -race.

func openers() []func() (scene.Renderer, error) {
	return []func() (scene.Renderer, error){
		func() (scene.Renderer, error) { return cpu.New(cpu.Options{}) },
		func() (scene.Renderer, error) { return gl.New(gl.Options{Pipeline: gl.Fragment}) },
		func() (scene.Renderer, error) { return cpu.New(cpu.Options{Threads: 1}) },
		func() (scene.Renderer, error) { return gl.New(gl.Options{}) },
	}
}

func TestRenderersShareASceneSideBySide(t *testing.T) {
	// A Shot, a mask, instances with headings and labels, and moving fog.
	shared, err := scenefile.Load([]string{"screen", "mask", "traffic", "rolling-fog"},
		scenefile.Options{Demos: assets.Files(), Size: image.Pt(320, 180)})
	if err != nil {
		t.Fatal(err)
	}
	var group errgroup.Group
	results := make([]*image.NRGBA, len(openers()))
	for i, open := range openers() {
		group.Go(func() error {
			renderer, err := open()
			if err != nil {
				return err
			}
			defer renderer.Close()
			results[i], err = playInRelay(shared, renderer)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	for i, got := range results {
		if d := compare.Pictures(results[0], got); d != nil {
			t.Errorf("renderer %d: %v", i, d)
		}
	}
}

// playInRelay draws a few frames, each on a new goroutine, and returns the last.
func playInRelay(s *timeline.Scene, renderer scene.Renderer) (*image.NRGBA, error) {
	player := s.Play()
	defer player.Close()
	canvas, err := renderer.NewCanvas(s.Size)
	if err != nil {
		return nil, err
	}
	defer canvas.Close()
	for n := range 3 {
		var leg errgroup.Group
		leg.Go(func() error {
			frame, err := player.Frame(n)
			if err != nil {
				return err
			}
			return canvas.Draw(frame)
		})
		if err := leg.Wait(); err != nil {
			return nil, fmt.Errorf("frame %d: %w", n, err)
		}
	}
	return canvas.Read()
}

func TestNewPixelsAreANewPicture(t *testing.T) {
	for i, open := range openers() {
		renderer, err := open()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(renderer.Close)
		img := &image.NRGBA{Pix: []uint8{10, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
		expect := func(p *scene.Picture, red uint8) {
			t.Helper()
			got, err := scene.Render(renderer, &scene.Frame{Size: p.Size(), Layers: []scene.Layer{{Picture: p}}})
			if err != nil {
				t.Fatal(err)
			}
			if got.Pix[0] != red {
				t.Errorf("renderer %d: red is %d, want %d", i, got.Pix[0], red)
			}
		}
		before := scene.NewPicture(img)
		expect(before, 10)
		img.Pix[0] = 20
		expect(scene.NewPicture(img), 20)
		expect(before, 10)
	}
}
