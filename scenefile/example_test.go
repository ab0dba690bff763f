package scenefile_test

import (
	"fmt"
	"image"

	"example.com/glview/scenefile"
)

// An input may also be a scene file, a picture or a video, as on the command line.
func ExampleLoad() {
	loaded, err := scenefile.Load(
		[]string{"{color: navy}", "{color: white, opacity: {0: 0, 2: 1}}"},
		scenefile.Options{Size: image.Pt(320, 180)},
	)
	if err != nil {
		panic(err)
	}
	player := loaded.Play()
	defer player.Close()

	frame, err := player.Frame(30) // for any renderer to draw
	if err != nil {
		panic(err)
	}
	fmt.Println(loaded.Frames(), "frames; opacity after a second:", frame.Layers[1].Fade.Opacity())
	// Output: 61 frames; opacity after a second: 128
}
