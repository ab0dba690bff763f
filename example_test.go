package glview_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"example.com/glview"
	"example.com/glview/scene"
)

func ExampleComposite() {
	photo := image.NewRGBA(image.Rect(0, 0, 640, 480))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{B: 200, A: 255}), image.Point{}, draw.Src)
	logo := image.NewGray(image.Rect(0, 0, 16, 16)) // black

	out, err := glview.Composite(
		scene.Layer{Picture: scene.NewPicture(photo.SubImage(image.Rect(100, 100, 420, 340)))},
		scene.Layer{Picture: scene.NewPicture(logo), Placements: scene.At(40, 8), Fade: scene.Opacity(0.25)},
	)
	if err != nil {
		panic(err)
	}
	fmt.Println(out.Bounds(), out.At(39, 8), out.At(40, 8))
	// Output: (0,0)-(320,240) {0 0 200 255} {0 0 150 255}
}
