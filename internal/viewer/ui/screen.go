// Package ui draws a few widgets as the layers of a frame, and routes the
// pointer to them.
//
// The caller describes the whole interface for each frame, between
// [Screen.Begin] and [Screen.End]. Widgets keep no state: each leaves a [Region]
// behind, and the pointer acts on the regions of the last frame. Measures are
// in points unless they say otherwise.
package ui

import (
	"image"
	"math"
	"slices"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// A Screen is ready to use as its zero value.
type Screen struct {
	frame scene.Frame
	scale float64

	// Nothing is generated twice, so that a steady frame holds no new pictures.
	shapes    cache.Cache[shape, *scene.Picture]
	words     cache.Cache[phrase, *scene.Picture]
	wraps     cache.Cache[phrase, []string]
	advances  cache.Cache[phrase, int]
	gradients cache.Cache[gradient, *scene.Picture]
	spans     cache.Cache[phrase, []span]

	regions []Region
	pointer Point
	inside  bool
	hot     Area // of the region under the pointer, or holding it
	held    *Region
	pressed Area // has no tip until the pointer has left it, as that would hide what the press brought up

	Shift  bool // is down, so a click in a field extends its selection
	focus  *focus
	wanted string   // the field that is to have the keyboard
	fields []string // of this frame, in order
	copied string
}

// Begin starts a frame of so many pixels, with scale pixels to a point, and
// returns its bounds.
func (s *Screen) Begin(pixels image.Point, scale float64) Area {
	if s.hot = s.Under().Rect; !s.points(&Region{Rect: s.pressed}) { // a dialog may have covered it meanwhile
		s.pressed = Area{}
	}
	s.frame = scene.Frame{Size: pixels, Layers: s.frame.Layers[:0]}
	s.scale, s.regions, s.fields = scale, s.regions[:0], s.fields[:0]
	return Box(0, 0, int(math.Ceil(float64(pixels.X)/scale)), int(math.Ceil(float64(pixels.Y)/scale)))
}

// End returns the frame, which is valid until the next Begin.
func (s *Screen) End() *scene.Frame {
	s.shapes.EndFrame()
	s.words.EndFrame()
	s.wraps.EndFrame()
	s.advances.EndFrame()
	s.spans.EndFrame()
	s.gradients.EndFrame()
	if s.wanted = ""; !slices.Contains(s.fields, s.Focused()) {
		s.Blur()
	}
	return &s.frame
}

// Pixels returns the pixels that r covers.
func (s *Screen) Pixels(r Area) image.Rectangle {
	return image.Rectangle{Min: image.Pt(s.px(r.Min.X), s.px(r.Min.Y)), Max: image.Pt(s.px(r.Max.X), s.px(r.Max.Y))}
}

// Points returns the point that a position in pixels lies in.
func (s *Screen) Points(p Point) image.Point { return image.Pt(int(p.X/s.scale), int(p.Y/s.scale)) }

func (s *Screen) px(points int) int { return int(exact.Round(exact.Mul(float64(points), s.scale))) }

func (s *Screen) add(l scene.Layer) { s.frame.Layers = append(s.frame.Layers, l) }

func placed(pixel image.Point) []scene.Placement { return scene.At(float64(pixel.X), float64(pixel.Y)) }
