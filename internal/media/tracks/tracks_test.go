package tracks

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// summary lists each symbol's rows as time, longitude and latitude.
func summary(s *Set) string {
	var symbols []string
	for _, each := range s.symbols {
		var rows []string
		for _, f := range each.fixes {
			when, at := fmt.Sprintf("%.0f", f.time), placeOf(f.at)
			if s.Timing == Clock {
				when = time.UnixMilli(int64(f.time * 1000)).UTC().Format("060102 15:04:05.9")
			}
			rows = append(rows, fmt.Sprintf("%s %.4f %.4f", when, at.Lon, at.Lat))
		}
		symbols = append(symbols, strings.Join(rows, ", "))
	}
	return strings.Join(symbols, " | ")
}

func gpx(body string) string {
	return `<?xml version="1.0" encoding="ISO-8859-1"?><gpx xmlns="http://www.topografix.com/GPX/1/1"><time>2001-01-01T00:00:00Z</time>` + body + "</gpx>"
}

func lineFeature(properties, coordinates string) string {
	return `{"type": "Feature", "properties": {` + properties + `}, "geometry": {"type": "LineString", "coordinates": ` + coordinates + `}}`
}

func pointFeature(properties, coordinates string) string {
	return strings.Replace(lineFeature(properties, coordinates), "LineString", "Point", 1)
}

func TestOneTrackInEveryFormat(t *testing.T) {
	const want, line = "240301 13:05:00 -0.5000 51.2500, 240301 13:06:00 -0.7500 51.5000", "[[-0.5, 51.25, 9], [-0.75, 51.5, 9]]"
	for name, text := range map[string]string{
		"MarineCadastre":  "MMSI,BaseDateTime,LAT,LON,COG,Heading,VesselName\n7,2024-03-01T13:06:00,51.5,-0.75,360,511,A\n7,2024-03-01T13:05:00,51.25,-0.5,1,1,A\n",
		"its newer names": "id,mmsi,base_date_time,longitude,latitude\n1,7,2024-03-01 13:05:00,-0.5,51.25\n2,7,2024-03-01 13:06:00,-0.75,51.5\n",
		"Danish AIS":      "# Timestamp,Type of mobile,MMSI,Latitude,Longitude\n01/03/2024 13:05:00,Class A,7,51.25,-0.5\n01/03/2024 13:06:00,Class A,7,51.5,-0.75\n",
		"OpenSky":         "time,icao24,lat,lon,heading,callsign\n1709298300,4e1234,51.25,-0.5,,BAW1  \n1709298360,4e1234,51.5,-0.75,NaN,\n",
		"Flightradar24":   "Timestamp,UTC,Callsign,Position,Direction\n1709298300,x,,\"51.25,-0.5\",3\n1709298360,x,BA1,\"51.5,-0.75\",4\n",
		"track is course": "ts,lat,lon,track\n1709298300000,51.25,-0.5,271\n1709298360000,51.5,-0.75,271\n",
		"Movebank":        "event-id,timestamp,location-long,location-lat,individual-local-identifier\n1,2024-03-01 13:05:00.000,-0.5,51.25,Al\n2,2024-03-01 13:06:00.000,-0.75,51.5,Al\n",
		"GPSBabel":        "No,Latitude,Longitude,Date,Time\n1,51.25,-0.5,2024/03/01,13:05:00\n2,51.5,-0.75,2024/03/01,13:06:00\n",
		"Columbus":        "INDEX,DATE,TIME,LATITUDE N/S,LONGITUDE E/W\n1\x00,240301,130500,51.25N,000.50W\n2\x00,240301,130600,51.50N,000.75W\n",
		"Qstarz":          "UTC DATE,UTC TIME,LATITUDE,N/S,LONGITUDE,E/W\n2024/3/1,13:05:00,51.25,N,0.5,W\n2024/3/1,13:06:00,51.5,N,-0.75,W\n",
		"row numbers":     "id,time,latitudeE7,longitudeE7\n1,20240301T130500Z,512500000,-5000000\n2,20240301130600,515000000,-7500000\n",
		"ArcGIS":          "OBJECTID,FID,time,lat,lon\n1,0,1709298300,51.25,-0.5\n2,1,1709298360,51.5,-0.75\n",
		"ArcGIS points":   pointFeature(`"OBJECTID": 1, "time": 1709298300`, "[-0.5, 51.25]") + pointFeature(`"OBJECTID": 2, "time": 1709298360`, "[-0.75, 51.5]"),
		"joined logs":     "# time (s),lat,lon\n1709298300,51.25,-0.5\n\ufeff# time (s),lat,lon\n1709298360,51.5,-0.75\n# time (s),lat,lon\n",
		"zones":           "time,lat,lon\n2024-03-01T18:35+05:30,51.25,-0.5\n2024-03-01 08:06:00 -0500,51.5,-0.75\n",
		"a spreadsheet":   "Zeit;Lat;Lon\n1 Mar 2024 1:05 pm;51,250;−0,5\nMarch 1, 2024 13:06 UTC;\"51°30'00\"\"N\";0°45'W\n",
		"a stated order":  "time (mm/dd/yyyy),geometry\n3/1/2024 13:05,POINT (-0.5 51.25)\n3/1/2024 13:06,POINT(-0.75 51.5)\n",
		"GPX": gpx(`<trk><name>Caf` + "\xe9" + `</name><trkseg><trkpt lon="-0.5" lat=" 51.25"><time>2024-03-01T13:05:00Z</time></trkpt>` +
			`<trkpt lat="51.5" lon="-0.75"><time> 2024-03-01T14:06:00+01:00 </time><extensions><time>1</time></extensions></trkpt></trkseg></trk>`),
		"coordTimes":           lineFeature(`"time": "2024", "coordTimes": ["2024-03-01T13:05:00Z", "2024-03-01T13:06:00Z"]`, line),
		"coordinateProperties": lineFeature(`"coordinateProperties": {"times": [[1709298300000], [1709298360000]]}`, line),
		"a fourth coordinate":  `{"type": "FeatureCollection", "features": [` + lineFeature("", "[[-0.5, 51.25, 0, 1709298300], [-0.75, 51.5, 0, 1709298360]]") + "]}",
		"points, one to a line": pointFeature(`"mmsi": 7, "timestamp": 1709298300`, "[-0.5, 51.25]") + "\n" +
			pointFeature(`"timestamp": "2024-03-01T13:06:00Z", "mmsi": "7"`, "[-0.75, 51.5]"),
	} {
		if s, err := read(text); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := summary(s); got != want || s.Note != "" || !s.Moves {
			t.Errorf("%s: got %s, and the note %q", name, got, s.Note)
		}
	}
}

func TestWhatAFileHolds(t *testing.T) {
	for text, want := range map[string]string{
		"time,lat,lon\n01/02/2024 00:00,1,1\n13/02/2024 00:00,2,2\n":              "240201 00:00:00 1.0000 1.0000, 240213 00:00:00 2.0000 2.0000",
		"time,lat,lon\n01/02/2024 00:00,1,1\n01/13/2024 00:00,2,2\n":              "240102 00:00:00 1.0000 1.0000, 240113 00:00:00 2.0000 2.0000",
		"time,lat,lon\n23:59:59.5,1,1\n00:00:01,2,2\n":                            "700101 23:59:59.5 1.0000 1.0000, 700102 00:00:01 2.0000 2.0000",
		"name,t,lat,lon\nb,0,1,1\na,0,2,2\nb,5,3,3\na,5,4,4\n":                    "0 2.0000 2.0000, 5 4.0000 4.0000 | 0 1.0000 1.0000, 5 3.0000 3.0000",
		"icao24,time,lat,lon\na,1709298300,1,1\nb,1709298301,2,2\n":               "0 1.0000 1.0000, 0 2.0000 2.0000", // a snapshot stands still
		"time,lat,lon\n1709298300,0,0\n1709301900,0,5\n1709305500,0,10\n":         "240301 13:05:00 0.0000 0.0000, 240301 14:05:00 5.0000 0.0000, 240301 15:05:00 10.0000 0.0000",
		gpx(`<rte><rtept lat="0" lon="1"/><rtept lat="0" lon="2"/></rte>`):        "0 1.0000 0.0000, 111320 2.0000 0.0000",
		gpx(`<wpt lat="1" lon="2"><time>2024-03-01T13:05:00Z</time></wpt><trk/>`): "0 2.0000 1.0000",
	} {
		if s, err := read(text); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := summary(s); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestBadRowsAreCountedInOneNote(t *testing.T) {
	s, err := read("mmsi,time,lat,lon\n7,1709298300,50,1\n7,1709298310,,\n7,1709298320,91,181\n7,1709298330,50,181\n7,,50,1\n" +
		"7,1709298300,55,5\n7,1709298340,0,0\n,1709298345,50,1\n7,1709298350,NaN,NaN\n7,1709298360,50,1.001\n")
	if err != nil {
		t.Fatal(err)
	}
	const note = "t.csv: skipped 8 of 10 points: 2 with no position (from line 3), 1 with an impossible latitude (line 4), " +
		"1 with an impossible longitude (line 5), 1 with no time (line 6), 1 with no id, 1 with a repeated time, 1 with no position but 0, 0"
	if got := summary(s); s.Note != note || got != "240301 13:05:00 1.0000 50.0000, 240301 13:06:00 1.0010 50.0000" {
		t.Errorf("got %s, and the note %s", got, s.Note)
	}
}

func TestWhatIsLeftOutIsSaid(t *testing.T) {
	const header, rows = "time,lat,lon\n", "1709298300,50,1\n1709298360,50,1.001\n"
	const track = "240301 13:05:00 1.0000 50.0000, 240301 13:06:00 1.0010 50.0000"
	for _, c := range []struct{ text, want, note string }{
		{header + "0,50,1\n" + rows + ",50,1\n0,50,1\n", track, "skipped 3 of 5 points: 3 with no time (from line 2)"},
		{header + "1980-01-06T00:00:00Z,50,1\n1980-01-06T00:00:07Z,50,1\n" + rows, track, "skipped 2 of 4 points: 2 with no time (from line 2)"},
		{header + rows + "315964800,50,1\n", track, "skipped 1 of 3 points: 1 with no time (line 4)"},
		{header + "1980-01-06T00:00Z,1,1\n1980-01-08T00:00Z,2,2\n", "800106 00:00:00 1.0000 1.0000, 800108 00:00:00 2.0000 2.0000", ""},
		{header + "1980-01-06T00:00Z,1,1\n1980-01-06T06:00Z,2,2\n", "800106 00:00:00 1.0000 1.0000, 800106 06:00:00 2.0000 2.0000", ""},
		{header + "0,0,0\n10,50,1\n20,50,1.001\n", "10 1.0000 50.0000, 20 1.0010 50.0000", "skipped 1 of 3 points: 1 with no position but 0, 0"},
		{header + "0,0,0\n1,0,10\n2,0,20\n", "0 0.0000 0.0000, 1 10.0000 0.0000, 2 20.0000 0.0000", ""},
		{"id,time,lat,lon\nf3,1709298300,1,1\n0a,1709298360,2,2\n", "0 1.0000 1.0000, 0 2.0000 2.0000",
			"the times are not used, since no id comes twice; if the points are one track, remove that column"},
		{lineFeature(`"times": [1709298300, 1709298360]`, "[[1, 50], [1.001, 50]]") + `{"type": "Feature", "geometry": null}`, track, "left out 1 feature with no geometry"},
	} {
		if s, err := read(c.text); err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if got := summary(s); got != c.want || strings.TrimPrefix(s.Note, "t.csv: ") != c.note {
			t.Errorf("%q: got %s, and the note %q", c.text, got, s.Note)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"time,lat,lon\n03/03/2024 10:00,1,1\n03/04/2024 10:00,1,1\n": `t.csv:3: the day and month of "03/04/2024 10:00" could be swapped`,
		"time,lat,lon\n13/03/2024 10:00,1,1\n03/14/2024 10:00,1,1\n": "t.csv:3: there is no such date",
		"time,lat,lon\n2023-02-29T10:00Z,1,1\n":                      "t.csv:2: there is no such date",
		"time,lat,lon\n2024-03-01 10:00 CST,1,1\n":                   "t.csv:2: the time is",
		"time,lat,lon\n1/3/24 10:00,1,1\n":                           "t.csv:2: the time is",
		"time,lat,lon\n1709298300,1,1\n12,1,1\n":                     "t.csv:3: the time is \"12\", so the file has both",
		"time,lat,lon\n45352.5,1,1\n45352.6,1,2\n":                   "t.csv:1: times such as 45352.5 could be seconds, or a spreadsheet's days",
		"lat,lon\n139.7,35.5\n151.2,-33.9\n-0.4,51.5\n":              "t.csv:2: 2 of 3 points have an impossible latitude",
		"lat,lon\n51.234.567,1\n":                                    "t.csv:2: the latitude is",
		"lat,lon\n51E,1N\n":                                          "t.csv:2: the longitude is",
		"lat,lon,z\n,,1\n":                                           "t.csv: no point can be drawn: 1 with no position (line 2)",
		"mmsi,t,lat,lon\n3.67E+08,0,1,1\n3.67E+08,1,1,1\n":           "t.csv:2: the id 3.67E+08 has lost its last digits",
		"a,b\n1,2\n":                            "t.csv:1: no header names the columns x and y, or longitude and latitude",
		"x,y\n" + strings.Repeat("1,1\n", 1001): "t.csv: its 1001 rows are over the limit of 1000",
		"<kml/>":                                "t.csv:1: this is <kml>, and not GPX",
		"<gpx>\n<trk>\n":                        "t.csv:3: this is not whole, valid XML",
		gpx("\n\n<wpt lat='x' lon='1'/>"):       "t.csv:3: the latitude is",
		gpx(""):                                 "t.csv: it has no tracks",
		"{\n\"type\": oops}":                    "t.csv:2: this is not whole, valid JSON",
		"[\n\n" + lineFeature(`"times": [1]`, "[[1,1],[2,2]]") + "]":      "t.csv:3: this line has 2 positions but 1 times",
		lineFeature("", "[1, 2]"):                                         "t.csv:1: these are not the coordinates of a LineString",
		`{"type": "Point", "crs": {"properties": {"name": "EPSG:3857"}}}`: `t.csv:1: its coordinates are in "EPSG:3857"`,
	} {
		if _, err := read(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestGaps(t *testing.T) {
	const hourly, pause = "t,lat,lon\n0,0,1\n3600,0,2\n7200,0,3\n", "t,lat,lon\n0,0,1\n60,0,1.01\n120,0,1.02\n9000,0,%g\n9060,0,2.01\n"
	segment := `<trkseg><trkpt lat="0" lon="%d"><time>2024-03-01T13:0%d:00Z</time></trkpt></trkseg>`
	for _, c := range []struct {
		text   string
		gap    float64
		routes int
	}{
		{hourly, 0, 1}, {hourly, 600, 3},
		{fmt.Sprintf(pause, 2.0), 0, 2}, {fmt.Sprintf(pause, 2.0), 1e6, 1},
		{fmt.Sprintf(pause, 1.0201), 0, 1}, // it has only waited
		{gpx("<trk>" + fmt.Sprintf(segment+segment, 1, 1, 2, 2) + "</trk>"), 0, 2},
		{"t,x,y\n0,0,0\n1,1,1\n2,2,2\n9000,99,99\n", 0, 1},
	} {
		s, err := read(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(s.routes(c.gap)); got != c.routes {
			t.Errorf("%q with a gap of %g has %d routes, not %d", c.text, c.gap, got, c.routes)
		}
	}
}

func TestALargeTableKeepsItsLines(t *testing.T) {
	const rows = 5000
	text := "lat,lon,remark\n" + strings.Repeat("1,2,"+strings.Repeat("x", 1000)+"\n", rows)
	if s, err := readWith(text, Options{}, 2*rows); err != nil || len(s.symbols[0].fixes) != rows {
		t.Errorf("the rows are not all there: %v", err)
	}
	if _, err := readWith(text+"1,oops\n", Options{}, 2*rows); err == nil || !strings.HasPrefix(err.Error(), "t.csv:5002: ") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("mmsi,date,time,lat,lon,heading\n7,13/02/2024,1:05:09.5 pm +01,51°30'N,-0.5,511\n7,14/02/2024,130600,-89,179,3\n")
	f.Add(gpx(`<trk><trkseg><trkpt lat="90" lon="1"><time>20240301T1305Z</time></trkpt><trkpt lat="-90" lon="2"><time>1709298360</time></trkpt></trkseg></trk>`))
	f.Add(lineFeature(`"coordinateProperties": {"times": [1, 2]}`, "[[0, 0], [180, 0]]"))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := readInstances(text); err != nil && !strings.HasPrefix(err.Error(), "t.csv:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
