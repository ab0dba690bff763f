package timeline

import (
	"image"
	"image/color"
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

func TestAShipAtAnchorDoesNotSpin(t *testing.T) {
	for compass, atRest := range map[float64]float64{0: 90, 200: 200} {
		b := InstanceBuilder{Moving: true, OnMap: true, Jitter: 100}
		for i, at := range []scene.Point{{}, {X: 1000}, {X: 1010, Y: 20}, {X: 990, Y: -30}, {X: 1000}, {X: 1000, Y: 1000}} {
			b.Add(Waypoint{Time: 180 * float64(i), At: at, Rotate: scene.Deg(compass)})
		}
		b.EndRoute()
		for i, p := range b.Instances(nil).points {
			if want := [...]float64{90, atRest, atRest, atRest, 180, 180}[i]; p.course != scene.Deg(want) {
				t.Errorf("with a heading of %g, it faces %g at point %d, not %g", compass, p.course.Degrees(), i, want)
			}
		}
	}
}

func TestATrailHasItsSymbolsColour(t *testing.T) {
	img, key := image.NewNRGBA(image.Rect(0, 0, 6, 1)), color.NRGBA{255, 0, 255, 255}
	for x, c := range []color.NRGBA{key, key, key, {A: 255}, {A: 255}, {200, 0, 0, 255}} {
		img.SetNRGBA(x, 0, c)
	}
	l := Layer{Still: Still{Picture: scene.Adopt(img), Key: &scene.Key{Color: key}}, Instances: Moving(nil, nil)}
	if got := l.TrailColor(0); got != (color.NRGBA{200, 0, 0, 255}) {
		t.Errorf("by itself it is %v", got)
	}
	l.Tint = Fixed(Color{0, 90, 0, 255})
	if got := l.TrailColor(0); got != (color.NRGBA{0, 90, 0, 255}) {
		t.Errorf("with a tint it is %v", got)
	}
}
