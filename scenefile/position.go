package scenefile

import (
	"fmt"
	"image"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/scene"
)

// maxCoordinate leaves room to add up a position, an instance and an anchor
// in a [scene.Coord].
const maxCoordinate = 2_000_000

// A position is a point, or one of nine named spots of a rectangle.
type position struct {
	point  scene.Point
	named  bool
	halves image.Point // of the rectangle's width and height, if named
}

func positionType() valueType[position] {
	expects := fmt.Sprintf("[x, y], each within ±%d, or one of top-left, top, top-right, left, center, right, bottom-left, bottom, bottom-right", maxCoordinate)
	return valueType[position]{expects, func(n *yaml.Node) (position, bool) {
		if halves, ok := namedSpot(n.Value); ok {
			return position{named: true, halves: halves}, true
		}
		texts := items(n, ", ")
		if len(texts) != 2 {
			return position{}, false
		}
		x, okX := parseNumber(texts[0], -maxCoordinate, maxCoordinate)
		y, okY := parseNumber(texts[1], -maxCoordinate, maxCoordinate)
		return position{point: scene.Pt(x, y)}, okX && okY
	}}
}

// namedSpot reads a name such as bottom-right as halves of a width and height.
func namedSpot(name string) (halves image.Point, ok bool) {
	halves, ok = map[string]image.Point{
		"topleft": {0, 0}, "top": {1, 0}, "topcenter": {1, 0}, "topright": {2, 0},
		"left": {0, 1}, "centerleft": {0, 1}, "center": {1, 1}, "right": {2, 1}, "centerright": {2, 1},
		"bottomleft": {0, 2}, "bottom": {1, 2}, "bottomcenter": {1, 2}, "bottomright": {2, 2},
	}[strings.Replace(plainWord(name), "centre", "center", 1)]
	return halves, ok
}

// onLayer returns the exact point within a layer of this size.
func (p position) onLayer(size image.Point) scene.Point {
	if !p.named {
		return p.point
	}
	return scene.Point{X: scene.Coord(p.halves.X*size.X) * scene.Pixel / 2, Y: scene.Coord(p.halves.Y*size.Y) * scene.Pixel / 2}
}

// onCanvas is like onLayer, but puts a named spot on a whole pixel.
func (p position) onCanvas(size image.Point) scene.Point {
	point := p.onLayer(size)
	if p.named {
		point.X -= point.X % scene.Pixel
		point.Y -= point.Y % scene.Pixel
	}
	return point
}
