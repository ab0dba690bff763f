package geo

import (
	"errors"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/glview/internal/base/exact"
)

// A World says where the pixels of a picture lie on a projection's plane.
type World struct {
	Projection   Projection
	west, north  float64 // of the picture's corner
	across, down float64 // one pixel
}

// WorldOf returns the world of a picture whose edges are at some longitudes and latitudes.
func WorldOf(bounds Box, p Projection, size image.Point) World {
	b := p.Box(bounds)
	return World{p, b.West, b.North, b.Width() / float64(size.X), b.Height() / float64(size.Y)}
}

// Box returns where a part of the picture lies.
func (w World) Box(part image.Rectangle) Box {
	x := func(pixels int) float64 { return w.west + exact.Mul(float64(pixels), w.across) }
	y := func(pixels int) float64 { return w.north - exact.Mul(float64(pixels), w.down) }
	return Box{x(part.Min.X), y(part.Max.Y), x(part.Max.X), y(part.Min.Y)}
}

// WorldFileNames returns the paths that a picture's world file may have: for
// map.png, map.pgw, map.pngw and map.wld, in either letter case.
func WorldFileNames(picture string) (names []string) {
	ending := filepath.Ext(picture)
	endings := []string{ending + "w", ".wld"}
	if len(ending) > 2 {
		endings = append([]string{ending[:2] + ending[len(ending)-1:] + "w"}, endings...)
	}
	stem := strings.TrimSuffix(picture, ending)
	for _, e := range endings {
		names = append(names, stem+strings.ToLower(e), stem+strings.ToUpper(e))
	}
	return names
}

// ReadWorld reads the world file of a picture of some size. It is in degrees or
// in Web Mercator's metres, which the text of a .prj file, if there is one, must bear out.
func ReadWorld(text, prj string, size image.Point) (World, error) {
	fields := strings.Fields(strings.TrimPrefix(text, "\ufeff"))
	var v [6]float64
	if len(fields) != len(v) {
		return World{}, fmt.Errorf("it has %d values; a world file has six numbers, one to a line", len(fields))
	}
	for i, field := range fields {
		var err error
		if v[i], err = strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64); err != nil || !(math.Abs(v[i]) < 1e9) {
			return World{}, fmt.Errorf("value %d is %.40q; write a number", i+1, field)
		}
	}
	if v[1] != 0 || v[2] != 0 || v[0] <= 0 || v[3] >= 0 {
		return World{}, errors.New("the picture is turned or mirrored; export it with north at the top")
	}
	// The file places the centre of the first pixel.
	w := World{west: v[4] - exact.Mul(v[0], 0.5), north: v[5] - exact.Mul(v[3], 0.5), across: v[0], down: -v[3]}
	projected, err := isProjected(prj)
	if err != nil || !projected && w.staysWithin(size, 91) {
		return w, err
	}
	w = World{Mercator, w.west / MetresPerDegree, w.north / MetresPerDegree, w.across / MetresPerDegree, w.down / MetresPerDegree}
	if !w.staysWithin(size, MaxY) {
		return w, errors.New("it puts the picture off the globe; export the map in EPSG:4326 or EPSG:3857")
	}
	return w, nil
}

// staysWithin allows for a picture whose edge pixels are centred on the edges of the world.
func (w World) staysWithin(size image.Point, y float64) bool {
	b := w.Box(image.Rectangle{Max: size})
	return b.West >= -361 && b.East <= 541 && b.North-w.down <= y && b.South+w.down >= -y
}

// isProjected reports whether a coordinate system is Web Mercator, and refuses other projections.
func isProjected(prj string) (bool, error) {
	wkt := strings.ToLower(prj)
	if !strings.Contains(wkt, "projcs") && !strings.Contains(wkt, "projcrs") {
		return false, nil
	}
	for _, sign := range []string{"pseudo", "web_mercator", "auxiliary_sphere", "google"} {
		if strings.Contains(wkt, sign) && strings.Contains(wkt, "mercator") {
			return true, nil
		}
	}
	return false, errors.New("its .prj file names a projection that is not Web Mercator; export the map in EPSG:4326 or EPSG:3857")
}
