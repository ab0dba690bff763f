package texture_test

import (
	"image"
	"image/color"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// counter plans frames as a renderer does, and counts the pixels of groups that it is asked to draw.
func counter() (draw func(*scene.Frame) int) {
	host, pixels := texture.NewHost(), 0
	host.DrawGroup = func(_ *scene.Frame, area image.Rectangle, _ raster.Grid) { pixels += area.Dx() * area.Dy() }
	planner := plan.NewPlanner(host.Graph)
	return func(f *scene.Frame) int {
		pixels = 0
		p := planner.Plan(f, f.Bounds())
		for i := range p.Sources {
			p.Sources[i].Texels(host, p.Sources[i].Cell)
		}
		planner.Release(p)
		planner.EndFrame()
		return pixels
	}
}

func TestAGroupIsDrawnAgainOnlyWhenItChanges(t *testing.T) {
	size, draw := image.Pt(100, 80), counter()
	group := func(level uint8) *scene.Frame {
		return &scene.Frame{Size: size, Layers: []scene.Layer{{Color: color.NRGBA{R: level, A: 255}}}}
	}
	for n, step := range []struct {
		layer scene.Layer
		want  int
	}{
		{scene.Layer{Group: group(1)}, 8000},
		{scene.Layer{Group: group(1), Fade: 9, Placements: scene.At(3.5, 4)}, 0},
		{scene.Layer{Group: group(1), Effects: scene.Effects{Blur: scene.Pixel}}, 0},
		{scene.Layer{Group: group(2)}, 8000},
		{scene.Layer{Group: group(3), Placements: scene.At(500, 0)}, 0},
	} {
		if got := draw(&scene.Frame{Size: size, Layers: []scene.Layer{step.layer}}); got != step.want {
			t.Errorf("frame %d drew %d pixels of its group, want %d", n, got, step.want)
		}
	}
}

func TestOnlyThePartOfAGroupThatShowsIsDrawn(t *testing.T) {
	const area = 640 * 360
	world := &scene.Frame{Size: image.Pt(16_000, 16_000)}
	for _, scale := range []float64{1, 2, 0.5} {
		draw, total := counter(), 0
		for n := range 100 {
			camera := scene.Placement{At: scene.Pt(-5000-3*float64(n), -4000), ScaleX: scene.Times(scale), ScaleY: scene.Times(scale)}
			total += draw(&scene.Frame{Size: image.Pt(640, 360), Layers: []scene.Layer{{Group: world, Placements: []scene.Placement{camera}}}})
		}
		if most := int(12 * area / scale / scale); total == 0 || total > most {
			t.Errorf("at scale %g, a pan of 100 frames drew %d pixels of the group, want at most %d", scale, total, most)
		}
	}
}
