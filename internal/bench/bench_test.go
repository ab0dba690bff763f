package bench_test

import (
	"image"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/backend"
	"example.com/glview/internal/bench"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// lazy is the reference, except that it leaves out some draws.
type lazy struct {
	scene.Renderer
	skips func(draw int, f *scene.Frame) bool
}

type lazyCanvas struct {
	scene.Canvas
	skips func(draw int, f *scene.Frame) bool
	draws int
}

func (l lazy) NewCanvas(size image.Point) (scene.Canvas, error) {
	canvas, err := l.Renderer.NewCanvas(size)
	return &lazyCanvas{Canvas: canvas, skips: l.skips}, err
}

func (c *lazyCanvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	if c.draws++; c.skips(c.draws, f) {
		return nil
	}
	return c.Canvas.Draw(f, regions...)
}

func TestOnlyARendererThatDrawsIsVerified(t *testing.T) {
	pane := &timeline.Scene{Size: image.Pt(8, 4), Layers: []timeline.Layer{{Color: timeline.Fixed(timeline.Color{R: 200, A: 255})}}}
	for _, c := range []struct {
		name     string
		skips    func(int, *scene.Frame) bool
		verified bool
	}{
		{"always draws", func(int, *scene.Frame) bool { return false }, true},
		{"never draws", func(int, *scene.Frame) bool { return true }, false},
		{"draws once", func(draw int, _ *scene.Frame) bool { return draw > 1 }, false},
		{"draws layers once", func(draw int, f *scene.Frame) bool { return draw > 1 && len(f.Layers) > 0 }, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			var report bench.Report
			backends := []*backend.Backend{{Renderer: lazy{cpuref.New(), c.skips}, Name: "lazy"}}
			if err := report.Add("pane", pane, backends, 0); err != nil {
				t.Fatal(err)
			}
			var table strings.Builder
			if err := report.WriteTable(&table); err != nil {
				t.Fatal(err)
			}
			if report.Verified() != c.verified || strings.Contains(table.String(), "WRONG: 32 pixels differ") == c.verified {
				t.Errorf("Verified is %v, with the table\n%s", report.Verified(), &table)
			}
		})
	}
}
