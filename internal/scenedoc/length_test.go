package scenedoc

import (
	"image"
	"testing"
)

func TestLayoutKeys(t *testing.T) {
	enterFixtures(t)
	checkCovered(t, map[string]image.Rectangle{
		"{image: a.png, width: 25%}":                                     image.Rect(0, 0, 10, 6),
		"{image: a.png, height: 45%, at: bottom-right, inset: 10%}":      image.Rect(23, 9, 38, 18),
		"{image: a.png, width: 8, height: 9px, inset: 1}":                image.Rect(1, 1, 9, 10),
		"{image: a.png, width: 10, height: 10, fit: contain}":            image.Rect(15, 7, 25, 13),
		"{image: a.png, width: 10, height: 10, fit: cover}":              image.Rect(15, 5, 25, 15),
		"{image: a.png, width: 10, scale: 0.5, at: top, inset: 3}":       image.Rect(18, 3, 23, 6),
		"{image: a.png, at: [25%, 4]}":                                   image.Rect(10, 4, 15, 7),
		"{image: a.png, at: [100%, 100%], anchor: [100%, 100%]}":         image.Rect(35, 17, 40, 20),
		"{image: a.png, width: 0}":                                       {},
		"{color: red, height: 25%, at: bottom}":                          image.Rect(0, 15, 40, 20),
		"{color: red, size: [2, 1], width: 10}":                          image.Rect(0, 0, 10, 5),
		"{layers: [{color: red, width: 50%}], size: [8, 8], height: 16}": image.Rect(0, 0, 9, 16), // with a soft edge
	})
	checkAlike(t, [][2]string{
		{"{image: a.png, width: {0: 5, 0.4: 50%}}", "{image: a.png, scale: {0: 1, 0.4: 4}}"},
		{"{image: a.png, at: top-right, inset: {0: -2, 0.2: 10%}}", "{image: a.png, at: {0: [37, -2], 0.2: [33, 2]}}"},
		{"{image: a.png, at: {0: top-left, 0.1: bottom-right}, inset: 2}", "{image: a.png, at: {0: [2, 2], 0.1: [33, 15]}}"},
		{"{image: big.png, width: 11, height: 11, fit: cover, at: [0, 0]}", "{image: big.png, crop: [5, 0, 11, 11]}"},
	})
	checkRefused(t, map[string]string{
		"{image: a.png, at: center, inset: 2}":         "unless `at` names an edge",
		"{color: red, width: 3e4, height: 3e4}":        "width: the pane's size 30000×30000 is over the limit",
		"{image: a.png, width: -1}":                    "or a share of the canvas such as 25%",
		"{layers: [], width: 9, fit: cover}":           "put this layer in a group of that `size`",
		"{color: red, size: 1x1, width: 2, height: 2}": "does nothing beside `width` and `height`",
	})
}
