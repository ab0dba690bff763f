package timeline

import (
	"iter"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// A Waypoint is the state of one instance, on top of its layer's.
type Waypoint struct {
	Time           float64
	At             scene.Point
	Scale, Opacity float64 // 1 changes nothing
	Rotate         scene.Angle
	Cell           uint32
	Tint           scene.Tint
	Label          uint32 // counted from 1 in the list of labels; 0 is none
}

// Between returns the waypoint that is a share of the way from a to b in time and
// in its look, and is at a's place.
func Between(a, b Waypoint, share float64) Waypoint {
	a.Time, a.Tint = exact.Lerp(a.Time, b.Time, share), tintBetween(a.Tint, b.Tint, share)
	a.Scale, a.Opacity = exact.Lerp(a.Scale, b.Scale, share), exact.Lerp(a.Opacity, b.Opacity, share)
	return a
}

// A point is a waypoint as it is kept, by the million.
type point struct {
	time   float64
	at     scene.Point
	rotate scene.Angle
	course scene.Angle // the direction of travel from here
	look   uint32      // in the list of looks
	detour float32     // how far a trail strays if it skips this point; see setDetours
}

// A look is the part of a waypoint that neighbours mostly share.
type look struct {
	scale, opacity float64
	cell, label    uint32
	tint           scene.Tint
}

// Instances are the symbols that a layer is drawn as. They never change, so
// layers may share them.
type Instances struct {
	points []point
	looks  []look
	starts []int32  // of each moving symbol's points, and then their number
	lives  schedule // when each moving symbol exists
	labels []string

	moving, onMap         bool
	scaled, faded, tinted bool
	lastCell              uint32
	end                   float64
}

// Standing returns symbols that each stay at one point for ever.
func Standing(points []Waypoint, labels []string) *Instances {
	var b InstanceBuilder
	b.Grow(len(points))
	for _, p := range points {
		b.Add(p)
	}
	return b.Instances(labels)
}

// Moving returns symbols that each follow a route, and exist from its first
// point to its last. A route has points in order of time, no two at once.
func Moving(routes [][]Waypoint, labels []string) *Instances {
	b := InstanceBuilder{Moving: true}
	for _, route := range routes {
		for _, p := range route {
			b.Add(p)
		}
		b.EndRoute()
	}
	return b.Instances(labels)
}

func (in *Instances) route(symbol int) []point {
	return in.points[in.starts[symbol]:in.starts[symbol+1]]
}

// step returns the way from a to b, which on a map is the short way round the world.
func (in *Instances) step(a, b *point) Vec {
	dx := b.at.X - a.at.X
	if in.onMap {
		dx = dx << 1 >> 1 // modulo Equator
	}
	return Vec{float64(dx), float64(b.at.Y) - float64(a.at.Y)}
}

// Len returns the number of symbols.
func (in *Instances) Len() int {
	if in.moving {
		return len(in.starts) - 1
	}
	return len(in.points)
}

// Moves reports whether the symbols follow routes.
func (in *Instances) Moves() bool { return in.moving }

// Seconds returns the time from the first waypoint to the last.
func (in *Instances) Seconds() float64 {
	if len(in.lives.byStart) == 0 {
		return 0
	}
	return in.end - in.lives.spans[in.lives.byStart[0]].from
}

// LastCell returns the highest cell that any symbol asks for.
func (in *Instances) LastCell() int { return int(in.lastCell) }

// Labels yields each different label.
func (in *Instances) Labels() iter.Seq[string] { return slices.Values(in.labels) }

// Labelled reports whether any symbol has a label.
func (in *Instances) Labelled() bool { return len(in.labels) > 0 }
