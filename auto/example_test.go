package auto_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"example.com/glview/auto"
	"example.com/glview/scene"
)

func Example() {
	renderer, err := auto.New(auto.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer renderer.Close()

	out, err := scene.Render(renderer, &scene.Frame{
		Size:       image.Pt(4, 4),
		Background: color.NRGBA{B: 255, A: 255},
		Layers:     []scene.Layer{{Color: color.NRGBA{R: 255, A: 51}}},
	})
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(out.NRGBAAt(0, 0))
	// Output: {51 0 204 255}
}

func ExampleOptions() {
	renderer, err := auto.New(auto.Options{Pixels: 1920 * 1080})
	if err != nil {
		log.Fatal(err)
	}
	defer renderer.Close()
	fmt.Printf("%s: %s\n", renderer.Name, renderer.Reason)
	// Output: cpu: the job is too small to repay a GPU's start-up
}
