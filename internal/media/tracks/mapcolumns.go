package tracks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glview/internal/media/table"
)

// mapColumns are those that only a table of longitudes and latitudes has.
type mapColumns struct {
	pair            table.Column // has both, in place of x and y
	eastWest        table.Column
	northSouth      table.Column
	idIsName        bool // and so may be blank for a while, or be shared
	isAIS           bool // so 181 is no longitude
	hasPackedDigits bool // dates are YYMMDD, and times HHMMSS
}

func degreesField(names ...string) table.Field {
	var all []string
	for form := range strings.FieldsSeq("# gps_# location_# position_# pos_# decimal_# #_decimal") {
		for _, name := range names {
			all = append(all, strings.ReplaceAll(form, "#", name))
		}
	}
	return table.Field{Names: all, Units: strings.Fields("deg degrees dd wgs84 e7 semicircles rad radians")}
}

func longitudeField() table.Field {
	return degreesField("longitude", "lon", "lng", "long", "longitude_e_w")
}
func latitudeField() table.Field { return degreesField("latitude", "lat", "latitude_n_s") }
func pairField() table.Field     { return field("position lat_lon lat_lng lat_long geometry geom wkt", "") }

// The names of columns on a map, the likeliest first.
const (
	// A row's own number is often called id, so that comes last.
	mapIDNames = "mmsi icao24 icao hex hex_ident individual_local_identifier tag_local_identifier track_id trajectory_id trip_id route_id " +
		"flight_id vehicle_id ship_id vessel_id device_id object_id obj_id entity_id agent_id animal_id bus_id taxi_id user_id unit_id storm_id sid " +
		"imo registration callsign flight vehicle vessel ship device animal trajectory id"
	// These may number the rows, as the OBJECTID of ArcGIS does.
	vagueIDNames = "id object_id obj_id entity_id"
	nameNames    = "vessel_name ship_name name callsign flight title"
	timeNames    = "base_date_time timestamp date_time time_utc utc_time timestamp_utc date_time_utc time utc iso_time gps_time position_time " +
		"time_position unix_time epoch ts t elapsed elapsed_time seconds_elapsed seconds"
)

// sampledRows is how far ahead a column is looked at, to tell what it holds.
const sampledRows = 50_000

// findMapColumns is for a table of longitudes and latitudes, or the properties of features.
func (s *source) findMapColumns() {
	c, t := &s.columns, s.Reader
	c.x, c.y, c.pair = -1, -1, -1
	if s.features == nil {
		if c.x, c.y = t.Column(longitudeField()), t.Column(latitudeField()); min(c.x, c.y) < 0 {
			c.pair = t.Column(pairField())
		}
	}
	c.eastWest, c.northSouth = t.Column(field("e_w", "")), t.Column(field("n_s", ""))
	c.isAIS = t.Column(field("mmsi", "")) >= 0
	c.hasPackedDigits = c.y >= 0 && strings.EqualFold(t.Heading(c.y), "latitude n/s") // as Columbus loggers write
	missing := c.findLooks(t, " true_heading cog direction true_track")
	if c.label < 0 {
		c.label = t.Column(field(nameNames, ""))
	}
	if c.tint < 0 {
		c.tint = t.Column(field("color colour", ""))
	}
	s.findTime()
	s.findID()
	c.idIsName = c.id == c.label
	if c.time < 0 {
		missing = append(missing, "time", "timestamp")
	}
	if s.features == nil {
		refuseNearMiss(t, missing)
	}
}

// findTime finds the time, and any date that goes with it. Under a name that
// is not known, a date and time is still plain to see.
func (s *source) findTime() {
	s.time, s.date = s.Column(field(timeNames, timeUnits+" utc")), s.Column(field("utc_date date_utc date", ""))
	if s.time < 0 {
		s.time, s.date = s.date, -1
	}
	first := s.Again()
	if s.time >= 0 || !first.Next() {
		return
	}
	for c := range table.Column(s.Width()) {
		if when, ok := parseStamp(first.Text(c)); ok && when.hasDate && when.hasTime {
			s.time = c
			return
		}
	}
}

// findID takes the likeliest column in which some value comes twice. If the ids are all
// different, the symbols stand still, unless those just count the rows.
func (s *source) findID() {
	s.id = -1
	var unique table.Column = -1
	for name := range strings.FieldsSeq(mapIDNames + " track " + nameNames) {
		c := s.Column(field(name, ""))
		cells := s.Sample(c, sampledRows)
		if len(cells) == 0 || name == "track" && (isNumber(cells[0]) && !numbersTracks(cells) || s.Unit(c) != "") {
			continue // that is a course
		}
		isID := slices.Contains(strings.Fields(mapIDNames), name)
		switch repeats := countValues(cells) < len(cells); {
		case isID && repeats || 2*countValues(cells) <= len(cells):
			s.id = c
			return
		case isID && unique < 0 && len(cells) > 1 && !s.numbersFixes(name, cells):
			unique = c
		}
	}
	if unique < 0 {
		return
	}
	if s.time >= 0 && !hasLines(s.features) {
		s.remarks = append(s.remarks, fmt.Sprintf("the times are not used, since no %s comes twice; if the points are one track, remove that column", s.Heading(unique)))
	}
	s.id, s.time = unique, -1
}

// numbersFixes reports whether a column only counts the points of one track, which are at different times.
func (s *source) numbersFixes(name string, cells []string) bool {
	return slices.Contains(strings.Fields(vagueIDNames), name) && countsRows(cells) && 2*countValues(s.Sample(s.time, sampledRows)) > len(cells)
}

func countValues(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }

// numbersTracks tells numbered tracks from courses: they are whole, and no higher than their count.
func numbersTracks(cells []string) bool {
	count := countValues(cells)
	return !slices.ContainsFunc(cells, func(cell string) bool {
		n, err := strconv.Atoi(cell)
		return err != nil || n > count
	})
}

func isNumber(text string) bool {
	_, ok := parseDecimal(text)
	return ok
}

// countsRows reports whether the cells are whole numbers that only rise, or only fall.
func countsRows(cells []string) bool {
	numbers := make([]int, len(cells))
	for i, cell := range cells {
		var err error
		if numbers[i], err = strconv.Atoi(cell); err != nil {
			return false
		}
	}
	if numbers[0] > numbers[len(numbers)-1] {
		slices.Reverse(numbers)
	}
	return slices.IsSorted(numbers)
}
