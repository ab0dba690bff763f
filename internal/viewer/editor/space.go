package editor

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Space says where the pixels of a group's frame lie on an outer one.
type Space struct{ corner, across, down timeline.Vec }

// Canvas returns the space of the outermost frame.
func Canvas() Space { return Space{across: timeline.Vec{X: 1}, down: timeline.Vec{Y: 1}} }

// Scaled returns the space of a frame that is upright.
func Scaled(corner timeline.Vec, zoom float64) Space {
	return Space{corner, timeline.Vec{X: zoom}, timeline.Vec{Y: zoom}}
}

// Inside returns the space of a layer's group or mask, at one of its placements on a canvas.
func Inside(l *scene.Layer, placement int, canvas image.Point, inner *scene.Frame) Space {
	shape := warp.ShapeOf(l, canvas)
	p := shape.Pose(&l.Appearances()[placement])
	x, y := p.Width/float64(inner.Size.X), p.Height/float64(inner.Size.Y)
	s := Space{
		corner: timeline.Vec{X: p.CentreX, Y: p.CentreY},
		across: timeline.Vec{X: exact.Mul(x, p.Cos), Y: exact.Mul(x, p.Sin)},
		down:   timeline.Vec{X: -exact.Mul(y, p.Sin), Y: exact.Mul(y, p.Cos)},
	}
	s.corner = s.Out(timeline.Vec{X: float64(inner.Size.X) / -2, Y: float64(inner.Size.Y) / -2})
	return s
}

// Within returns s as it lies on the frame that outer lies on.
func (s Space) Within(outer Space) Space {
	return Space{outer.Out(s.corner), outer.stepOut(s.across), outer.stepOut(s.down)}
}

// Out returns where a point of the inner frame lies on the outer one.
func (s Space) Out(p timeline.Vec) timeline.Vec {
	step := s.stepOut(p)
	return timeline.Vec{X: s.corner.X + step.X, Y: s.corner.Y + step.Y}
}

func (s Space) stepOut(v timeline.Vec) timeline.Vec {
	return timeline.Vec{X: exact.Mul(v.X, s.across.X) + exact.Mul(v.Y, s.down.X), Y: exact.Mul(v.X, s.across.Y) + exact.Mul(v.Y, s.down.Y)}
}

// StepIn returns a move on the outer frame as one on the inner.
func (s Space) StepIn(v timeline.Vec) timeline.Vec {
	cross := func(a, b timeline.Vec) float64 { return exact.Mul(a.X, b.Y) - exact.Mul(a.Y, b.X) }
	area := cross(s.across, s.down)
	return timeline.Vec{X: cross(v, s.down) / area, Y: cross(s.across, v) / area}
}

// Pixel returns the inner pixel that lies under the middle of an outer one.
func (s Space) Pixel(outer image.Point) image.Point {
	p := s.StepIn(timeline.Vec{X: float64(outer.X) + 0.5 - s.corner.X, Y: float64(outer.Y) + 0.5 - s.corner.Y})
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
}

// In returns where a point of the outer frame lies on the inner one.
func (s Space) In(p timeline.Vec) timeline.Vec { return s.StepIn(Sub(p, s.corner)) }

// Add returns a + b.
func Add(a, b timeline.Vec) timeline.Vec { return timeline.Vec{X: a.X + b.X, Y: a.Y + b.Y} }

// Sub returns a - b.
func Sub(a, b timeline.Vec) timeline.Vec { return timeline.Vec{X: a.X - b.X, Y: a.Y - b.Y} }

// Times returns v, so many times as long.
func Times(v timeline.Vec, factor float64) timeline.Vec {
	return timeline.Vec{X: exact.Mul(v.X, factor), Y: exact.Mul(v.Y, factor)}
}

// Length returns how long v is.
func Length(v timeline.Vec) float64 { return exact.Hypot(v.X, v.Y) }
