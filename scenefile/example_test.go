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

// One template makes a card for each name. A scene file declares its variables under `vars`.
func ExampleOptions_variables() {
	for _, name := range []string{"Ada", "Grace, #2"} {
		card, err := scenefile.Load(
			[]string{"{color: navy}", `{text: "Hello, ${name}", at: center}`},
			scenefile.Options{Size: image.Pt(1200, 630), Vars: map[string]string{"name": name}},
		)
		if err != nil {
			panic(err)
		}
		fmt.Println(card.Layers[1].Text)
	}
	// Output:
	// Hello, Ada
	// Hello, Grace, #2
}
