package scenedoc

import (
	"fmt"
	"image"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/core/headings"
	"example.com/glview/timeline"
)

// maxCoordinate leaves room to add up a position, an instance and an anchor
// in a [scene.Coord].
const maxCoordinate = 2_000_000

// A position is a point, or one of nine named spots of a rectangle.
type position struct {
	point  timeline.Vec
	named  bool
	halves image.Point // of the rectangle's width and height, if named
}

func positionType() valueType[position] {
	expects := fmt.Sprintf("[x, y], each within ±%d, or one of top-left, top, top-right, left, center, right, bottom-left, bottom, bottom-right", maxCoordinate)
	return valueType[position]{expects, defined("position"), func(n *yaml.Node) (position, bool) {
		if halves, ok := namedSpot(n.Value); ok {
			return position{named: true, halves: halves}, true
		}
		texts := items(n, ", ")
		if len(texts) != 2 {
			return position{}, false
		}
		x, okX := parseNumber(texts[0], -maxCoordinate, maxCoordinate)
		y, okY := parseNumber(texts[1], -maxCoordinate, maxCoordinate)
		return position{point: timeline.Vec{X: x, Y: y}}, okX && okY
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

// onLayer returns the exact point within a layer.
func (p position) onLayer() timeline.Spot {
	shares := [...]float64{0, 0.5, 1}
	return timeline.Spot{Share: timeline.Vec{X: shares[p.halves.X], Y: shares[p.halves.Y]}, Pixels: p.point}
}

// onCanvas puts a named spot on a whole pixel.
func (p position) onCanvas(size image.Point) timeline.Vec {
	if !p.named {
		return p.point
	}
	return timeline.Vec{X: float64(p.halves.X * size.X / 2), Y: float64(p.halves.Y * size.Y / 2)}
}

// maxScale fits in a [scene.Factor].
const maxScale = 10_000

func scaleType() valueType[timeline.Vec] {
	expects := fmt.Sprintf("a factor such as 1.5 or 150%%, or [x, y], within ±%d", maxScale)
	factor := func(text string) (float64, bool) {
		if percent, ok := strings.CutSuffix(text, "%"); ok {
			v, ok := parseNumber(percent, -100*maxScale, 100*maxScale)
			return v / 100, ok
		}
		return parseNumber(text, -maxScale, maxScale)
	}
	return valueType[timeline.Vec]{expects, defined("scale"), func(n *yaml.Node) (timeline.Vec, bool) {
		texts := items(n, " ") // 1,5 could be one number or two
		if len(texts) != 1 && len(texts) != 2 {
			return timeline.Vec{}, false
		}
		x, okX := factor(strings.TrimSuffix(texts[0], ","))
		y, okY := factor(texts[len(texts)-1])
		return timeline.Vec{X: x, Y: y}, okX && okY
	}}
}

// maxDegrees is far more than a scene turns, and exact to well within a step.
const maxDegrees = 1e9

func angleType() valueType[float64] {
	return valueType[float64]{"degrees clockwise", anyOf(between(-maxDegrees, maxDegrees), withUnit("°|deg")), func(n *yaml.Node) (float64, bool) {
		return parseNumber(strings.TrimSuffix(strings.TrimSuffix(n.Value, "°"), "deg"), -maxDegrees, maxDegrees)
	}}
}

// stepType reads degrees as a number of headings.
func stepType() valueType[int] {
	return valueType[int]{"degrees that divide 360 evenly, such as 5 or 22.5", anyOf(between(0, 360), withUnit("°|deg")), func(n *yaml.Node) (int, bool) {
		degrees, ok := angleType().parse(n)
		count, err := headings.Count(degrees)
		return count, ok && err == nil
	}}
}
