package bench

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"time"

	"example.com/glview/cpuref"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A skipper says whether to leave out a draw, counted from 1.
type skipper func(draw int, f *scene.Frame) (bool, error)

// lazy is the reference, except that it leaves out some draws.
type lazy struct {
	scene.Renderer
	skips skipper
}

type lazyCanvas struct {
	scene.Canvas
	skips skipper
	draws int
}

func (l lazy) NewCanvas(size image.Point) (scene.Canvas, error) {
	canvas, err := l.Renderer.NewCanvas(size)
	return &lazyCanvas{Canvas: canvas, skips: l.skips}, err
}

func (c *lazyCanvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	c.draws++
	if skip, err := c.skips(c.draws, f); skip {
		return err
	}
	return c.Canvas.Draw(f, regions...)
}

func lazyBackend(skips skipper) *backend.Backend {
	return &backend.Backend{Renderer: lazy{cpuref.New(), skips}, Name: "lazy"}
}

func never(int, *scene.Frame) (bool, error)  { return false, nil }
func always(int, *scene.Frame) (bool, error) { return true, nil }

// timeJobs is a whole run, without the wait for a copy rate.
func timeJobs(t *testing.T, opts Options, jobs func(round int) Jobs, backends ...*backend.Backend) (*Run, string, error) {
	var out strings.Builder
	run := &Run{options: opts, backends: backends, copyRates: map[int]float64{0: 1e9, 1: 1e9}, began: time.Now(), table: table{out: &out}}
	err := run.Repeat(t.Context(), jobs)
	run.Finish()
	return run, out.String(), err
}

func smallPane(int) Jobs {
	return Inputs([]string{"pane"}, func(name string) (string, *timeline.Scene, error) {
		red := timeline.Fixed(timeline.Color{R: 200, A: 255})
		return name, &timeline.Scene{Size: image.Pt(8, 4), Layers: []timeline.Layer{{Color: red}}}, nil
	})
}

func timePane(t *testing.T, backends ...*backend.Backend) (*Run, string, error) {
	return timeJobs(t, Options{}, smallPane, backends...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%s", part, text)
		}
	}
}

func TestOnlyARendererThatDrawsIsVerified(t *testing.T) {
	for _, c := range []struct {
		name     string
		skips    skipper
		verified bool
	}{
		{"always draws", never, true},
		{"never draws", always, false},
		{"draws once", func(draw int, _ *scene.Frame) (bool, error) { return draw > 1, nil }, false},
		{"draws layers once", func(draw int, f *scene.Frame) (bool, error) { return draw > 1 && len(f.Layers) > 0, nil }, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			run, table, err := timePane(t, lazyBackend(c.skips))
			must(t, err)
			if run.Verified() != c.verified || strings.Contains(table, "WRONG: 32 pixels differ") == c.verified {
				t.Errorf("Verified is %v, with the table\n%s", run.Verified(), table)
			}
		})
	}
}

func TestTheBaselinesWrongPixelsAreOnlyMeasured(t *testing.T) {
	baseline := lazyBackend(always)
	baseline.Inexact = true
	run, table, err := timePane(t, lazyBackend(never), baseline)
	must(t, err)
	// It leaves a clear canvas where the opaque wiping colour is wanted.
	wantIn(t, table, "100% off ≤255", "off by 255.0 levels on average, and by 255 at worst, in pane")
	if exact, usual := run.Results[0], run.Results[1]; !run.Verified() || exact.VsBaseline != usual.FrameMS/exact.FrameMS {
		t.Errorf("got %+v", run.Results)
	}
}

func TestOnlyTheBaselineMayRefuseAScene(t *testing.T) {
	for _, c := range []struct {
		inexact, stops bool
		cause          error
	}{{true, false, errors.ErrUnsupported}, {true, true, backend.ErrHung}, {false, true, io.ErrShortBuffer}} {
		failing := lazyBackend(func(int, *scene.Frame) (bool, error) { return true, c.cause })
		failing.Inexact = c.inexact
		run, table, err := timePane(t, lazyBackend(never), failing)
		if errors.Is(err, c.cause) != c.stops || strings.Contains(table, c.cause.Error()) == c.stops || len(run.Results) != 1 {
			t.Errorf("%+v gave %v and\n%s", c, err, table)
		}
	}
}

func TestARunThatTimesNothingFails(t *testing.T) {
	baseline := lazyBackend(func(int, *scene.Frame) (bool, error) { return true, errors.ErrUnsupported })
	baseline.Inexact = true
	if _, _, err := timePane(t, baseline); err == nil || !strings.Contains(err.Error(), "unsupported") {
		t.Errorf("got %v", err)
	}
}

// A slowDisplay takes far longer than any frame of these tests.
type slowDisplay struct{ captions []string }

func (d *slowDisplay) Show(picture *image.NRGBA, caption string) error {
	d.captions = append(d.captions, fmt.Sprint(picture.NRGBAAt(0, 0), caption))
	time.Sleep(100 * time.Millisecond)
	return nil
}

func TestShowingAFrameIsNotTimed(t *testing.T) {
	var display slowDisplay
	run, _, err := timeJobs(t, Options{Display: &display}, smallPane, lazyBackend(never))
	must(t, err)
	wantIn(t, display.captions[0], "{200 0 0 255}", "pane, 8×4, lazy", "fps")
	if row := run.Results[0]; row.FrameMS+row.PrepareMS >= 100 {
		t.Errorf("got %+v", row)
	}
}

func TestMedianAndSpreadIgnoreAStall(t *testing.T) {
	s := samples{13, 10, time.Hour, 12, 11}
	if s.median() != 12 || s.spread() != 2 {
		t.Errorf("median %v, spread %v", s.median(), s.spread())
	}
}

func TestASampleCountsItsOwnPixels(t *testing.T) {
	size := image.Pt(101, 61)
	want, got := image.NewNRGBA(image.Rectangle{Max: size}), image.NewNRGBA(image.Rectangle{Max: size})
	got.Pix[len(got.Pix)-1] = 1
	for seed := range 20 {
		r := reference{picture: want, regions: sample(size, 0.25, seed)}
		for i, a := range r.regions {
			for _, b := range r.regions[:i] {
				if a.Overlaps(b) || !a.In(want.Rect) {
					t.Fatalf("seed %d gives %v", seed, r.regions)
				}
			}
		}
		if v := r.compare(got); v.checked != 4*25*15 || v.difference == nil || v.difference.First != image.Pt(100, 60) {
			t.Fatalf("seed %d gives %+v", seed, v)
		}
	}
}
