package tracks

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/glview/internal/media/table"
	"example.com/glview/scene"
)

// A reader gathers the rows of a source by their ids.
type reader struct {
	source
	file File
	opts Options
	set  *Set
	line int // of the row or vertex in hand

	byID         map[string]*symbol
	labelNumbers map[string]uint32
	categories   map[string]int32
	tally        tally
	timeState
}

func newReader(f File, src source, opts Options, order dateOrder) *reader {
	src.Reader = src.Again()
	r := &reader{
		source: src, file: f, opts: opts, byID: map[string]*symbol{}, labelNumbers: map[string]uint32{}, categories: map[string]int32{},
		set: &Set{name: f.Name, OnMap: src.onMap, Moves: src.time >= 0 || hasLines(src.features), looks: []look{blankLook()}},
	}
	r.epochs[1].start = gpsEpoch
	r.unit, r.hasUnit = timeUnitCalled(src.Unit(src.time))
	if r.order = order; order == unknownOrder {
		r.order = src.statedOrder()
	}
	return r
}

func (r *reader) read() (*Set, error) {
	for row := 0; r.Next(); row++ {
		r.line = r.Line()
		switch {
		case r.features != nil:
			r.addFeature(row)
		case r.onMap:
			r.addMapRow()
		default:
			r.addPixelRow()
		}
		if r.order == monthFirst && r.doubtful != "" {
			return nil, errMonthFirst
		}
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return r.finish()
}

func (r *reader) refuse(format string, args ...any) { r.RefuseLine(r.line, format, args...) }

// cellText drops the zero bytes with which some loggers pad their cells.
func (r *reader) cellText(c table.Column) string { return strings.TrimRight(r.Text(c), "\x00") }

func (r *reader) addPixelRow() {
	id := r.Text(r.id)
	f := fix{at: scene.Pt(r.Number(r.x, -maxCoordinate, maxCoordinate), r.Number(r.y, -maxCoordinate, maxCoordinate)), heading: r.readHeading()}
	its := r.readLook(id)
	if r.set.Moves {
		if id == "" && r.id >= 0 {
			r.Refuse("%s is empty; fill it in on every row", r.Heading(r.id))
		}
		if r.isCourse(id) {
			r.Refuse("track is %s, which looks like a course; call the column heading, or id", id)
		}
		f.time, _ = r.readTime(r.Text(r.time), false)
	}
	r.tally.rows++
	r.add(id, f, its)
}

// isCourse reports whether a cell of the id column is a fraction of a degree
// under the one name that can mean either.
func (r *reader) isCourse(id string) bool {
	if !strings.ContainsAny(id, ".,") {
		return false
	}
	degrees, err := strconv.ParseFloat(strings.Replace(id, ",", ".", 1), 64)
	return err == nil && degrees != math.Trunc(degrees) && strings.EqualFold(r.Heading(r.id), "track")
}

func (r *reader) addMapRow() {
	v := vertex{lon: r.cellText(r.x), lat: r.cellText(r.y), line: r.line}
	if r.pair >= 0 {
		var ok bool
		if v.lon, v.lat, ok = splitPair(r.Text(r.pair)); !ok {
			r.Refuse(`%s is %.40q; write "latitude,longitude", or give each a column`, r.Heading(r.pair), r.Text(r.pair))
		}
	}
	if r.northSouth >= 0 && r.eastWest >= 0 && !isMissing(v.lon) && !isMissing(v.lat) {
		v.lon, v.lat = v.lon+" "+r.Text(r.eastWest), v.lat+" "+r.Text(r.northSouth)
	}
	r.addPlace(&v)
}

// addPlace adds a row that has one position.
func (r *reader) addPlace(v *vertex) {
	at, ok := r.readPosition(v)
	if !ok {
		return
	}
	id, f := r.cellText(r.id), fix{at: at, heading: r.readHeading()}
	if r.set.Moves {
		if f.time, ok = r.readTime(r.timeText(), false); !ok {
			r.tally.skip(noTime, r.line)
			return
		}
	}
	r.add(id, f, r.readLook(id))
}

// readPosition counts a position that cannot be used.
func (r *reader) readPosition(v *vertex) (_ scene.Point, ok bool) {
	r.line = v.line
	r.tally.rows++
	if isMissing(v.lon) || isMissing(v.lat) {
		r.tally.skip(noPosition, r.line)
		return scene.Point{}, false
	}
	lon, lat := r.readDegrees(v.lon, "longitude", "EW", r.x), r.readDegrees(v.lat, "latitude", "NS", r.y)
	switch east := math.Abs(lon); {
	case math.Abs(lat) > 90:
		r.tally.skip(badLatitude, r.line)
	case east > 360 || east > 180 && r.isAIS:
		r.tally.skip(badLongitude, r.line)
	default:
		if east > 180 {
			r.tally.wrapped.count(r.line)
		}
		return onPlane(lon, lat), true
	}
	return scene.Point{}, false
}

func (r *reader) readDegrees(text, name, hemispheres string, c table.Column) float64 {
	degrees, ok := parseDegrees(text, hemispheres)
	if !ok {
		r.refuse("the %s is %.40q; write degrees, such as 51.5 or -0.12", name, text)
	}
	return inDegrees(degrees, r.Unit(c))
}

// rounded matches a long number that a spreadsheet has cut short.
var rounded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d[.,]\d+[Ee]\+\d+$`) })

// add gives a fix to the symbol of an id or, if symbols stand, to the one that holds them all.
func (r *reader) add(id string, f fix, its look) *symbol {
	if !r.set.Moves {
		id = ""
	}
	s := r.byID[id]
	if s == nil {
		if r.onMap && strings.Contains(id, "+") && rounded().MatchString(id) {
			r.refuse("the id %s has lost its last digits; save that column as text", id)
		}
		s = &symbol{id: strings.Clone(id)}
		r.byID[s.id] = s
	}
	if looks := &r.set.looks; its.filled != 0 {
		if (*looks)[s.lastLook] != its {
			s.lastLook, *looks = uint32(len(*looks)), append(*looks, its)
		}
		f.look = s.lastLook
	}
	for r.isTimeOnly && len(s.fixes) > 0 && f.time < s.fixes[len(s.fixes)-1].time-day/2 { // midnight has passed
		f.time += day
	}
	s.fixes = append(s.fixes, f)
	return s
}
