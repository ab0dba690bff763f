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

// lengths returns a setting in pixels.
func lengths(a *animated[length], whole int) timeline.Track[timeline.Number] {
	return track(a, func(l length) timeline.Number { return timeline.Number(l.of(whole)) })
}

// layOut sets a layer's width, height and inset.
func (s *settings) layOut(l *timeline.Layer, canvas image.Point) {
	l.Width, l.Height = lengths(&s.width, canvas.X), lengths(&s.height, canvas.Y)
	if !s.inset.given() {
		return
	}
	l.Inset, l.Inward = lengths(&s.inset, min(canvas.X, canvas.Y)), track(&s.at, position.inward)
	if !s.at.given() {
		l.Inward = timeline.Fixed(timeline.Vec{X: 1, Y: 1})
	}
}

func (s *settings) checkLayout() error {
	namesEdge := s.atAnyTime(func(p position) bool { return p.inward() != timeline.Vec{} })
	switch e := cmp.Or(s.width.entry, s.height.entry); {
	case s.inset.given() && !namesEdge && (s.at.given() || s.fit.given()):
		return s.inset.errorf("this key does nothing unless `at` names an edge or a corner; write one, as in `at: bottom-right`")
	case e != nil && s.layerKind() == paneLayer && s.paneSize.given() && s.width.given() && s.height.given():
		return s.paneSize.errorf("this key does nothing beside `width` and `height`; remove it")
	}
	return nil
}

func (s *settings) atAnyTime(is func(position) bool) bool {
	return slices.ContainsFunc(s.at.value, func(k timeline.Keyframe[position]) bool { return is(k.Value) })
}
