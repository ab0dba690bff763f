package main

import (
	"fmt"
	"math"

	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// The cells of the sheet of sparks.
const (
	comet = iota
	flash
)

// sparks draws the cells in white, for a tint to colour. The light of each is at (24, 24).
func sparks() paint.Canvas {
	c, white := paint.NewCanvas(96, 128), paint.Grey(1)
	head := pt(24, 24)
	c.Fill(paint.Vertical(24, 126, white.Fade(0.22), white.Fade(0.06), white.Fade(0)), paint.Path(24, 24, 24, 126).Stroke(7, 3))
	c.Fill(paint.Vertical(24, 126, white, white.Fade(0.45), white.Fade(0)), paint.Path(24, 24, 24, 126).Stroke(3, 1))
	c.Wash(paint.Glow(head, 15, white.Fade(0.5)))
	c.Fill(white, paint.Circle(head, 2.6))
	c.Wash(paint.Glow(pt(72, 24), 24, white))
	return c
}

// A shell rises for a second, and then bursts into a ball of sparks round a smaller one.
type shell struct {
	bursts, radius float64
	centre         paint.Point
	outer, inner   string
}

// A light is one row of the table.
type light struct {
	t                      float64
	at                     paint.Point
	rotate, scale, opacity float64
}

// A show writes the table.
type show struct {
	table []byte
	ids   int
}

const showSeconds = 7

// fireworks returns the waypoints of every spark, as a CSV table.
func fireworks() []byte {
	s, dice := show{table: []byte("id,t,x,y,rotate,scale,opacity,cell,tint\n")}, paint.NewDice(5)
	for _, f := range []shell{
		{1.4, 170, pt(290, 220), "ff5c94", "ffd8a0"},
		{2.4, 225, pt(660, 215), "ffb048", "ff6a50"},
		{2.8, 160, pt(1020, 200), "50c8ff", "f0f4ff"},
		{4.2, 185, pt(430, 190), "a078ff", "60e8ff"},
		{5.8, 200, pt(890, 210), "58f0a8", "ffe080"},
	} {
		s.fire(f, dice)
	}
	return s.table
}

func (s *show) fire(f shell, dice paint.Dice) {
	launch := pt(f.centre.X, waterline)
	s.add(comet, "ffc890", light{f.bursts - 1, launch, 0, 0.9, 1},
		light{f.bursts - 0.5, launch.Toward(f.centre, 0.68), 0, 0.7, 0.9}, light{f.bursts, f.centre, 0, 0.3, 0.6})
	s.add(flash, f.outer, light{f.bursts, f.centre, 0, 6, 0.9}, light{f.bursts + 0.3, f.centre, 0, 16, 0.3}, light{f.bursts + 1.5, f.centre, 0, 18, 0})
	for _, ball := range []struct {
		sparks, radius float64
		tint           string
	}{{84, f.radius, f.outer}, {26, f.radius / 2.2, f.inner}} {
		// Even steps in depth and golden ones in angle cover a sphere evenly. The far half would hide behind the near.
		for i := 0.0; i < ball.sparks; i++ {
			depth := i / ball.sparks
			reach := exact.Mul(exact.Mul(ball.radius, dice.Between(0.94, 1.06)), math.Sqrt(1-exact.Mul(depth, depth)))
			s.add(comet, ball.tint, flight(f, paint.Polar(reach, exact.Mul(i, 137.5)), dice.Between(2, 2.8))...)
		}
	}
}

// flight follows a spark that the air would stop at an offset from the burst, but for gravity.
func flight(f shell, offset paint.Point, life float64) (lights []light) {
	place := func(age float64) paint.Point {
		flown := 1 - exact.Pow(0.1, age)
		return f.centre.Add(offset.Scale(flown, flown)).Add(pt(0, exact.Mul(11, exact.Mul(age, age))))
	}
	for _, stage := range []struct{ share, size, opacity float64 }{{0, 0.1, 1}, {0.08, 0.7, 1}, {0.2, 1, 1}, {0.38, 1, 1}, {0.65, 0.8, 0.8}, {1, 0.4, 0}} {
		age := exact.Mul(life, stage.share)
		way := place(age + 0.01).Sub(place(age / 4)) // the tail points back along the path
		heading := exact.Atan2(way.X, -way.Y)
		lights = append(lights, light{f.bursts + age, place(age), heading, exact.Mul(stage.size, 0.25+offset.Length()/300), stage.opacity})
	}
	return lights
}

// add writes one route. If that outlasts the show, it is there at the start too, so that the show loops.
func (s *show) add(cell int, tint string, route ...light) {
	for early := 0.0; route[len(route)-1].t > early; early += showSeconds {
		s.ids++
		look := fmt.Sprintf("%d,#%s", cell, tint)
		for _, l := range route {
			s.table = fmt.Appendf(s.table, "%d,%.2f,%.0f,%.0f,%.0f,%.2g,%g,%s\n", s.ids, l.t-early, l.at.X, l.at.Y, l.rotate, l.scale, l.opacity, look)
			look = "," // a blank cell keeps its value
		}
	}
}
