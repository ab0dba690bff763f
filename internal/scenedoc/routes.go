package scenedoc

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

// readRoutes reads rows as waypoints. Symbols are in order of id, so that the
// order of the rows never matters.
func (r *rowReader) readRoutes(name string) (*timeline.Instances, error) {
	unit := r.timeUnit()
	byID := map[string][]row{}
	for r.Next() {
		id, p := r.Text(r.id), r.row()
		if id == "" && r.id >= 0 {
			r.Refuse("%s is empty; fill it in on every row", r.Heading(r.id))
		}
		if r.isCourse(id) {
			r.Refuse("track is %s, which looks like a course; call the column heading, or id", id)
		}
		p.Time = r.seconds(unit)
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
			if routes[i][j] = p.waypoint(); j > 0 && p.Time == rows[j-1].Time {
				return nil, fmt.Errorf("%s: id %q has two different rows at t = %g; remove one, or give each symbol its own id", name, abbreviate(id), p.Time)
			}
		}
	}
	return timeline.Moving(routes, r.labels), nil
}

// isCourse reports whether a cell of the id column is a fraction of a degree
// under the one name that can mean either.
func (r *rowReader) isCourse(id string) bool {
	if !strings.ContainsAny(id, ".,") {
		return false
	}
	degrees, err := strconv.ParseFloat(strings.Replace(id, ",", ".", 1), 64)
	return err == nil && degrees != math.Trunc(degrees) && strings.EqualFold(r.Heading(r.id), "track")
}

// A timeUnit turns a number into seconds. It has two parts so that whole
// milliseconds and whole minutes are both exact.
type timeUnit struct{ times, over float64 }

func (r *rowReader) timeUnit() timeUnit {
	unit := r.Unit(r.time)
	if rate, isRate := strings.CutSuffix(unit, "fps"); isRate {
		if fps, err := strconv.ParseFloat(strings.TrimSpace(rate), 64); err == nil && fps > 0 && fps <= 1e6 {
			return timeUnit{1, fps}
		}
	}
	if r.countsFrames {
		r.RefuseHeader(`%s has no rate; write it in the header, as in "%[1]s (30 fps)"`, r.Heading(r.time))
	}
	switch unit {
	case "", "s", "sec", "secs", "second", "seconds":
	case "ms", "msec", "millis", "milliseconds":
		return timeUnit{1, 1e3}
	case "us", "µs", "usec", "microseconds":
		return timeUnit{1, 1e6}
	case "ns", "nanoseconds":
		return timeUnit{1, 1e9}
	case "min", "mins", "minutes":
		return timeUnit{60, 1}
	case "h", "hr", "hours":
		return timeUnit{3600, 1}
	default:
		r.RefuseHeader(`times are in %q; write them in s, ms, us, ns, min or h, or in frames under "frame (30 fps)"`, abbreviate(unit))
	}
	return timeUnit{1, 1}
}

func (r *rowReader) seconds(unit timeUnit) float64 {
	limit := exact.Mul(maxSeconds, unit.over) / unit.times
	return exact.Mul(r.Number(r.time, -limit, limit), unit.times) / unit.over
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
	if missing&tintColumn != 0 {
		p.Tint, p.tintAlpha = from.Tint, from.tintAlpha
	}
	if missing&cellColumn != 0 {
		p.Cell = from.Cell
	}
	if missing&labelColumn != 0 {
		p.Label = from.Label
	}
}
