package tracks

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/table"
)

// A feature is a point or a line of a GPX or GeoJSON file.
type feature struct {
	table.Row // its properties
	vertices  []vertex
	isLine    bool
}

// A vertex is a position and its time, as they are written.
type vertex struct {
	lon, lat, time string
	line           int
	startsSegment  bool
}

func (f *feature) hasTimes() bool {
	first := slices.IndexFunc(f.vertices, func(v vertex) bool { return !isMissing(v.time) })
	// Route planners give every point the time at which the file was made.
	return first >= 0 && (len(f.vertices) == 1 ||
		slices.ContainsFunc(f.vertices, func(v vertex) bool { return !isMissing(v.time) && v.time != f.vertices[first].time }))
}

func hasLines(features []feature) bool { return len(features) > 0 && features[0].isLine }

// A collection is what a file of features holds.
type collection struct {
	properties []string // the names of the cells of their rows
	features   []feature
	areas      int // which are not drawn
	unplaced   int // features with no geometry
}

// A lineError is a fault at some line of the file.
type lineError struct {
	line int
	text string
}

func errorAt(line int, format string, args ...any) *lineError {
	return &lineError{line, fmt.Sprintf(format, args...)}
}

// openFeatures keeps one kind of feature, since a layer's symbols either all move or all stand.
func openFeatures(f File, read func(io.Reader) (collection, *lineError)) (source, error) {
	const bytesPerByte = 8 // at worst, for bare coordinates
	if err := memory.Check(bytesPerByte * int(f.Data.Size())); err != nil {
		return source{}, fmt.Errorf("%s: the file %w; split it, or save it as CSV", f.Name, err)
	}
	c, failure := read(table.Text(f.Data)())
	if failure != nil {
		return source{}, fmt.Errorf("%s:%d: %s", f.Name, failure.line, failure.text)
	}
	var timed, untimed, points []feature
	for _, each := range c.features {
		switch {
		case !each.isLine:
			points = append(points, each)
		case len(each.vertices) == 0:
		case each.hasTimes():
			timed = append(timed, each)
		default:
			untimed = append(untimed, each)
		}
	}
	src := source{onMap: true}
	for i, kind := range [][]feature{timed, untimed, points} {
		if src.features == nil {
			src.features = kind
		} else if kind != nil {
			src.remarks = append(src.remarks, fmt.Sprintf("left out %s, since other things move", plural(len(kind), [...]string{1: "untimed line", 2: "lone point"}[i])))
		}
	}
	if src.features == nil {
		return src, fmt.Errorf("%s: it has no tracks, routes, lines or points", f.Name)
	}
	if c.areas > 0 {
		src.remarks = append(src.remarks, "left out "+plural(c.areas, "polygon"))
	}
	if c.unplaced > 0 {
		src.remarks = append(src.remarks, "left out "+plural(c.unplaced, "feature")+" with no geometry")
	}
	rows := make([]table.Row, len(src.features))
	for i, each := range src.features {
		rows[i], src.rows = each.Row, src.rows+len(each.vertices)
	}
	src.Reader = table.Of(f.Name, c.properties, rows)
	src.findMapColumns()
	return src, nil
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}

func (r *reader) addFeature(index int) {
	f := &r.features[index]
	if !f.isLine {
		for i := range f.vertices {
			r.addPlace(&f.vertices[i])
		}
		return
	}
	// Lines of one name may be different journeys, but those of one id are one symbol's.
	id, isTimed := fmt.Sprint(index+1), f.hasTimes()
	if isTimed && !r.idIsName {
		id = cmp.Or(r.Text(r.id), id)
	}
	its, starts := r.readLook(id), true
	var last *fix
	for i := range f.vertices {
		v := &f.vertices[i]
		starts = starts || v.startsSegment
		at, ok := r.readPosition(v)
		if !ok {
			continue
		}
		next := fix{at: at, heading: noHeading}
		if !isTimed {
			if r.set.Timing = Distance; last != nil && last.at == at {
				continue
			} else if last != nil {
				next.time = last.time + distance(*last, next)
			}
		} else if next.time, ok = r.readTime(v.time, true); !ok {
			r.tally.skip(noTime, r.line)
			continue
		}
		if s := r.add(id, next, its); starts {
			s.breaks = append(s.breaks, next.time)
		}
		last, starts = &next, false
	}
}
