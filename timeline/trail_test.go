package timeline

import (
	"image"
	"math"
	"testing"

	"example.com/glview/scene"
)

func TestATrailFollowsItsRouteAndFades(t *testing.T) {
	onCircle := func(time float64) Vec { return Vec{60.5 + 50*math.Cos(time), 60.5 + 50*math.Sin(time)} }
	var route []Waypoint
	for i := range 5001 {
		time := float64(i) / 1000
		route = append(route, Waypoint{Time: time, At: onCircle(time).point(), Scale: 1, Opacity: 1})
	}
	l := Layer{Color: red, Size: Fixed(Vec{1, 1}), Instances: Moving([][]Waypoint{route}, nil), Trail: Trail{Seconds: Fixed(Number(4)), Width: Fixed(Number(3))}}
	p := playing(t, &Scene{Size: image.Pt(120, 120), FPS: 1, Duration: 10, Layers: []Layer{l}})
	for _, now := range []float64{5, 2, 7} { // it outlasts its symbol
		img := render(t, frameAt(t, p, int(now)))
		for time := 0.05; time < 4.95; time += 0.1 {
			want, at := max(255*(1-(now-time)/4), 0), onCircle(time)
			if time > now {
				want = 0
			}
			if got := img.NRGBAAt(int(at.X), int(at.Y)); math.Abs(float64(got.A)-want) > 4 || got.A > 0 && got.R != 255 {
				t.Errorf("at %g s, the point of %.2f s is %v, and should have alpha %.0f", now, time, got, want)
			}
		}
	}
	if f := frameAt(t, p, 9); len(f.Layers) != 0 {
		t.Errorf("%d layers are left when it has faded", len(f.Layers))
	}
	needed := 0
	for i := 0; i < len(route); needed++ {
		i = nextNeeded(l.Instances.points, i, trailTolerance*float32(scene.Pixel))
	}
	if needed > 100 {
		t.Errorf("it is drawn through %d points", needed)
	}
}

func TestAClockIntegratesItsSpeed(t *testing.T) {
	c := &Clock{From: 1, Start: 100, Speed: Track[Number]{{2, 10, Linear}, {4, 30, Linear}, {6, 0, Hold}, {8, 10, Ease}}}
	for time, want := range map[float64]float64{1: 100, 2: 110, 3: 125, 4: 150, 5: 180, 8: 220, 9: 230} {
		if got := c.At(time); got != want || math.Abs(c.When(want)-time) > slack {
			t.Errorf("at %g s it reads %g; it reads %g at %g s", time, got, want, c.When(want))
		}
	}
}
