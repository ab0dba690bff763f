package main

import (
	"fmt"
	"math"

	"example.com/glview/assets/internal/paint"
)

// A route is a circuit, or a course that starts and ends out of sight. In one
// run of the demo each craft on it reaches the place where the next began, so
// the demo loops without a jump.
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
		{paint.Path(1380, 640).Curve(900, 560, 500, 780, -160, 380), 1, 0.8, freighter, "Борт 312"},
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

// waypoints returns a CSV table of where everything is, five times a second.
func waypoints(routes []route) []byte {
	const seconds, perSecond = 10, 5
	const steps = seconds * perSecond
	table, id := []byte("id,t,x,y,cell,label\n"), 0
	for _, r := range routes {
		closed := r.course[0] == r.course[len(r.course)-1]
		for craft := range r.craft {
			id++
			var before float64
			for step := range steps + 1 {
				_, share := math.Modf(r.lead + float64(craft*steps+step)/float64(r.craft*steps))
				if share < before && !closed {
					id++ // It has left, and its double comes in at the other end.
				}
				before = share
				p := r.course.Along(share)
				table = fmt.Appendf(table, "%d,%g,%.1f,%.1f,%d,%s\n", id, float64(step)/perSecond, p.X, p.Y, r.cell, r.label)
			}
		}
	}
	return table
}
