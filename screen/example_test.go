package screen_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"example.com/glview"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

func ExampleFind() {
	green, coat := color.RGBA{R: 40, G: 190, B: 70, A: 255}, color.RGBA{R: 180, G: 60, B: 50, A: 255}
	photo := image.NewRGBA(image.Rect(0, 0, 160, 120))
	draw.Draw(photo, photo.Rect, image.NewUniform(green), image.Point{}, draw.Src)
	draw.Draw(photo, image.Rect(50, 30, 110, 120), image.NewUniform(coat), image.Point{}, draw.Src)
	picture := scene.NewPicture(photo)

	shot, err := screen.Find([]*scene.Picture{picture}, screen.Options{Still: true})
	if err != nil {
		panic(err)
	}
	cutout, err := glview.Composite(scene.Layer{Picture: picture, Screen: &scene.ScreenKey{Shot: shot}})
	if err != nil {
		panic(err)
	}
	fmt.Println("screen:", cutout.At(10, 10), "subject:", cutout.At(80, 80))
	// Output: screen: {0 0 0 0} subject: {180 60 50 255}
}
