package damage_test

import (
	"fmt"
	"image"

	"example.com/glview/damage"
	"example.com/glview/scene"
)

// The regions go to Canvas.Draw, which leaves the other pixels as they are.
func ExampleTracker() {
	frame := &scene.Frame{
		Size:   image.Pt(1920, 1080),
		Layers: []scene.Layer{{Color: scene.PaleGrey, Size: image.Pt(20, 20)}},
	}
	var tracker damage.Tracker
	for _, x := range []float64{100, 100, 110} {
		frame.Layers[0].Placements = scene.At(x, 70)
		switch regions, changed := tracker.Next(frame); {
		case !changed:
			fmt.Println("draw nothing")
		case len(regions) == 0:
			fmt.Println("draw everything")
		default:
			fmt.Println("draw", regions)
		}
	}
	// Output:
	// draw everything
	// draw nothing
	// draw [(100,70)-(130,90)]
}
