package main

import (
	"image"
	"image/color"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
	"example.com/glview/text"
)

// contactSheet draws every member of a family of effects, small, above its name.
func contactSheet(e reference.Effect) (*image.NRGBA, error) {
	const mostColumns, gap, caption = 5, 4, 24
	control, tile := e.Controls[0], image.Pt(176, 99)
	columns := min(len(control.Choices), mostColumns)
	rows := (len(control.Choices) + columns - 1) / columns
	pitch := tile.Add(image.Pt(gap, caption))
	sheet := &scene.Frame{Size: image.Pt(columns*pitch.X+gap, rows*pitch.Y+gap), Background: color.NRGBA{R: 27, G: 32, B: 40, A: 255}}
	for i, name := range control.Choices {
		member, err := draw(e, reference.Values{control.Name: float64(i)})
		if err != nil {
			return nil, err
		}
		label, err := text.Draw(name, text.Style{Size: 14})
		if err != nil {
			return nil, err
		}
		corner := image.Pt(gap+i%columns*pitch.X, gap+i/columns*pitch.Y)
		sheet.Layers = append(sheet.Layers,
			scene.Layer{Picture: scene.Adopt(member.result), Size: tile, Placements: scene.At(float64(corner.X), float64(corner.Y))},
			scene.Layer{Picture: label, Placements: scene.At(float64(corner.X), float64(corner.Y+tile.Y+2))})
	}
	renderer := cpuref.New()
	defer renderer.Close()
	return scene.Render(renderer, sheet)
}
