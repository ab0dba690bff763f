package tracks

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"example.com/glview/internal/media/table"
)

// A gpxReader walks the elements of GPX 1.0 or 1.1, whatever their namespace.
type gpxReader struct {
	collection
	path          []string // of the open elements
	text          []byte   // of the innermost
	startsSegment bool
}

// readGPX makes a feature of each track, route and waypoint.
func readGPX(text io.Reader) (collection, *lineError) {
	decoder := xml.NewDecoder(text)
	decoder.CharsetReader, decoder.Entity = fromCharset, xml.HTMLEntity
	g := gpxReader{collection: collection{properties: []string{"name"}}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return g.collection, errorAt(syntax.Line, "this is not whole, valid XML: %s; export the file again", syntax.Msg)
		} else if errors.Is(err, io.EOF) {
			return g.collection, nil
		} else if err != nil {
			return g.collection, errorAt(line, "%v", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(g.path) == 0 && !strings.EqualFold(token.Name.Local, "gpx") {
				return g.collection, errorAt(line, "this is <%.40s>, and not GPX; convert it to GPX, GeoJSON or CSV", token.Name.Local)
			}
			g.open(token, line)
		case xml.CharData:
			g.text = append(g.text, token...)
		case xml.EndElement:
			g.close()
		}
	}
}

func fromCharset(name string, text io.Reader) (io.Reader, error) {
	switch strings.ToLower(name) {
	case "utf8", "utf-16", "us-ascii": // the second has been decoded by its byte order mark
		return text, nil
	case "iso-8859-1", "latin1", "windows-1252", "cp1252":
		return charmap.Windows1252.NewDecoder().Reader(text), nil
	}
	return nil, errors.New("save the file as UTF-8")
}

// maxGPXDepth is that of a track point's time.
const maxGPXDepth = 5

// where returns the path of the innermost element, below the root.
func (g *gpxReader) where() string {
	if len(g.path) > maxGPXDepth {
		return ""
	}
	return strings.Join(g.path[1:], "/")
}

func (g *gpxReader) open(element xml.StartElement, line int) {
	g.path, g.text = append(g.path, strings.ToLower(element.Name.Local)), g.text[:0]
	where := g.where()
	if where == "trk" || where == "rte" || where == "wpt" {
		g.features = append(g.features, feature{Row: table.Row{Line: line, Cells: []string{""}}, isLine: where != "wpt"})
	}
	switch where {
	case "trk/trkseg":
		g.startsSegment = true
	case "trk/trkseg/trkpt", "trk/trkpt", "rte/rtept", "wpt":
		v := vertex{line: line, startsSegment: g.startsSegment}
		for _, attribute := range element.Attr {
			switch value := strings.TrimSpace(attribute.Value); strings.ToLower(attribute.Name.Local) {
			case "lon":
				v.lon = value
			case "lat":
				v.lat = value
			}
		}
		g.latest().vertices, g.startsSegment = append(g.latest().vertices, v), false
	}
}

func (g *gpxReader) close() {
	switch g.where() {
	case "trk/name", "rte/name", "wpt/name":
		g.latest().Cells[0] = strings.Join(strings.Fields(string(g.text)), " ")
	case "trk/trkseg/trkpt/time", "trk/trkpt/time", "rte/rtept/time":
		vertices := g.latest().vertices
		vertices[len(vertices)-1].time = strings.TrimSpace(string(g.text))
	}
	g.path = g.path[:len(g.path)-1]
}

func (g *gpxReader) latest() *feature { return &g.features[len(g.features)-1] }
