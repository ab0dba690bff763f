package tracks

import (
	"strings"

	"example.com/glview/internal/media/table"
)

// columns say where a table has each field.
type columns struct {
	x, y, id, time, date                      table.Column
	rotate, scale, opacity, cell, label, tint table.Column
	category                                  table.Column // whose values choose tints
	mapColumns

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

// findLooks finds the optional columns, and returns the names of those that are missing.
func (c *columns) findLooks(t *table.Reader, moreHeadings string) (missing []string) {
	find := func(names, units string) table.Column {
		column := t.Column(field(names, units))
		if column < 0 {
			missing = append(missing, strings.Fields(names)...)
		}
		return column
	}
	c.rotate = find("rotate rotation heading angle course bearing hdg"+moreHeadings, "deg degrees rad radians")
	c.scale = find("scale", "percent pct")
	c.opacity = find("opacity alpha", "percent pct")
	c.cell = find("cell", "")
	c.label = find("label caption", "")
	c.tint = find("tint", "")
	return missing
}

// findPixelColumns is for a table of x and y.
func findPixelColumns(t *table.Reader) columns {
	c := columns{x: t.Column(coordinateField("x")), y: t.Column(coordinateField("y")), date: -1}
	missing := c.findLooks(t, "")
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

// choose applies the options that name columns.
func (c *columns) choose(t *table.Reader, opts Options) {
	named := func(name string) table.Column {
		column := t.Column(table.Named(name))
		if column < 0 {
			t.RefuseHeader("there is no column %.60q; choose from %.300s", name, strings.Join(t.Headings(), ", "))
		}
		return column
	}
	switch opts.Label {
	case "":
	case NoLabel:
		c.label = -1
	case ByID:
		c.label = c.id
	default:
		c.label = named(opts.Label)
	}
	switch opts.TintBy {
	case "":
		c.category = -1
	case ByID:
		c.category, c.tint = -1, -1
	default:
		c.category, c.tint = named(opts.TintBy), -1
	}
}

// findRoutes finds the id and the time. The vaguer a name for the time, the
// more it takes to show that the column is not a note beside symbols that stand still.
func (c *columns) findRoutes(t *table.Reader) {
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
