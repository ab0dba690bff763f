package timeline

import (
	"image/color"
	"sort"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// A Track is a value over time: keyframes, earliest first. It keeps its first
// value before them and its last after. An empty one stands for a default.
type Track[T Value[T]] []Keyframe[T]

// A Keyframe is the value that a track has at one time.
type Keyframe[T any] struct {
	Time  float64 // in seconds
	Value T
	Curve Curve // how the track gets here from the keyframe before
}

// A Curve is a way to go from one value to the next.
type Curve uint8

// The curves.
const (
	Linear Curve = iota // at a steady speed
	Hold                // in one jump, on arrival
	Ease                // starting and stopping gently
)

// A Value is a [Number], [Vec], [Color], [Spot] or [Region].
type Value[T any] interface {
	towards(other T, share float64) T
}

// Fixed returns a track that never changes.
func Fixed[T Value[T]](value T) Track[T] { return Track[T]{{Value: value}} }

// At returns the value at a time, which for an empty track is zero.
func (k Track[T]) At(time float64) T {
	var zero T
	return k.atOr(time, zero)
}

func (k Track[T]) atOr(time float64, unset T) T {
	if len(k) == 0 {
		return unset
	}
	next := k.after(time)
	if next == 0 || next == len(k) || k[next].Curve == Hold {
		return k[max(next-1, 0)].Value
	}
	a, b := k[next-1], k[next]
	share := (time - a.Time) / (b.Time - a.Time)
	if b.Curve == Ease {
		share = eased(share)
	}
	return a.Value.towards(b.Value, share)
}

func eased(share float64) float64 { return exact.Mul(exact.Mul(share, share), 3-exact.Mul(2, share)) }

// after returns the index of the first keyframe that is later than time.
func (k Track[T]) after(time float64) int {
	return sort.Search(len(k), func(i int) bool { return k[i].Time > time })
}

func (k Track[T]) varies() bool { return len(k) > 1 }

// end returns when the track stops changing.
func (k Track[T]) end() float64 {
	if !k.varies() {
		return 0
	}
	return k[len(k)-1].Time
}

// A Number is a value with one part.
type Number float64

func (a Number) towards(b Number, share float64) Number {
	return Number(exact.Lerp(float64(a), float64(b), share))
}

// A Vec is a point, a size or a pair of scales.
type Vec struct{ X, Y float64 }

func (a Vec) towards(b Vec, share float64) Vec {
	return Vec{exact.Lerp(a.X, b.X, share), exact.Lerp(a.Y, b.Y, share)}
}

func (a Vec) times(b Vec) Vec { return Vec{exact.Mul(a.X, b.X), exact.Mul(a.Y, b.Y)} }

func (a Vec) plus(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y} }

func (a Vec) minus(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y} }

func (a Vec) length() float64 { return exact.Hypot(a.X, a.Y) }

func (a Vec) point() scene.Point { return scene.Pt(a.X, a.Y) }

// A Spot is a point of a layer: a share of its size, plus so many of its own
// pixels.
type Spot struct{ Share, Pixels Vec }

func (a Spot) towards(b Spot, share float64) Spot {
	return Spot{a.Share.towards(b.Share, share), a.Pixels.towards(b.Pixels, share)}
}

// A Color has straight alpha.
type Color color.NRGBA

// towards weighs each end by its alpha, so that a fade from clear does not pass
// through the black that clear is stored as.
func (a Color) towards(b Color, share float64) Color {
	mix := func(from, to uint8) uint8 {
		return uint8(exact.Round(exact.Lerp(float64(from), float64(to), share)))
	}
	alpha := mix(a.A, b.A)
	if a.A != b.A && alpha > 0 {
		share = exact.Mul(float64(b.A), share) / exact.Lerp(float64(a.A), float64(b.A), share)
	}
	return Color{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), alpha}
}
