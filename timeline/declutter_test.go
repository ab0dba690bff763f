package timeline

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/scene"
)

// crossing has labelled symbols that cross a small canvas in all directions, on two layers.
func crossing(each int, seconds float64) *Scene {
	s, rng := &Scene{Size: image.Pt(400, 240), Duration: seconds}, rand.New(rand.NewPCG(5, 6))
	for layer := range 2 {
		routes, names := make([][]Waypoint, each), make([]string, each)
		for i := range routes {
			names[i] = fmt.Sprintf("AB%d%02d", layer, i)
			for time := rng.Float64() * float64(i%3); time < seconds+10; time += 10 {
				at := scene.Pt(440*rng.Float64()-20, 280*rng.Float64()-20)
				routes[i] = append(routes[i], Waypoint{Time: time, At: at, Scale: 1, Opacity: 1, Label: uint32(i + 1)})
			}
		}
		s.Layers = append(s.Layers, Layer{Size: Fixed(Vec{6, 6}), Instances: Moving(routes, names), Declutter: true})
	}
	return s
}

type shownLabel struct {
	box     image.Rectangle
	opacity int
}

func labelsAt(t *testing.T, p *Player, n int) map[symbolID]shownLabel {
	t.Helper()
	frameAt(t, p, n)
	shown := map[symbolID]shownLabel{}
	for i, l := range p.layers.playing {
		for _, tag := range l.labels.tags {
			box := image.Rectangle{Max: l.labels.letterings.boxes[tag.label].size}.Add(tag.corner).Inset(-l.labels.letterings.radius)
			shown[symbolID{int32(i), int32(tag.label)}] = shownLabel{box, int(tag.fade.Opacity())}
		}
	}
	return shown
}

func TestLabelsKeepApartAndInsideWithoutFlicker(t *testing.T) {
	s := crossing(15, 64) // into a second epoch
	p, before, total := playing(t, s), map[symbolID]shownLabel{}, 0
	changed := map[symbolID]int{} // the frame at which each last came or went
	blinks := 0
	for n := range s.Frames() {
		shown := labelsAt(t, p, n)
		for id, a := range shown {
			for other, b := range shown {
				if id != other && a.box.Overlaps(b.box) || !a.box.In(image.Rectangle{Max: s.Size}) {
					t.Fatalf("frame %d has labels at %v and %v", n, a.box, b.box)
				}
			}
			old, showed := before[id]
			if step := vecOf(a.box.Min.Sub(old.box.Min)).length(); showed && step > 20 && old.opacity > 64 {
				t.Errorf("frame %d: %v jumps %.0f pixels", n, id, step)
			}
			if n > 60 && math.Abs(float64(a.opacity-old.opacity)) > 80 { // once all are born
				t.Errorf("frame %d: %v goes from opacity %d to %d", n, id, old.opacity, a.opacity)
			}
			if went, ok := changed[id]; !showed && ok && n-went < 15 {
				blinks++
			}
			changed[id] = n
		}
		before, total = shown, total+len(shown)
	}
	if average := total / s.Frames(); average < 20 || blinks > 30 { // each may move once, as the epoch ends
		t.Errorf("%d of 30 labels show, and %d blink", average, blinks)
	}
}

func TestLabelsDoNotDependOnEarlierFrames(t *testing.T) {
	s := crossing(15, 70)
	whole := playing(t, s)
	for n := range s.Frames() {
		want := labelsAt(t, whole, n)
		if !slices.Contains([]int{7, 444, 1797, 1802, 2050}, n) {
			continue
		}
		alone := playing(t, s)
		labelsAt(t, alone, s.Frames()-1-n)
		if got := labelsAt(t, alone, n); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("frame %d:\n got %v\nwant %v", n, got, want)
		}
	}
}
