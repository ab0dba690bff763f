package tracks

import (
	"fmt"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/geo"
	"example.com/glview/timeline"
)

// A Layout says how a set is made into instances.
type Layout struct {
	Projection geo.Projection
	Gap        float64 // a symbol is absent between rows that are more seconds apart; 0 is to judge by the set
}

// Laid is a set as instances.
type Laid struct {
	Layout
	Instances *timeline.Instances
	Extent    geo.Extent // on the projection's plane
}

// Lay makes instances. Any goroutine may call it.
func (s *Set) Lay(layout Layout) (*Laid, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.OnMap {
		layout.Projection = 0
	}
	if s.laid != nil && s.laid.Layout == layout {
		return s.laid, nil
	}
	s.laid = nil
	l := projector{Set: s, laid: &Laid{Layout: layout}, out: timeline.InstanceBuilder{Moving: s.Moves, OnMap: s.OnMap}}
	routes := s.routes(layout.Gap)
	if err := l.reserve(routes); err != nil {
		return nil, err
	}
	for _, route := range routes {
		l.addRoute(route)
	}
	if s.OnMap { // a receiver at rest wanders by some metres, unless the whole map is hardly more
		const metres, share = 25, 0.01
		all := l.laid.Extent.Bounds()
		l.out.Jitter = exact.Mul(min(metres/geo.MetresPerDegree, exact.Mul(share, max(all.Width(), all.Height()))), perDegree)
	}
	l.laid.Instances, s.laid = l.out.Instances(s.labels), l.laid
	return s.laid, nil
}

// A projector turns the fixes of a set into waypoints.
type projector struct {
	*Set
	laid *Laid
	out  timeline.InstanceBuilder
}

// maxWaypoints bounds what great circles make of rows that leap about the globe.
const maxWaypoints = 30_000_000

// reserve counts the waypoints, so that they are never copied.
func (l *projector) reserve(routes []route) error {
	count := 0
	for _, r := range routes {
		count += len(r.fixes)
		for i := 1; l.OnMap && l.Moves && i < len(r.fixes) && count <= maxWaypoints; i++ {
			geo.Arc(placeOf(r.fixes[i-1].at), placeOf(r.fixes[i].at), func(geo.Place, float64) { count++ })
		}
	}
	if count > maxWaypoints {
		return fmt.Errorf("%s: its great circles take over %d points; use fewer long legs, or give each symbol its own id", l.name, maxWaypoints)
	}
	const bytesEach = 32
	if err := memory.Check(count * bytesEach); err != nil {
		return fmt.Errorf("%s: laying out %d points %w; use fewer", l.name, count, err)
	}
	l.out.Grow(count)
	return nil
}

// addRoute gives a blank cell the value before it or, with none, after it.
func (l *projector) addRoute(r route) {
	var last timeline.Waypoint
	for i, f := range r.fixes {
		if !l.Moves {
			r.state = state{look: blankLook()}
		}
		r.take(f, l.looks)
		p := r.waypoint()
		p.Time, p.At, p.Rotate = f.time, f.at, r.heading
		if l.OnMap && l.Moves && i > 0 {
			l.addArc(last, p)
		}
		l.add(p)
		last = p
	}
	if l.Moves {
		l.out.EndRoute()
	}
}

// addArc adds the waypoints that keep a long leg on its great circle.
func (l *projector) addArc(a, b timeline.Waypoint) {
	latest := a.Time
	geo.Arc(placeOf(a.At), placeOf(b.At), func(at geo.Place, share float64) {
		p := timeline.Between(a, b, share)
		if p.At = onPlane(at.Lon, at.Lat); p.Time > latest && p.Time < b.Time {
			l.add(p)
			latest = p.Time
		}
	})
}

// add projects a waypoint that is on the equirectangular plane.
func (l *projector) add(p timeline.Waypoint) {
	if l.OnMap {
		at := placeOf(p.At)
		y := l.laid.Projection.Y(at.Lat)
		p.At.Y = onPlane(0, y).Y
		l.laid.Extent.Add(at.Lon, y)
	}
	l.out.Add(p)
}

// firstState has the first value that a symbol has in each column.
func (s *Set) firstState(fixes []fix) state {
	first := state{look: blankLook()}
	for _, f := range slices.Backward(fixes) {
		first.take(f, s.looks)
	}
	return first
}
