package scenedoc

import (
	"fmt"
	"image"
	"math"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/headings"
	"example.com/glview/timeline"
)

// maxCoordinate leaves room to add up a position, an instance and an anchor
// in a [scene.Coord].
const maxCoordinate = 2_000_000

// A position is a point of a rectangle: so many pixels, and a share of its size.
type position struct {
	point, share timeline.Vec
	named        bool // it is one of nine spots
}

func spotAt(halves image.Point) position {
	return position{named: true, share: timeline.Vec{X: float64(halves.X) / 2, Y: float64(halves.Y) / 2}}
}

func positionType() valueType[position] {
	expects := fmt.Sprintf("[x, y], each within ±%d or a percentage, or one of top-left, top, top-right, left, center, right, bottom-left, bottom, bottom-right", maxCoordinate)
	return valueType[position]{expects, defined("position"), func(n *yaml.Node) (position, bool) {
		if halves, ok := namedSpot(n.Value); ok {
			return spotAt(halves), true
		}
		return parsePoint(n, -maxCoordinate, maxCoordinate)
	}}
}

func parsePoint(n *yaml.Node, least, most float64) (position, bool) {
	texts := items(n, ", ")
	if len(texts) != 2 {
		return position{}, false
	}
	x, okX := parseLength(texts[0], least, most)
	y, okY := parseLength(texts[1], least, most)
	return position{point: timeline.Vec{X: x.pixels, Y: y.pixels}, share: timeline.Vec{X: x.share, Y: y.share}}, okX && okY
}

func offsetType(least, most float64) valueType[timeline.Vec] {
	expects := fmt.Sprintf("[x, y], each from %g to %g pixels", least, most)
	return valueType[timeline.Vec]{expects, listOf(between(least, most), 2, 2), func(n *yaml.Node) (timeline.Vec, bool) {
		p, ok := parsePoint(n, least, most)
		return p.point, ok && p.share == timeline.Vec{}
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
func (p position) onLayer() timeline.Spot { return timeline.Spot{Share: p.share, Pixels: p.point} }

// onCanvas puts a named spot or a percentage on a whole pixel.
func (p position) onCanvas(size image.Point) timeline.Vec {
	if p.named {
		return timeline.Vec{X: math.Floor(exact.Mul(p.share.X, float64(size.X))), Y: math.Floor(exact.Mul(p.share.Y, float64(size.Y)))}
	}
	return timeline.Vec{X: length{p.point.X, p.share.X}.of(size.X), Y: length{p.point.Y, p.share.Y}.of(size.Y)}
}

// impliedAnchor returns the point of a layer that lands on p, if none is stated.
func (p position) impliedAnchor() timeline.Spot {
	if !p.named {
		return timeline.Spot{}
	}
	return p.onLayer()
}

// inward returns the way from the edges that p names to the middle.
func (p position) inward() timeline.Vec {
	if !p.named {
		return timeline.Vec{}
	}
	return timeline.Vec{X: 1 - exact.Mul(2, p.share.X), Y: 1 - exact.Mul(2, p.share.Y)}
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
