package timeline

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/glview/damage"
	"example.com/glview/scene"
)

var red = Fixed(Color{R: 255, A: 255})

// A tally counts what is done with some clips.
type tally struct{ opened, open, reads atomic.Int32 }

type countedClip struct {
	*tally
	length int
	err    error
}

func (c *countedClip) Len() int { return c.length }
func (c *countedClip) Close()   { c.open.Add(-1) }

func (c *countedClip) Open() ClipReader {
	c.opened.Add(1)
	c.open.Add(1)
	return c
}

func (c *countedClip) Read(int) (Still, error) {
	c.reads.Add(1)
	return Still{Picture: picture(8, 8)}, c.err
}

func picture(width, height int) *scene.Picture {
	return scene.Adopt(image.NewNRGBA(image.Rect(0, 0, width, height)))
}

// slides has one a second, each changed by edit.
func slides(count int, edit func(l *Layer)) (*Scene, *tally) {
	s, counts := &Scene{Size: image.Pt(8, 8), FPS: 1, Duration: float64(count)}, &tally{}
	for i := range count {
		l := Layer{Still: Still{Picture: picture(8, 8)}, Source: &countedClip{tally: counts, length: 1}, From: float64(i), Until: float64(i + 1)}
		edit(&l)
		s.Layers = append(s.Layers, l)
	}
	return s, counts
}

func playing(t *testing.T, s *Scene) *Player {
	p := s.Play()
	t.Cleanup(p.Close)
	return p
}

func frameAt(t *testing.T, p *Player, n int) *scene.Frame {
	t.Helper()
	f, err := p.Frame(n)
	if err == nil {
		err = f.Check(f.Size)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestSlidesLoadOnceAndGo(t *testing.T) {
	for name, edit := range map[string]func(*Layer){
		"timed":   func(*Layer) {},
		"covered": func(l *Layer) { l.Until, l.Opaque = 0, true },
		"peeled":  func(l *Layer) { l.From, l.Until, l.Opaque = 0, 61-l.Until, true },
		"faded": func(l *Layer) {
			l.Opacity = Track[Number]{{Time: l.From - 1}, {l.From, 1, Hold}, {Time: l.Until}}
			l.From, l.Until = 0, 0
		},
	} {
		s, counts := slides(60, edit)
		alone := s.Play()
		frameAt(t, alone, 30)
		alone.Close()
		if counts.reads.Swap(0) != 1 {
			t.Errorf("%s: a frame alone loads more than its own slide", name)
		}
		p := playing(t, s)
		for n := range 60 {
			if f := frameAt(t, p, n); len(f.Layers) != 1 || len(p.layers.open) > 1+aheadLayers {
				t.Fatalf("%s: frame %d has %d layers, and %d are open", name, n, len(f.Layers), len(p.layers.open))
			}
			if n > 0 && n < 59 && len(p.layers.open) == 1 {
				t.Fatalf("%s: nothing is loaded ahead of frame %d", name, n)
			}
		}
		if counts.reads.Load() != 60 || counts.open.Load() != 1 {
			t.Errorf("%s: %d reads, and %d readers are left", name, counts.reads.Load(), counts.open.Load())
		}
	}
}

func TestAClipIsNotReadUnderACutaway(t *testing.T) {
	s, _ := slides(10, func(l *Layer) { l.Opaque = true })
	talk := &tally{}
	s.Layers = []Layer{{Still: Still{Picture: picture(8, 8)}, Clip: &countedClip{tally: talk, length: 10}, Rate: 1}, s.Layers[3], s.Layers[4], s.Layers[7]}
	p := playing(t, s)
	for n := range 10 {
		frameAt(t, p, n)
		if shown, want := p.SceneLayer(0), map[int]int{3: 1, 4: 2, 7: 3}[n]; shown != want {
			t.Errorf("frame %d starts with layer %d, and not %d", n, shown, want)
		}
	}
	if reads := talk.reads.Load(); reads != 7 {
		t.Errorf("%d frames were read, of which 7 show", reads)
	}
}

func TestWhatMayShowThroughIsKept(t *testing.T) {
	for name, edit := range map[string]func(*Layer){
		"not opaque":  func(l *Layer) { l.Opaque = false },
		"translucent": func(l *Layer) { l.Opacity = Fixed(Number(0.9)) },
		"fading in":   func(l *Layer) { l.Opacity = Track[Number]{{}, {Time: 2, Value: 1}} },
		"shifted":     func(l *Layer) { l.At = Fixed(Vec{0.25, 0}) },
		"smaller":     func(l *Layer) { l.Scale = Fixed(Vec{0.5, 1}) },
		"turned":      func(l *Layer) { l.Rotate = Fixed(Number(3)) },
		"blended":     func(l *Layer) { l.Blend = scene.Mix256 },
	} {
		s, _ := slides(2, func(l *Layer) { l.Until, l.Opaque = 0, true })
		edit(&s.Layers[1])
		if f := frameAt(t, playing(t, s), 1); len(f.Layers) != 2 {
			t.Errorf("a slide that is %s hides the one under it", name)
		}
	}
}

func TestAClipThatHasEndedIsClosed(t *testing.T) {
	s, counts := slides(12, func(l *Layer) {
		l.Clip, l.Source = &countedClip{tally: l.Source.(*countedClip).tally, length: 2}, nil
		l.Rate, l.Once, l.Until = 1, true, 0
	})
	s.Duration++
	p := playing(t, s)
	for n := range s.Frames() {
		frameAt(t, p, n)
	}
	if counts.open.Load() != 0 || counts.opened.Load() != 12 || counts.reads.Load() != 24 {
		t.Errorf("%d of %d readers are open, after %d reads", counts.open.Load(), counts.opened.Load(), counts.reads.Load())
	}
}

func TestSwitchKeepsReaders(t *testing.T) {
	s, counts := slides(3, func(*Layer) {})
	p := playing(t, s)
	before := frameAt(t, p, 1).Layers[0].Picture
	edited := *s
	edited.Layers = slices.Clone(s.Layers)
	edited.Layers[1].At = Fixed(Vec{1, 1})
	p.Switch(&edited)
	p.Switch(&edited)
	if after := frameAt(t, p, 1).Layers[0].Picture; after != before || counts.opened.Load() != 1 || p.SceneLayer(0) != 1 {
		t.Errorf("%d readers were opened, for layer %d", counts.opened.Load(), p.SceneLayer(0))
	}
	p.Close()
	if counts.open.Load() != 0 {
		t.Errorf("%d readers are left", counts.open.Load())
	}
}

func TestABadSlideFailsOnItsOwnFrame(t *testing.T) {
	damaged := errors.New("damaged")
	s, _ := slides(4, func(*Layer) {})
	s.Layers[2].Source.(*countedClip).err = damaged
	s.Layers[2].Locate = func(err error) error { return fmt.Errorf("here: %w", err) }
	p := playing(t, s)
	for n := range 4 {
		if _, err := p.Frame(n); errors.Is(err, damaged) != (n == 2) || n == 2 && err.Error() != "layer 3: here: damaged" {
			t.Errorf("frame %d: %v", n, err)
		}
	}
}

func TestAScheduleAgreesWithItsSpans(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	spans := make([]span, 200)
	for i := range spans {
		from := float64(rng.IntN(50))
		spans[i] = span{from, from + float64(rng.IntN(8)-1)}
	}
	s, time := newSchedule(spans), 0.0
	for range 500 {
		time = float64((int(time) + 57 + rng.IntN(10)) % 60)
		var want []int32
		for i := range spans {
			if spans[i].contains(time) {
				want = append(want, int32(i))
			}
		}
		if s.seek(time); !slices.Equal(s.active, want) {
			t.Fatalf("at %g: %v, want %v", time, s.active, want)
		}
	}
}

func TestComingAndGoingRedrawsOnlyItself(t *testing.T) {
	point := func(time, x float64) Waypoint { return Waypoint{Time: time, At: scene.Pt(x, 50), Scale: 1, Opacity: 1} }
	var routes [][]Waypoint
	s := &Scene{Size: image.Pt(1000, 1000), FPS: 1}
	for i := range 100 {
		n := float64(i)
		routes = append(routes, []Waypoint{point(n, 10*n), point(n+9.5, 10*n)})
		s.Layers = append(s.Layers, Layer{Color: red, Size: Fixed(Vec{5, 5}), At: Fixed(Vec{10 * n, 0}), From: n, Until: n + 10})
	}
	s.Layers = append(s.Layers, Layer{Color: red, Size: Fixed(Vec{4, 4}), Instances: Moving(routes, nil)}, Layer{Color: Fixed(Color{A: 9})})
	p := playing(t, s)
	var tracker damage.Tracker
	for n := range 100 {
		f := frameAt(t, p, n)
		if len(f.Layers) > 12 || len(f.Layers[len(f.Layers)-2].Placements) > 10 {
			t.Fatalf("frame %d holds what is not on screen", n)
		}
		if regions, _ := tracker.Next(f); n > 0 && (len(regions) == 0 || len(regions) > 4) {
			t.Fatalf("frame %d redraws %v", n, regions)
		}
	}
}
