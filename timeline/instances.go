package timeline

import (
	"iter"
	"math"
	"slices"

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

	course scene.Angle // the direction of travel from here
}

// Instances are the symbols that a layer is drawn as. They never change, so
// layers may share them.
type Instances struct {
	points []Waypoint
	starts []int32  // of each moving symbol's points, and then their number
	lives  schedule // when each moving symbol exists
	labels []string

	moving, scaled, faded bool
	tinted                bool
	lastCell              uint32
	end                   float64
}

// Standing returns symbols that each stay at one point for ever. It keeps both
// slices.
func Standing(points []Waypoint, labels []string) *Instances {
	in := &Instances{points: points, labels: labels}
	for i := range points {
		p := &points[i]
		in.scaled = in.scaled || p.Scale != 1
		in.faded = in.faded || p.Opacity != 1
		in.tinted = in.tinted || p.Tint != scene.Tint{}
		in.lastCell = max(in.lastCell, p.Cell)
	}
	return in
}

// Moving returns symbols that each follow a route, and exist from its first
// point to its last. A route has points in order of time, no two at once.
func Moving(routes [][]Waypoint, labels []string) *Instances {
	in := Standing(slices.Concat(routes...), labels)
	in.moving, in.starts = true, make([]int32, len(routes)+1)
	lives := make([]span, len(routes))
	for i, route := range routes {
		lives[i] = span{route[0].Time, math.Nextafter(route[len(route)-1].Time, math.Inf(1))}
		in.starts[i+1] = in.starts[i] + int32(len(route))
		in.end = max(in.end, route[len(route)-1].Time)
		setCourses(in.route(i))
	}
	in.lives = newSchedule(lives)
	return in
}

// setCourses has a symbol at rest keep its last heading, or await its first.
func setCourses(route []Waypoint) {
	moved := false
	for i := range route {
		p := &route[i]
		if i+1 == len(route) || route[i+1].At == p.At {
			p.course = route[max(i-1, 0)].course
			continue
		}
		next := route[i+1].At
		p.course = course(float64(next.X-p.At.X), float64(next.Y-p.At.Y))
		for before := 0; !moved && before < i; before++ {
			route[before].course = p.course
		}
		moved = true
	}
}

func (in *Instances) route(symbol int) []Waypoint {
	return in.points[in.starts[symbol]:in.starts[symbol+1]]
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

// LastCell returns the highest cell that any symbol asks for.
func (in *Instances) LastCell() int { return int(in.lastCell) }

// Labels yields each different label.
func (in *Instances) Labels() iter.Seq[string] { return slices.Values(in.labels) }

// Labelled reports whether any symbol has a label.
func (in *Instances) Labelled() bool { return len(in.labels) > 0 }
