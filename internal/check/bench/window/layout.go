//go:build cgo && !headless

package window

import (
	"image"
	"image/color"

	"example.com/glview/scene"
	"example.com/glview/text"
)

// layout fits a picture, which may be nil, into a window above its caption.
func layout(size image.Point, picture *image.NRGBA, caption string) (*scene.Frame, error) {
	bar := min(max(size.Y/20, 24), 200)
	words, err := text.Draw(caption, text.Style{Size: float64(bar / 2)})
	if err != nil {
		return nil, err
	}
	f := &scene.Frame{Size: size, Background: color.NRGBA{R: 24, G: 24, B: 28, A: 255}}
	room := image.Pt(size.X, size.Y-bar)
	if picture != nil {
		fitted := fit(picture.Rect.Size(), room)
		corner := room.Sub(fitted).Div(2)
		f.Layers = append(f.Layers, scene.Layer{Picture: scene.Adopt(picture), Size: fitted, Placements: scene.At(float64(corner.X), float64(corner.Y))})
	}
	f.Layers = append(f.Layers, scene.Layer{Picture: words, Placements: scene.At(float64(bar/3), float64(room.Y+(bar-words.Size().Y)/2))})
	return f, nil
}

// fit returns the largest size of the same shape that there is room for.
func fit(size, room image.Point) image.Point {
	return image.Pt(max(min(room.X, size.X*room.Y/size.Y), 1), max(min(room.Y, size.Y*room.X/size.X), 1))
}
