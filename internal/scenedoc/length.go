package scenedoc

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A length is so many pixels, or a share of another length.
type length struct{ pixels, share float64 }

// maxPercent bounds a length that is a share.
const maxPercent = 5000

func lengthType(least float64) valueType[length] {
	expects := fmt.Sprintf("pixels from %g to %d, or a share of the canvas such as 25%%", least, scene.MaxSide)
	return valueType[length]{expects, anyOf(between(least, scene.MaxSide), withUnit("%|px")), func(n *yaml.Node) (length, bool) {
		return parseLength(n.Value, least, scene.MaxSide)
	}}
}

// parseLength takes limits in pixels.
func parseLength(text string, least, most float64) (length, bool) {
	if percent, ok := strings.CutSuffix(text, "%"); ok {
		v, ok := parseNumber(percent, max(least, -maxPercent), maxPercent)
		return length{share: v / 100}, ok
	}
	v, ok := parseNumber(strings.TrimSuffix(text, "px"), least, most)
	return length{pixels: v}, ok
}

// of rounds a share to whole pixels, so that edges stay sharp.
func (l length) of(whole int) float64 {
	return l.pixels + exact.Round(exact.Mul(l.share, float64(whole)))
}

// wholeOf returns what one of a layer's lengths may be a share of.
func (s *settings) wholeOf(a *animated[length], canvas image.Point) int {
	switch a {
	case &s.width:
		return canvas.X
	case &s.height:
		return canvas.Y
	}
	return min(canvas.X, canvas.Y)
}

// lengths returns one of a layer's lengths in pixels.
func (s *settings) lengths(a *animated[length], canvas image.Point) timeline.Track[timeline.Number] {
	return track(a, func(l length) timeline.Number { return timeline.Number(l.of(s.wholeOf(a, canvas))) })
}

// layOut sets a layer's width, height and inset.
func (s *settings) layOut(l *timeline.Layer, canvas image.Point) {
	l.Width, l.Height = s.lengths(&s.width, canvas), s.lengths(&s.height, canvas)
	if !s.inset.given() {
		return
	}
	l.Inset, l.Inward = s.lengths(&s.inset, canvas), track(&s.at, position.inward)
	if !s.at.given() {
		l.Inward = timeline.Fixed(timeline.Vec{X: 1, Y: 1})
	}
}

func (s *settings) checkLayout() error {
	switch {
	case s.inset.given() && !s.isAtEdge():
		return s.inset.errorf("this key does nothing unless `at` names an edge or a corner; write one, as in `at: bottom-right`")
	case s.layerKind() == paneLayer && s.paneSize.given() && s.width.given() && s.height.given():
		return s.paneSize.errorf("this key does nothing beside `width` and `height`; remove it")
	case s.coversBox() && (!s.image.given() || s.sheet.given() || len(s.width.value) > 1 || len(s.height.value) > 1):
		return s.fit.errorf("cover can crop only a whole image to a fixed `width` and `height`; remove them, and put this layer in a group of that `size`")
	}
	return nil
}

// isAtEdge reports whether `at` names an edge or a corner, as it does by default.
func (s *settings) isAtEdge() bool {
	return !s.at.given() && !s.fit.given() || s.atAnyTime(func(p position) bool { return p.inward() != timeline.Vec{} })
}

func (s *settings) coversBox() bool {
	return s.fit.value == timeline.Cover && (s.width.given() || s.height.given())
}

// croppedToBox returns the settings of an image that covers its width and height,
// with what would lie outside them cropped off.
func (b *builder) croppedToBox(l *timeline.Layer, s *settings) *settings {
	box := vecOf(b.canvas)
	if s.width.given() {
		box.X = float64(l.Width.At(0))
	}
	if s.height.given() {
		box.Y = float64(l.Height.At(0))
	}
	whole := b.byKey[&s.image].image.Picture.Bounds()
	part := cmp.Or(s.crop.value, whole)
	if box.X == 0 || box.Y == 0 || !part.In(whole) {
		return s
	}
	zoom := max(box.X/float64(part.Dx()), box.Y/float64(part.Dy()))
	size := image.Pt(max(int(exact.Round(box.X/zoom)), 1), max(int(exact.Round(box.Y/zoom)), 1))
	cropped := b.variantOf(s)
	cropped.crop.value = image.Rectangle{Max: size}.Add(part.Min).Add(part.Size().Sub(size).Div(2))
	cropped.crop.entry, l.Fit = cmp.Or(s.crop.entry, s.fit.entry), timeline.Stretch
	return cropped
}

func (s *settings) atAnyTime(is func(position) bool) bool {
	return slices.ContainsFunc(s.at.value, func(k timeline.Keyframe[position]) bool { return is(k.Value) })
}
