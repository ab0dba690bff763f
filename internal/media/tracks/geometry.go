package tracks

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/glview/internal/media/table"
)

// addGeometry adds a geometry, with the properties of the object that it belongs to.
func (g *geoJSONReader) addGeometry(geometry, owner *object) *lineError {
	var parts [][][]scalar // lines, of positions, of numbers
	var into any
	switch kind := strings.ToLower(geometry.Type); kind {
	case "point":
		parts = [][][]scalar{{nil}}
		into = &parts[0][0]
	case "multipoint", "linestring":
		parts = [][][]scalar{nil}
		into = &parts[0]
	case "multilinestring":
		into = &parts
	case "polygon", "multipolygon":
		g.areas++
		return nil
	case "geometrycollection":
		for i := range geometry.Geometries {
			if failure := g.addGeometry(&geometry.Geometries[i], owner); failure != nil {
				return failure
			}
		}
		return nil
	default:
		return errorAt(g.line, "there is no geometry called %.40q; write Point or LineString", geometry.Type)
	}
	if geometry.Coordinates != nil && json.Unmarshal(geometry.Coordinates, into) != nil {
		return errorAt(g.line, "these are not the coordinates of a %s; write each position as [longitude, latitude]", geometry.Type)
	}
	f := feature{Row: g.rowOf(owner), vertices: verticesOf(parts, g.line)}
	times := timesOf(owner.Properties)
	f.isLine = strings.Contains(strings.ToLower(geometry.Type), "line") || len(times) > 1 && len(f.vertices) > 1
	if f.isLine && times != nil {
		if len(times) != len(f.vertices) {
			return errorAt(g.line, "this line has %d positions but %d times; give it one for each", len(f.vertices), len(times))
		}
		for i, time := range times {
			f.vertices[i].time = string(time)
		}
	}
	g.features = append(g.features, f)
	return nil
}

// verticesOf takes a position's fourth number for its time, as Kepler.gl does, if it is
// a Unix time. Otherwise it could measure anything.
func verticesOf(parts [][][]scalar, line int) (vertices []vertex) {
	for _, part := range parts {
		for i, position := range part {
			var numbers [4]scalar
			copy(numbers[:], position)
			v := vertex{lon: string(numbers[0]), lat: string(numbers[1]), line: line, startsSegment: i == 0}
			if text := string(numbers[3]); text != "" {
				if time, isNumber := parseDecimal(text); !isNumber || time >= leastUnix {
					v.time = text
				}
			}
			vertices = append(vertices, v)
		}
	}
	return vertices
}

// timesOf finds a list with a time for each position, or one such list for each part.
func timesOf(properties map[string]json.RawMessage) []scalar {
	names := table.Named("coord_times", "times", "timestamps", "datetimes", "time", "timestamp").Names
	lists := make([][]scalar, len(names)+1)
	for name, value := range properties {
		if value[0] != '[' && value[0] != '{' {
			continue
		}
		plain := table.Named(name).Names[0]
		if i := slices.Index(names, plain); i >= 0 {
			lists[i] = flatten(value)
		}
		if inner := map[string]json.RawMessage{}; plain == "coordinateproperties" && json.Unmarshal(value, &inner) == nil {
			lists[len(names)] = timesOf(inner)
		}
	}
	if i := slices.IndexFunc(lists, func(list []scalar) bool { return len(list) > 0 }); i >= 0 {
		return lists[i]
	}
	return nil
}

func flatten(list json.RawMessage) (flat []scalar) {
	var nested [][]scalar
	if json.Unmarshal(list, &nested) == nil {
		return slices.Concat(nested...)
	}
	_ = json.Unmarshal(list, &flat) // what is no list has no times
	return flat
}
