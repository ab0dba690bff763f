//go:build cgo

package gl_test

import (
	"fmt"
	"image"
	"image/color"

	"example.com/glview/gl"
	"example.com/glview/scene"
)

// New needs no window, and the pixel is the same on every device.
func Example() {
	renderer, err := gl.New(gl.Options{})
	if err != nil {
		panic(err)
	}
	defer renderer.Close()

	glass := scene.Layer{Color: color.NRGBA{R: 255, G: 255, B: 255, A: 255}, Fade: scene.Opacity(0.2)}
	img, err := scene.Render(renderer, &scene.Frame{
		Size:       image.Pt(64, 48),
		Background: color.NRGBA{B: 100, A: 255},
		Layers:     []scene.Layer{glass},
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(img.At(0, 0))
	// Output: {51 51 131 255}
}
