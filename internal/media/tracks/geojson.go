package tracks

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/glview/internal/media/table"
)

// An object is any GeoJSON object. Libraries for the format drop the fourth
// coordinate, which may be a time, and know no lines.
type object struct {
	Type        string
	ID          scalar
	CRS         *struct{ Properties struct{ Name string } }
	Properties  map[string]json.RawMessage
	Features    []json.RawMessage
	Geometry    *object
	Geometries  []object
	Coordinates json.RawMessage
}

// A scalar is a string, or the text of a number. Anything else is blank.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '[', '{', 'n':
	default:
		*s = scalar(data)
	}
	return nil
}

type geoJSONReader struct {
	collection
	columns map[string]int // by the plain spelling of a property's name

	text []byte
	at   int // how much of it has been passed
	line int // there
}

// readGeoJSON reads one object, a list of them, or one to a line.
func readGeoJSON(text io.Reader) (collection, *lineError) {
	data, err := io.ReadAll(text)
	if err != nil {
		return collection{}, errorAt(1, "%v", err)
	}
	g := geoJSONReader{text: bytes.ReplaceAll(data, []byte{0x1e}, []byte{' '}), columns: map[string]int{}, line: 1}
	for decoder := json.NewDecoder(bytes.NewReader(g.text)); ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return g.collection, nil
		} else if err != nil {
			end := int64(len(g.text))
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				end = min(syntax.Offset, end)
			}
			return g.collection, errorAt(1+bytes.Count(g.text[:end], []byte("\n")), "this is not whole, valid JSON: %v; export the file again", err)
		}
		if failure := g.add(value, 0); failure != nil {
			return g.collection, failure
		}
	}
}

// passTo moves on to where a value starts.
func (g *geoJSONReader) passTo(value []byte) {
	skipped := max(bytes.Index(g.text[g.at:], value), 0)
	g.line, g.at = g.line+bytes.Count(g.text[g.at:g.at+skipped], []byte("\n")), g.at+skipped
}

func (g *geoJSONReader) add(value json.RawMessage, depth int) *lineError {
	g.passTo(value)
	var o object
	var err error
	if value[0] == '[' {
		o.Type, err = "FeatureCollection", json.Unmarshal(value, &o.Features)
	} else {
		err = json.Unmarshal(value, &o)
	}
	const deepest = 3
	if err != nil || o.Type == "" || depth > deepest {
		return errorAt(g.line, `this is not GeoJSON; write a "FeatureCollection" of features that each have a "geometry"`)
	}
	if o.CRS != nil && !isDegrees(o.CRS.Properties.Name) {
		return errorAt(g.line, "its coordinates are in %.60q; export it in WGS 84, which is EPSG:4326", o.CRS.Properties.Name)
	}
	for _, member := range o.Features {
		if failure := g.add(member, depth+1); failure != nil {
			return failure
		}
	}
	switch strings.ToLower(o.Type) {
	case "featurecollection":
		return nil
	case "feature":
		if o.Geometry == nil {
			g.unplaced++
			return nil
		}
		return g.addGeometry(o.Geometry, &o)
	}
	return g.addGeometry(&o, &o)
}

// isDegrees knows WGS 84, and the systems that are within a few metres of it.
func isDegrees(crs string) bool {
	return crs == "" || slices.ContainsFunc([]string{"CRS84", ":4326", ":4979", ":4269", ":4258", ":4283"}, func(end string) bool { return strings.HasSuffix(crs, end) })
}

// rowOf returns a feature's properties as cells.
func (g *geoJSONReader) rowOf(o *object) table.Row {
	row := table.Row{Line: g.line}
	set := func(name string, value scalar) {
		if value == "" {
			return
		}
		plain := table.Named(name).Names[0]
		column, isKnown := g.columns[plain]
		if !isKnown {
			column, g.columns[plain], g.properties = len(g.properties), len(g.properties), append(g.properties, name)
		}
		row.Cells = append(row.Cells, make([]string, max(column+1-len(row.Cells), 0))...)
		row.Cells[column] = string(value)
	}
	set("id", o.ID)
	for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
		var value scalar
		_ = value.UnmarshalJSON(o.Properties[name]) // it has been parsed once
		if len(g.properties) < maxProperties {
			set(name, value)
		}
	}
	return row
}

// maxProperties keeps rows short where each feature has names of its own.
const maxProperties = 256
