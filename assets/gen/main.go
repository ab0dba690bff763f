// Command gen writes the demos' pictures and waypoints into the folder named by
// its argument. Run it with "go generate ./assets".
package main

import (
	"bytes"
	"fmt"
	"image/jpeg"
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
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(2)
	}
}

func generate(folder string) error {
	for name, picture := range pictures() {
		if err := save(filepath.Join(folder, name), picture); err != nil {
			return err
		}
	}
	if err := saveShot(filepath.Join(folder, shotName)); err != nil {
		return err
	}
	for name, table := range tables() {
		if err := os.WriteFile(filepath.Join(folder, name), table, 0o644); err != nil {
			return err
		}
	}
	return nil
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
		"chart.png":         chart(),
		"aircraft.png":      aircraft(),
		"ships.png":         ships(),
		"trail.png":         trail(),
		"hiker.png":         hiker(),
		"harbour.png":       harbour(),
		"sparks.png":        sparks(),
		"weather.png":       weather(),
	}
}

// tables writes the waypoints, by file name.
func tables() map[string][]byte {
	return map[string][]byte{"flights.geojson": flightLines(), "voyages.csv": shipReports(), "towns.gpx": townWaypoints(), "fireworks.csv": fireworks()}
}

func save(path string, picture paint.Canvas) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, picture.Image()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// shotName is the one picture that is stored as a camera would store it.
const shotName = "studio.jpg"

func saveShot(path string) error {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, studio().Image(), &jpeg.Options{Quality: 92}); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// Short names for what nearly every line of a drawing uses.

func rgb(hex uint32) paint.Color  { return paint.RGB(hex) }
func pt(x, y float64) paint.Point { return paint.Pt(x, y) }
