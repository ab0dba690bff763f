package scene_test

import (
	"fmt"
	"image"
	"image/color"

	"example.com/glview/scene"
)

// A Picture keeps the pixels that it was made from.
func ExampleNewPicture() {
	img := image.NewGray(image.Rect(0, 0, 2, 2))
	before := scene.NewPicture(img)
	img.SetGray(0, 0, color.Gray{Y: 200})
	after := scene.NewPicture(img)
	fmt.Println(before.At(0, 0), after.At(0, 0))
	// Output: {0 0 0 255} {200 200 200 255}
}

func ExampleSheet() {
	sheet, picture := scene.Sheet{Cell: image.Pt(32, 32), Spacing: 2}, image.Pt(100, 66)
	fmt.Println(sheet.Count(picture), "cells; cell 4 is", sheet.Rect(picture, 4))
	// Output: 6 cells; cell 4 is (34,34)-(66,66)
}
