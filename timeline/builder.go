package timeline

import (
	"math"
	"slices"

	"example.com/glview/internal/base/parallel"
)

// An InstanceBuilder makes [Instances] a waypoint at a time, which takes less
// memory than [Standing] and [Moving] do.
type InstanceBuilder struct {
	Moving bool // the waypoints are routes, and not each a symbol
	OnMap  bool // they lie on the plane of a [Region], and not on the canvas

	// Jitter is how far a symbol may wander, in the unit of its waypoints, before
	// it counts as going somewhere. On a map, one at rest faces its Rotate, if it has any.
	Jitter float64

	in   Instances
	ends []int32
}

// Grow makes room for so many more waypoints.
func (b *InstanceBuilder) Grow(waypoints int) { b.in.points = slices.Grow(b.in.points, waypoints) }

// Add adds a symbol, or a waypoint that is later than the last of its route.
func (b *InstanceBuilder) Add(p Waypoint) {
	in, its := &b.in, look{p.Scale, p.Opacity, p.Cell, p.Label, p.Tint}
	if len(in.looks) == 0 || in.looks[len(in.looks)-1] != its {
		in.looks = append(in.looks, its)
	}
	in.points = append(in.points, point{time: p.Time, at: p.At, rotate: p.Rotate, look: uint32(len(in.looks) - 1)})
}

// EndRoute makes one symbol of the waypoints since the last route, of which there must be some.
func (b *InstanceBuilder) EndRoute() { b.ends = append(b.ends, int32(len(b.in.points))) }

// Instances ends the building. It keeps labels.
func (b *InstanceBuilder) Instances(labels []string) *Instances {
	in := new(b.in)
	in.moving, in.onMap, in.labels = b.Moving, b.OnMap, labels
	for _, l := range in.looks {
		in.scaled = in.scaled || l.scale != 1
		in.faded = in.faded || l.opacity != 1
		in.tinted = in.tinted || l.tint != look{}.tint
		in.lastCell = max(in.lastCell, l.cell)
	}
	if !in.moving {
		return in
	}
	in.end = math.Inf(-1)
	in.starts = append([]int32{0}, b.ends...)
	lives := make([]span, in.Len())
	for i := range lives {
		route := in.route(i)
		last := route[len(route)-1].time
		lives[i], in.end = span{route[0].time, math.Nextafter(last, math.Inf(1))}, max(in.end, last)
	}
	parallel.Each(in.Len(), func(i int) {
		in.setCourses(in.route(i), b.Jitter)
		in.setDetours(in.route(i))
	})
	in.lives = newSchedule(lives)
	return in
}

// restSeconds is how long a symbol takes to leave its jitter behind, if it is at rest.
const restSeconds = 120

// setCourses has a symbol at rest keep its last heading, or await its first.
func (in *Instances) setCourses(route []point, jitter float64) {
	isFar := func(a, b int) bool { return in.step(&route[a], &route[b]).length() > jitter }
	hasCompass := in.onMap && slices.ContainsFunc(route, func(p point) bool { return p.rotate != 0 })
	known := 0 // so many points have a course
	rest := func(until int) {
		for ; known < until && (hasCompass || known > 0); known++ {
			route[known].course = route[known].rotate
			if !hasCompass {
				route[known].course = route[known-1].course
			}
		}
	}
	for from, to := 0, 1; to < len(route); to++ {
		if !isFar(from, to) {
			continue
		}
		way := in.step(&route[from], &route[to])
		switch isSlow := route[to].time-route[from].time > restSeconds; {
		case isFar(to-1, to) && (isSlow || jitter == 0):
			rest(to - 1)
		case isSlow:
			rest(to)
		}
		for heading := course(way.X, way.Y); known < to; known++ {
			route[known].course = heading
		}
		from = to
	}
	if last := len(route) - 1; known > 0 && route[last].time-route[known].time <= restSeconds {
		hasCompass = false // it has not stopped: its route ends
	}
	rest(len(route))
	if in.onMap {
		for i := range route {
			route[i].rotate = 0
		}
	}
}

// setDetours lets a trail be drawn through fewer points. Point i lies half way
// through a run of 2*(i&-i) legs, and its detour bounds the error of taking them as one.
func (in *Instances) setDetours(route []point) {
	for half := 1; half < len(route); half *= 2 {
		for i := half; i < len(route); i += 2 * half {
			p := &route[i]
			if i+half >= len(route) {
				p.detour = float32(math.Inf(1))
				continue
			}
			a, b := &route[i-half], &route[i+half]
			share := (p.time - a.time) / (b.time - a.time)
			p.detour = float32(in.step(a, p).minus(in.step(a, b).times(Vec{share, share})).length())
			if half > 1 {
				p.detour += max(route[i-half/2].detour, route[i+half/2].detour)
			}
		}
	}
}
