package viewer

import (
	"slices"
	"testing"
	"time"
)

const grouped = `size: [800, 600]
layers:
  - color: "#102030"
  - layers:
      - {image: sprite.png}
      - {color: red, size: [10, 10], at: [20, 20], blend: multiply, mask: {color: white, width: 50%}}
    size: [100, 100]
    at: [100, 100]
    scale: 2
    filter: nearest
    brightness: {0: 1, 1: 1}
`

func TestTheListGoesIntoGroups(t *testing.T) {
	s := start(t, grouped)
	var order []int
	for range 5 {
		order = append(order, s.work.selected)
		s.send(Key{Name: "down"})
	}
	if want := []int{1, 3, 4, 2, 0}; !slices.Equal(order, want) {
		t.Errorf("the rows are %v, want %v", order, want)
	}
}

func TestHidingAndSoloingWithinAGroup(t *testing.T) {
	s := start(t, grouped)
	s.send(Key{Name: "down"}, Char('s'))
	s.wantPixel(142, 142, red)
	s.wantPixel(158, 142, nothing)
	s.send(Key{Name: "down"}, Char('v'))
	s.wantPixel(158, 142, red)
	s.send(Key{Name: "up"}, Char('s'), Char('v'))
	s.wantPixel(142, 142, green)
	s.wantPixel(0, 0, navy)
}

func TestASecondClickGoesIntoAGroup(t *testing.T) {
	s := start(t, grouped)
	s.send(Char('1'), Key{Name: "escape"})
	for _, want := range []int{1, 2} {
		if s.drag(s.over(110, 110)); s.work.selected != want || len(s.outline()) != 4 {
			t.Fatalf("layer %d is selected, want %d", s.work.selected, want)
		}
	}
	if corner := s.outline()[2].From; corner != s.camera.toScreen(180, 180) {
		t.Errorf("the outline's far corner is at %v", corner)
	}
	s.drag(s.over(110, 110), s.over(150, 110), s.over(210, 110))
	s.wantPixel(199, 100, navy)
	s.wantPixel(200, 100, red)
}

func TestTheProbeExplainsAGroupOnceItIsStill(t *testing.T) {
	s := start(t, grouped)
	s.typeText("1")
	s.send(s.over(142, 142))
	var got []string
	for _, line := range s.work.appendLines(nil, s.work.probe.steps, s.work.nodes, 0) {
		got = append(got, line.text)
	}
	if want := []string{"2 group of 2", "2 red pane", "mask, multiply blend", "1 sprite.png", "1 #102030 pane"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	s.send(Char(' '))
	s.wait(100 * time.Millisecond)
	if s.wait(0); !s.probeRests() || s.work.probe.found {
		t.Error("the probe holds up playing")
	}
}
