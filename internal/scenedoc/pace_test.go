package scenedoc

import (
	"math"
	"slices"
	"testing"

	"example.com/glview/timeline"
)

func frameStarts(s *timeline.Scene) (milliseconds []int) {
	for n := range s.Frames() {
		milliseconds = append(milliseconds, int(math.Round(1000*s.Time(n))))
	}
	return milliseconds
}

func TestSteadyVideosSetTheRate(t *testing.T) {
	enterFixtures(t)
	film(t, "15.mp4", "color=s=16x16:r=15:d=0.4")
	film(t, "25.mp4", "color=s=16x16:r=25:d=0.4")
	for _, c := range []struct {
		inputs []string
		fps    float64
	}{
		{[]string{"15.mp4", "{color: red, from: 0.2}"}, 15},
		{[]string{"15.mp4", "{color: red, from: 0.21}"}, 30},
		{[]string{"15.mp4", "{color: red, opacity: {0: 0, 0.4: 1}}"}, 30},
		{[]string{"15.mp4", "{image: 25.mp4, from: 0.4, opacity: {0.4: 0, 0.6: 1}}"}, 25},
	} {
		if s := mustLoad(t, c.inputs...); s.FPS != c.fps {
			t.Errorf("%v has %g frames a second, want %g", c.inputs, s.FPS, c.fps)
		}
	}
}

func TestThingsMoveOnTimeOverAStillScreen(t *testing.T) {
	enterFixtures(t)
	film(t, "screen.mkv", "color=s=16x16:r=25:d=1.04,select='lt(n,2)+gte(n,25)'", "-fps_mode", "passthrough")
	for layer, want := range map[string][]int{
		"{color: red}":                                      {0, 40, 1000},
		"{color: red, from: 0.3, until: 0.5}":               {0, 40, 300, 500, 1000},
		"{color: red, opacity: {0.2: 0, 0.3: 1, 0.9: 1}}":   {0, 40, 200, 233, 267, 300, 1000},
		"{color: red, opacity: {0: 0, 0.5: 1, hold: true}}": {0, 40, 500, 1000},
		"{color: red, from: 0.5, opacity: {0: 0, 0.5: 1}}":  {0, 40, 500, 1000},
		"{color: red, from: 1.14}":                          {0, 40, 1000, 1035, 1070, 1105, 1140},
		"{image: a.png, sheet: 1x1, rate: 9, until: 0.14}":  {0, 40, 73, 107, 140, 1000},
		"{image: screen.mkv, from: 0.5, trim: [0, 0.1]}":    {0, 40, 500, 540, 1000},
	} {
		if got := frameStarts(mustLoad(t, "screen.mkv", layer)); !slices.Equal(got, want) {
			t.Errorf("under %s, frames start at %v, want %v", layer, got, want)
		}
	}
}
