package bench

import (
	"encoding/json"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/glview/cpuref"
	"example.com/glview/gl"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// tinyJobs stand in for the score's scenes. Each frame of a loop has its own colour.
func tinyJobs(t *testing.T) (jobs []*Job) {
	const period = 16
	frame := func(n int) *scene.Frame {
		return &scene.Frame{Size: image.Pt(4, 2), Layers: []scene.Layer{{Color: color.NRGBA{R: uint8(n % period), A: 255}}}}
	}
	f := frame(workload.CheckedFrame)
	right, err := scene.Render(cpuref.New(), f)
	must(t, err)
	for _, name := range workload.ScoreNames() {
		want := &reference{frame: f, number: workload.CheckedFrame, regions: whole(f.Size), checksum: workload.Checksum(right)}
		jobs = append(jobs, &Job{name: name, size: f.Size, frame: frame, period: period, firstFrames: 1, scored: true, want: want})
	}
	return jobs
}

func tinyScore(t *testing.T) func(int) Jobs { return everyRound(slices.Values(tinyJobs(t))) }

// A fakeCard draws bursts with the reference, and says that each frame took so long.
type fakeCard struct {
	scene.Renderer
	frame time.Duration
}

type fakeCardCanvas struct {
	scene.Canvas
	frame time.Duration
}

func (c fakeCard) NewCanvas(size image.Point) (scene.Canvas, error) {
	canvas, err := c.Renderer.NewCanvas(size)
	return fakeCardCanvas{canvas, c.frame}, err
}

func (c fakeCardCanvas) DrawBurst(frames []*scene.Frame) (time.Duration, error) {
	return c.frame * time.Duration(len(frames)), c.Draw(frames[len(frames)-1])
}

func cardBackend(frame time.Duration) *backend.Backend {
	b := &backend.Backend{Renderer: fakeCard{cpuref.New(), frame}, Name: "gl-compute", Card: &backend.Card{Number: 1}}
	b.Watch(time.Minute)
	return b
}

func TestAScoreIsByTheGPUsTimerWhereThatIsReal(t *testing.T) {
	software := cardBackend(time.Second)
	software.Software = true
	for timer, backends := range map[string][]*backend.Backend{
		"gpu":  {cardBackend(4 * time.Millisecond)},
		"host": {cardBackend(0), software, lazyBackend(never)},
	} {
		for _, b := range backends {
			run, table, err := timeJobs(t, Options{}, tinyScore(t), b)
			must(t, err)
			s, row := run.Score[0], run.Results[0]
			if s.Points == nil || s.Timer != timer || (*s.Points == 25_000) != (timer == "gpu") || (row.Queued > 1) != (b.Card != nil) {
				t.Errorf("want the %s timer; got %+v and\n%s", timer, s, table)
			}
		}
	}
}

func TestEachSceneHasTheSameWeight(t *testing.T) {
	if got := points(meanMS([]result{{FrameMS: 1}, {FrameMS: 500, GPUMS: 100}})); got != 10_000 {
		t.Errorf("1000 and 10 frames a second gave %d", got)
	}
}

func TestWhatVoidsAScore(t *testing.T) {
	named := func(name string, b *backend.Backend) *backend.Backend {
		b.Name, b.Inexact = name, name == backend.Baseline
		return b
	}
	// skipsAfter stops drawing layers once it has been given so many canvases.
	skipsAfter := func(canvases int, err error) *backend.Backend {
		return lazyBackend(func(draw int, f *scene.Frame) (bool, error) {
			if draw == 1 {
				canvases--
			}
			return canvases < 0 && len(f.Layers) > 0, err
		})
	}
	for reason, c := range map[string]struct {
		opts    Options
		backend *backend.Backend
	}{
		"wrong pixels in score1-layers": {Options{}, skipsAfter(0, nil)},
		"wrong pixels in score1-fog":    {Options{For: 1}, skipsAfter(8, nil)}, // in the second round
		"only 2 of the 6":               {Options{}, skipsAfter(2, backend.ErrHung)},
		"not exact":                     {Options{}, named(backend.Baseline, lazyBackend(never))},
		"--threads":                     {Options{FewerThreads: true}, cardBackend(0)},
		"--kernels":                     {Options{Opened: backend.Options{Kernels: "Go"}}, named("cpu", lazyBackend(never))},
		"--tile":                        {Options{Opened: backend.Options{Tuning: gl.Tuning{Tile: 8}}}, cardBackend(0)},
	} {
		run, table, _ := timeJobs(t, c.opts, tinyScore(t), named("ref", lazyBackend(never)), c.backend)
		wantIn(t, table, "void", reason, "frame ms")
		voidsAll := reason == "only 2 of the 6" || reason == "--threads"
		if run.Score[1].Points != nil || (run.Score[0].Points == nil) != voidsAll {
			t.Errorf("%s: got %+v", reason, run.Score)
		}
	}
}

func TestAChecksumThatRefMissesStopsTheRun(t *testing.T) {
	jobs := tinyJobs(t)
	jobs[0].want.checksum++
	if _, _, err := timeJobs(t, Options{}, everyRound(slices.Values(jobs)), lazyBackend(never)); err == nil || !strings.Contains(err.Error(), "even ref") {
		t.Errorf("got %v", err)
	}
}

func TestScoresAreSavedChartedAndCompared(t *testing.T) {
	before, _, err := timeJobs(t, Options{}, tinyScore(t), cardBackend(4*time.Millisecond), lazyBackend(always))
	must(t, err)
	after, _, err := timeJobs(t, Options{}, tinyScore(t), cardBackend(2*time.Millisecond), lazyBackend(never))
	must(t, err)
	stem := filepath.Join(t.TempDir(), "run")
	must(t, before.Save(stem+".json", stem+".csv", stem+".svg"))
	read := func(ending string) string {
		text, err := os.ReadFile(stem + ending)
		must(t, err)
		return string(text)
	}
	var file struct{ Score []map[string]any }
	must(t, json.Unmarshal([]byte(read(".json")), &file))
	if void, there := file.Score[1]["score"]; file.Score[0]["score"] != 25_000.0 || file.Score[0]["version"] != 1.0 || void != nil || !there {
		t.Errorf("got %v", file.Score)
	}
	wantIn(t, read(".csv"), ",score\n", ",25000\n")
	wantIn(t, read(".svg"), "Score, version 1", ">25000 (", ">void (wrong pixels")

	loaded, err := Load(stem + ".json")
	must(t, err)
	var out strings.Builder
	must(t, Compare(&out, loaded, &after.Report))
	wantIn(t, out.String(), "25000      50000  2.00×", "void")
	loaded.Score[0].Version = 9
	must(t, Compare(&out, loaded, &after.Report))
	wantIn(t, out.String(), "versions 9 and 1 cannot be compared")
}

func TestBurstsAreDeepOnAFastCardAndShortOnASlowOne(t *testing.T) {
	for frame, want := range map[time.Duration]int{
		0: 1025, 100 * time.Microsecond: 401, 20 * time.Millisecond: 8, 100 * time.Millisecond: 4, 3 * time.Second: 1,
	} {
		if got := burstDepth(frame, 16); got != want {
			t.Errorf("frames of %v are queued %d deep, want %d", frame, got, want)
		}
	}
}

func TestOnlySlowDevicesGetTheShortTour(t *testing.T) {
	for frame, slow := range map[time.Duration]bool{time.Millisecond: false, time.Second: true} {
		card, processor := cardBackend(frame), lazyBackend(never)
		run, _, err := timeJobs(t, Options{}, tinyScore(t), card, processor)
		must(t, err)
		if run.isSlow(card) != slow || run.isSlow(processor) {
			t.Errorf("with frames of %v the card is slow: %t", frame, run.isSlow(card))
		}
	}
}

func TestTheTourLeavesOutWhatMemoryCannotHold(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1 << 30))
	if !roomFor(usualSize()) || roomFor(image.Pt(3840, 2160)) {
		t.Error("a gigabyte is to hold 1080p, and not 4K")
	}
}
