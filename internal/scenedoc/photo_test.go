package scenedoc

import (
	"image"
	"testing"

	"example.com/glview/imagefile"
)

func TestPhotosAreDecodedAtTwiceTheSizeThatTheyShow(t *testing.T) {
	enterFixtures(t)
	for _, name := range []string{"p1.jpg", "p2.jpg"} {
		if err := imagefile.Write(name, gradient(1280, 880), imagefile.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	for layer, want := range map[string]int{
		"{image: p1.jpg}":                                      1280,
		"{image: p1.jpg, width: 321}":                          1280,
		"{image: p1.jpg, width: 320}":                          640,
		"{image: p1.jpg, fit: contain}":                        160,
		"{image: p1.jpg, scale: [0.01, -0.2]}":                 640,
		"{image: p1.jpg, scale: {0: 0.01, 1: 0.1, 2: 0.01}}":   320,
		"{image: p1.jpg, width: {0: 10, 1: 600}}":              1280,
		"{image: p1.jpg, width: 100, until: 1}":                320,
		"{image: p1.jpg, width: 100, crop: [40, 0, 400, 400]}": 200,
		"{image: p%d.jpg, width: 100}":                         320,
		"{image: p1.jpg, width: 100, key: top-left}":           1280,
		"{image: p1.jpg, width: 100, filter: nearest}":         1280,
		"{image: p1.jpg, width: 100, instances: two.csv}":      1280,
	} {
		if got := layerOf(t, layer).Picture.Size().X; got != want {
			t.Errorf("%s is decoded %d wide, not %d", layer, got, want)
		}
	}
	both := frameOf(t, Options{}, "{image: p1.jpg, width: 100}", "p1.jpg")
	if both.Size != image.Pt(1280, 880) || both.Layers[0].Picture.Size().X != 320 || both.Layers[1].Picture.Size().X != 1280 {
		t.Error("one layer's size changed the canvas or another layer")
	}
}
