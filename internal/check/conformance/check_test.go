package conformance

import (
	"image"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/scene"
)

// faulty is the reference with one fault.
type faulty struct {
	scene.Renderer
	scene.Canvas
	draw func(c scene.Canvas, f *scene.Frame, regions []image.Rectangle) error
}

func (w faulty) NewCanvas(size image.Point) (scene.Canvas, error) {
	var err error
	w.Canvas, err = cpuref.New().NewCanvas(size)
	return w, err
}

func (w faulty) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	return w.draw(w.Canvas, f, regions)
}

func (faulty) Close() {}

func TestOneWrongBitIsCaught(t *testing.T) {
	// The fault is the lowest bit of one of the 256³ inputs: red 200 at
	// coverage 37 over red 90.
	wrong := faulty{draw: func(c scene.Canvas, f *scene.Frame, _ []image.Rectangle) error {
		if err := c.Draw(f); err != nil {
			return err
		}
		img, err := c.Read()
		for y := range f.Size.Y {
			for x, s := range f.Layers[1].Picture.Row(y) {
				if s.R == 200 && s.A == 37 && f.Layers[0].Picture.Row(y)[x].R == 90 {
					img.Pix[img.PixOffset(x, y)] ^= 1
				}
			}
		}
		return err
	}}
	failures, err := Check(Suite(false)[0], []scene.Renderer{wrong, cpuref.New()})
	if err != nil {
		t.Fatal(err)
	}
	if f := failures[0]; f == nil || f.Count != 1 || f.First != image.Pt(5*256+200, 90) || f.Step != 2 {
		t.Errorf("the wrong renderer's result is %+v", f)
	}
	if failures[1] != nil {
		t.Errorf("the right renderer failed: %v", failures[1])
	}
}

func TestLostSpritesAreCaught(t *testing.T) {
	stopsEarly := faulty{draw: func(c scene.Canvas, f *scene.Frame, _ []image.Rectangle) error {
		layer := f.Layers[0]
		layer.Placements = layer.Placements[:65_535]
		return c.Draw(&scene.Frame{Size: f.Size, Background: f.Background, Layers: []scene.Layer{layer}})
	}}
	if failures, err := Check(piledUp(70_000), []scene.Renderer{stopsEarly}); err != nil || failures[0] == nil {
		t.Errorf("a renderer that stops after 65,535 sprites passed (error %v)", err)
	}
}

func TestIgnoredRegionsAreCaught(t *testing.T) {
	drawsAll := faulty{draw: func(c scene.Canvas, f *scene.Frame, _ []image.Rectangle) error { return c.Draw(f) }}
	for seed := range 8 {
		if failures, err := Check(Random(seed), []scene.Renderer{drawsAll}); err != nil || failures[0] != nil {
			return
		}
	}
	t.Error("a renderer that draws outside its regions passed")
}
