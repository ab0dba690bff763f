// Command gen draws the demo pictures into the folder named by its argument.
// Run it with "go generate ./assets".
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"example.com/glview/assets/internal/paint"
)

// The size of every demo.
const width, height = 1280, 720

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: gen FOLDER")
		os.Exit(2)
	}
	for name, picture := range pictures() {
		if err := save(filepath.Join(os.Args[1], name), picture); err != nil {
			fmt.Fprintln(os.Stderr, "gen:", err)
			os.Exit(2)
		}
	}
}

// pictures draws everything, by file name.
func pictures() map[string]paint.Canvas {
	figure, frame := penguins(), room()
	land, depth := valley()
	return map[string]paint.Canvas{
		"lake.png":          lake(),
		"balloons.png":      balloons().Cutout(rgb(0xff00ff)),
		"aurora.png":        aurora(),
		"penguins.png":      figure.Cutout(paint.Grey(0)),
		"penguins_mask.png": figure.Silhouette(),
		"garden.png":        garden(),
		"room.png":          frame.Colors(),
		"room_mask.png":     frame.Opacity(),
		"valley.png":        land,
		"valley_depth.png":  depth,
	}
}

func save(path string, picture paint.Canvas) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, picture.Image()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// Short names for what nearly every line of a drawing uses.

func rgb(hex uint32) paint.Color  { return paint.RGB(hex) }
func pt(x, y float64) paint.Point { return paint.Pt(x, y) }
