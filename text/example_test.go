package text_test

import (
	"fmt"
	"image/color"
	"log"

	"example.com/glview"
	"example.com/glview/scene"
	"example.com/glview/text"
)

func ExampleDraw() {
	title, err := text.Draw("Nguyễn Thị Phương, Head of Design", text.Style{Size: 40, Width: 400, Align: text.Center, Box: color.Black})
	if err != nil {
		log.Fatal(err)
	}
	card, err := glview.Composite(scene.Layer{Picture: title})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(card.Bounds().Dx(), card.NRGBAAt(0, 0))
	// Output: 400 {0 0 0 255}
}
