package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/geo"
)

// A route is a circuit, or a course that starts and ends out of sight. In one
// run of the demo each craft on it reaches the place where the next began, so
// none jumps when the demo loops.
type route struct {
	course paint.Shape
	craft  int
	lead   float64 // the share of the course that the first has covered at the start
	cell   int
	label  string
}

func circuit(centre paint.Point, rx, ry, degrees float64) paint.Shape {
	s := paint.Ellipse(pt(0, 0), rx, ry).Turn(degrees).Move(centre)
	return append(s, s[0])
}

func flights() []route {
	return []route{
		{paint.Path(-160, 560).Curve(300, 520, 800, 300, 1380, 20), 1, 0.56, airliner, "GV 204"},
		{paint.Path(1380, 420).Curve(900, 380, 500, 100, -160, 130), 1, 0.2, airliner, "Стриж 17"},
		{paint.Path(380, -90).Curve(460, 300, 760, 560, 1240, 820), 1, 0.32, freighter, "Cargo 88"},
		{paint.Path(340, 820).Curve(640, 620, 800, 300, 790, -90), 1, 0.24, airliner, "Чайка 5"},
		{paint.Path(1380, 640).Curve(900, 560, 500, 780, -160, 380), 1, 0.8, airliner, "Борт 312"},
		{circuit(pt(190, 200), 110, 60, -30), 1, 0.4, lightPlane, "Patrol"},
	}
}

func voyages() []route {
	return []route{
		{paint.Path(-60, 490).Curve(200, 490, 420, 490, 620, 410, 820, 330, 1000, 330, 1340, 350), 5, 0.1, containerShip, ""},
		{paint.Path(1340, 130).Curve(1000, 170, 820, 220, 660, 320, 500, 420, 240, 440, -60, 430), 5, 0.04, containerShip, ""},
		{circuit(pt(400, 290), 104, 78, -15), 1, 0.9, ferry, "Заря"},
		{circuit(pt(690, 540), 96, 48, -20), 1, 0.1, ferry, "Puffin"},
	}
}

// A voyage is one craft, for as long as it is on its route.
type voyage struct {
	route
	times  []time.Time
	places []geo.Place
}

// voyagesOn returns where everything is, five times in each second of the demo.
func voyagesOn(routes []route) (all []voyage) {
	const steps, interval = 50, 36 * time.Second
	start := time.Date(2026, time.June, 21, 21, 0, 0, 0, time.UTC)
	for _, r := range routes {
		closed := r.course[0] == r.course[len(r.course)-1]
		for craft := range r.craft {
			var before float64
			for step := range steps + 1 {
				_, share := math.Modf(r.lead + float64(craft*steps+step)/float64(r.craft*steps))
				if step == 0 || share < before && !closed { // It has left, and its double comes in at the other end.
					all = append(all, voyage{route: r})
				}
				before = share
				v := &all[len(all)-1]
				v.times, v.places = append(v.times, start.Add(time.Duration(step)*interval)), append(v.places, onGlobe(r.course.Along(share)))
			}
		}
	}
	return all
}

// onGlobe has the bounds of traffic.yaml, which lie across the date line.
func onGlobe(p paint.Point) geo.Place {
	box := geo.Mercator.Box(geo.Box{West: 178.8, South: -17.69, East: 181.2, North: -16.4})
	lon := exact.Lerp(box.West, box.East, p.X/width)
	if lon > 180 {
		lon -= 360
	}
	return geo.Place{Lon: lon, Lat: geo.Mercator.Latitude(exact.Lerp(box.North, box.South, p.Y/height))}
}

// shipReports writes CSV, with the columns of an archive of AIS.
func shipReports() []byte {
	table := []byte("MMSI,BaseDateTime,LAT,LON,VesselName,cell\n")
	for id, v := range voyagesOn(voyages()) {
		for i, at := range v.places {
			table = fmt.Appendf(table, "%d,%s,%.4f,%.4f,%s,%d\n", 999_000_001+id, v.times[i].Format(time.RFC3339), at.Lat, at.Lon, v.label, v.cell)
		}
	}
	return table
}

// flightLines writes GeoJSON, with a time for each position.
func flightLines() []byte {
	var features []string
	for _, v := range voyagesOn(flights()) {
		var positions, times []string
		for i, at := range v.places {
			positions, times = append(positions, fmt.Sprintf("[%.4f,%.4f]", at.Lon, at.Lat)), append(times, fmt.Sprint(v.times[i].Unix()))
		}
		features = append(features, fmt.Sprintf(
			`{"type":"Feature","properties":{"callsign":%q,"cell":%d,"times":[%s]},`+"\n"+` "geometry":{"type":"LineString","coordinates":[%s]}}`,
			v.label, v.cell, strings.Join(times, ","), strings.Join(positions, ",")))
	}
	return fmt.Appendf(nil, `{"type":"FeatureCollection","features":[`+"\n%s\n]}\n", strings.Join(features, ",\n"))
}

// townWaypoints writes GPX.
func townWaypoints() []byte {
	text := []byte(`<gpx version="1.1" creator="glview" xmlns="http://www.topografix.com/GPX/1/1">` + "\n")
	for _, town := range []struct {
		at   paint.Point
		name string
	}{{pt(236, 142), "Светлый Мыс"}, {pt(560, 40), "Northwick"}, {pt(384, 282), "Alder"}, {pt(1010, 610), "Port Marren"}, {pt(1140, 562), "Тихая Гавань"}, {pt(196, 630), "Kestrel"}, {pt(940, 76), "Маяк"}} {
		at := onGlobe(town.at)
		text = fmt.Appendf(text, `  <wpt lat="%.4f" lon="%.4f"><name>%s</name></wpt>`+"\n", at.Lat, at.Lon, town.name)
	}
	return append(text, "</gpx>\n"...)
}
