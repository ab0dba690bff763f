// Package assets holds the built-in demos: scene files and what they refer to.
// The pictures and waypoints are made by the program in gen.
package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ./gen .

//go:embed *.yaml *.png *.jpg *.csv *.geojson *.gpx
var files embed.FS

// Files returns the demos' files. The demo NAME is the scene file NAME.yaml at
// the root, and its pictures lie beside it.
func Files() fs.FS { return files }

// Demos returns the names of the demos, in the order a gallery shows them.
func Demos() []string {
	return []string{"key", "screen", "mask", "window", "fog", "traffic", "walk", "dissolve", "rolling-fog", "fireworks", "frost", "presenter"}
}
