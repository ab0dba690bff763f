package scenedoc

import (
	"math"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/timeline"
)

// A Resizing says how a layer's size is to change.
type Resizing struct {
	Factor timeline.Vec // along its own sides; positive
	Slack  float64      // the pixels that its size may be off by, for the sake of a short number
	Rewrap bool         // text takes another width, and keeps the size of its letters
}

// Resize returns a draft in which a layer has another size at this time, by way of
// the keys that size it already. If those have keyframes, it also returns one of them.
func (d *Draft) Resize(layer int, r Resizing, time float64) (_ *Draft, keyframed string, err error) {
	c, err := d.change(layer)
	if err != nil {
		return nil, "", err
	}
	z := resizer{change: c, Resizing: r, view: d.layerView(c.site, time), scale: timeline.Vec{X: 1, Y: 1}}
	corners, ok := c.layer.Corners(c.canvas, z.view.time)
	if !ok || c.item == backdrop {
		return nil, "", errCoversCanvas
	}
	z.size = timeline.Vec{X: distance(corners[0], corners[1]), Y: distance(corners[0], corners[3])}
	if len(c.layer.Scale) > 0 {
		z.scale = c.layer.Scale.At(z.view.time)
	}
	if r.Factor != (timeline.Vec{X: 1, Y: 1}) {
		c.pinCanvas()
		z.resize()
	}
	d, err = c.finish()
	return d, z.keyframed, err
}

func distance(a, b timeline.Vec) float64 { return exact.Hypot(a.X-b.X, a.Y-b.Y) }

type resizer struct {
	*change
	Resizing
	view        layerView
	size, scale timeline.Vec // as they stand; size includes scale
	keyframed   string
}

// resize prefers whole pixels to a scale: they are tidier, and keep edges sharp.
func (z *resizer) resize() {
	s, kind, uniform := z.settings, z.settings.layerKind(), z.Factor.X == z.Factor.Y
	wide, high := s.width.given(), s.height.given()
	isScaled := math.Abs(z.scale.X) != 1 || math.Abs(z.scale.Y) != 1
	fontSize, _ := z.view.usual("font_size").(float64)
	if s.fontSize.given() {
		fontSize = float64(z.layer.FontSize.At(z.view.time))
	}
	fontSize = max(exact.Round(exact.Mul(fontSize, z.Factor.X)), 1)
	switch {
	case z.Rewrap:
		z.setLengths(true, false)
	case s.scale.keyframes() != nil:
		z.setScale()
	case kind == textLayer && uniform && fontSize <= typeset.MaxSize:
		z.set("font_size", numberNode(fontSize))
		z.setLengths(wide, high)
	case kind == textLayer:
		z.setScale()
	case kind == paneLayer && !wide && !high:
		z.set("size", pointNode(timeline.Vec{X: z.length(z.size.X, z.scale.X, z.Factor.X), Y: z.length(z.size.Y, z.scale.Y, z.Factor.Y)}))
	case !wide && !high && (s.fit.given() || isScaled || kind == groupLayer):
		z.setScale()
	case kind == paneLayer && !s.paneSize.given() || s.fit.given() && s.fit.value != timeline.Contain || wide && high && !s.fit.given():
		z.setLengths(z.Factor.X != 1, z.Factor.Y != 1) // neither side follows the other
	case uniform && (!s.fit.given() || wide && high):
		z.setLengths(wide || !high, high)
	case !s.fit.given() && s.width.keyframes() == nil && s.height.keyframes() == nil && kind != paneLayer:
		z.setLengths(true, true)
	default:
		z.setScale()
	}
}

func (z *resizer) set(key string, value *yaml.Node) {
	if z.settings.animatedKeys()[key].keyframes() != nil {
		z.keyframed = key
	}
	z.mapping = z.withValue(z.mapping, key, value, z.view.time)
}

// length returns the whole pixels that a side is to have before it is scaled.
func (z *resizer) length(side, scale, factor float64) float64 {
	return max(exact.Round(exact.Mul(side/math.Abs(scale), factor)), 1)
}

func (z *resizer) setLengths(width, height bool) {
	set := func(key string, a *animated[length], side, scale, factor float64) {
		if a.given() {
			side, scale = float64(z.settings.lengths(a, z.canvas).At(z.view.time)), 1
		}
		pixels := z.length(side, scale, factor)
		if whole := float64(z.settings.wholeOf(a, z.canvas)); a.given() && a.value[0].Value.share != 0 {
			z.set(key, plain(shortest(exact.Mul(pixels, 100)/whole, 49/whole)+"%"))
		} else {
			z.set(key, numberNode(pixels))
		}
	}
	if width {
		set("width", &z.settings.width, z.size.X, z.scale.X, z.Factor.X)
	}
	if height {
		set("height", &z.settings.height, z.size.Y, z.scale.Y, z.Factor.Y)
	}
}

func (z *resizer) setScale() {
	old := z.written("scale")
	slack := z.Slack / max(z.size.X/math.Abs(z.scale.X), z.size.Y/math.Abs(z.scale.Y))
	spell := func(scale, factor float64) string {
		v := exact.Mul(scale, factor)
		off := min(slack, math.Abs(v)/4)
		if factor == 1 { // a side that is left alone keeps its digits
			off = 1e-9
		}
		if old != nil && strings.HasSuffix(old.Value, "%") {
			return shortest(exact.Mul(v, 100), exact.Mul(off, 100)) + "%"
		}
		return shortest(v, off)
	}
	z.set("scale", scaleNode(spell(z.scale.X, z.Factor.X), spell(z.scale.Y, z.Factor.Y)))
}

func scaleNode(x, y string) *yaml.Node {
	if x == y {
		return plain(x)
	}
	return collection(yaml.SequenceNode, yaml.FlowStyle, plain(x), plain(y))
}

// shortest writes v with as few decimals as keep it within slack.
func shortest(v, slack float64) string {
	for unit := 1.0; ; unit *= 10 {
		if near := exact.Round(exact.Mul(v, unit)) / unit; math.Abs(near-v) <= slack || unit > 1e5 {
			return strconv.FormatFloat(near, 'f', -1, 64)
		}
	}
}
