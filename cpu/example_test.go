package cpu_test

import (
	"fmt"
	"image"
	"image/color"

	"example.com/glview/cpu"
	"example.com/glview/scene"
)

// One renderer and one canvas serve every frame of a fade.
func Example() {
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		panic(err)
	}
	defer renderer.Close()
	frame := &scene.Frame{
		Size:       image.Pt(64, 48),
		Background: color.NRGBA{A: 255},
		Layers:     []scene.Layer{{Color: color.NRGBA{R: 200, G: 100, A: 255}}},
	}
	canvas, err := renderer.NewCanvas(frame.Size)
	if err != nil {
		panic(err)
	}
	defer canvas.Close()

	for _, opacity := range []float64{0, 0.5, 1} {
		frame.Layers[0].Fade = scene.Opacity(opacity)
		if err := canvas.Draw(frame); err != nil {
			panic(err)
		}
		img, err := canvas.Read()
		if err != nil {
			panic(err)
		}
		fmt.Println(img.At(0, 0))
	}
	// Output:
	// {0 0 0 255}
	// {100 50 0 255}
	// {200 100 0 255}
}
