package scenedoc

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/glview/internal/scenedoc/internal/table"
)

// tableColumns say where a table of instances has each field.
type tableColumns struct {
	x, y, id, time                            table.Column
	rotate, scale, opacity, cell, label, tint table.Column

	countsFrames bool // the time is a frame's number
}

func field(names, units string) table.Field {
	return table.Field{Names: strings.Fields(names), Units: strings.Fields(units)}
}

func coordinateField(axis string) table.Field {
	const names = "# pos_# #_pos position_# #_position #_coord #_coordinate center_# #_center centre_# #_centre centroid_# c# pixel_#"
	return field(strings.ReplaceAll(names, "#", axis), "px pix pixel pixels")
}

// In lists of aircraft a track is a course, so a name for the aircraft comes first.
const idNames = "id track_id object_id obj_id particle_id agent_id entity_id vehicle_id ship_id vessel_id flight_id " +
	"player_id route_id trip_id trajectory_id mmsi icao24 callsign track particle agent entity object vehicle trajectory"

const timeUnits = "s sec secs seconds ms msec millis milliseconds us usec microseconds ns nanoseconds mins minutes hours"

func findColumns(t *table.Reader) tableColumns {
	var c tableColumns
	var missing []string // the names of the fields that have no column
	find := func(names, units string) table.Column {
		column := t.Column(field(names, units))
		if column < 0 {
			missing = append(missing, strings.Fields(names)...)
		}
		return column
	}
	c.x, c.y = t.Column(coordinateField("x")), t.Column(coordinateField("y"))
	c.rotate = find("rotate rotation heading angle course bearing hdg", "deg degrees rad radians")
	c.scale = find("scale", "percent pct")
	c.opacity = find("opacity alpha", "percent pct")
	c.cell = find("cell", "")
	c.label = find("label caption", "")
	c.tint = find("tint", "")
	c.findRoutes(t)
	if c.time >= 0 && c.id < 0 {
		missing = append(missing, "track")
	}
	if c.time < 0 && t.Repeats(c.id) {
		missing = append(missing, "time", "seconds", "timestamp", "frame")
	}
	refuseNearMiss(t, missing)
	return c
}

// findRoutes finds the id and the time. The vaguer a name for the time, the
// more it takes to show that the column is not a note beside symbols that stand still.
func (c *tableColumns) findRoutes(t *table.Reader) {
	c.id = t.Column(field(idNames, ""))
	if strings.HasPrefix(t.Unit(c.id), "deg") { // "track (deg)" is a course
		c.id = -1
	}
	if c.time = t.Column(field("t", timeUnits)); c.time >= 0 {
		return
	}
	if c.id < 0 {
		if withUnit := t.Column(field("time", timeUnits)); withUnit >= 0 && !strings.EqualFold(t.Heading(withUnit), "time") {
			c.time = withUnit // time_ms is a program's trace
		}
		return
	}
	if strings.EqualFold(t.Heading(c.id), "id") {
		if c.time = t.Column(field("time seconds", timeUnits+" min")); c.time >= 0 {
			return
		}
	}
	clock := t.Column(field("time seconds timestamp ts elapsed elapsed_time position_t sec secs ms millis milliseconds minutes", timeUnits+" min"))
	frame := t.Column(field("frame frame_id frame_no frame_number frame_index frame_idx", ""))
	switch {
	case max(clock, frame) < 0 || !t.Repeats(c.id):
	case clock >= 0:
		c.time = clock
	default:
		c.time, c.countsFrames = frame, true
	}
}

// ordinaryWords are one slip from a column's name, but are meant as they are.
const ordinaryWords = "sale scalp scare shale stale call ceil tile tent tiny tilt tins tide tire tame times ankle angel " +
	"healing hearing heating beating coarse curse caution trace trick truck tack flame fame second"

// refuseNearMiss refuses a heading that is one slip of the finger from one of
// names, since skipping it would draw the wrong picture.
func refuseNearMiss(t *table.Reader, names []string) {
	for c := range table.Column(t.Width()) {
		written := strings.ToLower(t.Heading(c))
		i := slices.IndexFunc(names, func(name string) bool { return isSlipFor(written, name) })
		if i >= 0 && !slices.Contains(strings.Fields(ordinaryWords), written) {
			t.RefuseHeader("there is no column %q; did you mean %q? If not, give it another name", t.Heading(c), names[i])
		}
	}
}

// isSlipFor reports whether written is name with one letter added, dropped or
// changed, or two swapped. People seldom get the first letter wrong.
func isSlipFor(written, name string) bool {
	const shortest = 4
	if len(name) < shortest || len(written) < len(name)-1 || len(written) > len(name)+1 {
		return false
	}
	for i := 1; i < len(name); i++ {
		if written == name[:i-1]+name[i:i+1]+name[i-1:i]+name[i+1:] && written != name {
			return true
		}
	}
	return written[0] == name[0] && levenshtein.ComputeDistance(written, name) == 1
}
