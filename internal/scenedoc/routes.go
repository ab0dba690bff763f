package scenedoc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

// readRoutes reads rows as waypoints. Symbols are in order of id, so that the
// order of the rows never matters.
func (r *rowReader) readRoutes(name string) (*timeline.Instances, error) {
	byID := map[string][]row{}
	for r.Next() {
		id, p := r.Text(r.id), r.row()
		if id == "" && r.id >= 0 {
			r.Refuse("id is empty; fill it in on every row")
		}
		p.Time = r.seconds()
		byID[id] = append(byID[id], p)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	shortestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
	routes := make([][]timeline.Waypoint, len(byID))
	for i, id := range slices.SortedFunc(maps.Keys(byID), shortestFirst) {
		rows := byID[id]
		slices.SortFunc(rows, func(a, b row) int { return cmp.Compare(a.Time, b.Time) })
		rows = slices.Compact(rows)
		fillBlanks(rows)
		routes[i] = make([]timeline.Waypoint, len(rows))
		for j, p := range rows {
			if routes[i][j] = p.Waypoint; j > 0 && p.Time == rows[j-1].Time {
				return nil, fmt.Errorf("%s: id %q has two different rows at t = %g; remove one, or give each symbol its own id", name, abbreviate(id), p.Time)
			}
		}
	}
	return timeline.Moving(routes, r.labels), nil
}

func (r *rowReader) seconds() float64 {
	switch r.Unit(r.time) {
	case "ms":
		return r.Number(r.time, -maxSeconds*1000, maxSeconds*1000) / 1000
	case "min":
		return exact.Mul(r.Number(r.time, -maxSeconds/60, maxSeconds/60), 60)
	case "", "s", "sec", "secs", "seconds":
	default:
		r.Refuse("times are in %q; write them in s, ms or min", abbreviate(r.Unit(r.time)))
	}
	return r.Number(r.time, -maxSeconds, maxSeconds)
}

// fillBlanks gives a blank cell the value before it or, with none, after it.
func fillBlanks(rows []row) {
	for i := 1; i < len(rows); i++ {
		rows[i].inherit(&rows[i-1])
	}
	for i := len(rows) - 2; i >= 0; i-- {
		rows[i].inherit(&rows[i+1])
	}
}

func (p *row) inherit(from *row) {
	missing := from.filled &^ p.filled
	p.filled |= missing
	if missing&rotateColumn != 0 {
		p.Rotate = from.Rotate
	}
	if missing&scaleColumn != 0 {
		p.Scale = from.Scale
	}
	if missing&opacityColumn != 0 {
		p.Opacity = from.Opacity
	}
	if missing&cellColumn != 0 {
		p.Cell = from.Cell
	}
	if missing&labelColumn != 0 {
		p.Label = from.Label
	}
}
