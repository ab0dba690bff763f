// Package bench times renderers, and checks the pixels of what it timed.
package bench

import (
	"image"
	"image/color"
	"runtime"
	"slices"
	"time"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// leastSamples keeps a median meaningful when one sample outlasts the budget.
const leastSamples = 3

// A timing is what one renderer made of one job.
type timing struct {
	prepare time.Duration // for one frame's pictures: shaders, uploads, run lists
	draws   samples
	reads   samples
	verdict verdict // on the last timed draw
}

// samples are the times that one step took.
type samples []time.Duration

// quantile returns the time that this share of the samples beat.
func (s samples) quantile(share float64) time.Duration {
	return slices.Sorted(slices.Values(s))[int(share*float64(len(s)))]
}

func (s samples) median() time.Duration { return s.quantile(0.5) }

// spread is the distance between the quartiles.
func (s samples) spread() time.Duration { return s.quantile(0.75) - s.quantile(0.25) }

// A stopwatch draws a job's frames one after another, off screen, so that no
// time waits for a display.
type stopwatch struct {
	canvas scene.Canvas
	job    *Job
	next   int
}

// measure draws the job's frames whole for about the budget.
func measure(r scene.Renderer, job *Job, want *reference, budget time.Duration) (t timing, err error) {
	canvas, err := r.NewCanvas(job.size)
	if err != nil {
		return t, err
	}
	defer canvas.Close()
	watch := stopwatch{canvas: canvas, job: job}

	first, err := watch.draw(job.period+1, 0) // some work waits until a layer has stayed for a frame
	if err != nil {
		return t, err
	}
	runtime.GC() // or collecting what loading left behind would take a core from the draws
	if _, err = watch.draw(1, budget/6); err != nil {
		return t, err
	}
	if t.draws, err = watch.draw(leastSamples-1, budget); err != nil {
		return t, err
	}

	// The canvas may hold the right pixels by now, so a draw that did nothing
	// would pass. Wipe them out before the draw that is checked.
	spoiled, err := spoil(canvas, want.picture)
	if err != nil {
		return t, err
	}
	watch.next = want.frame
	last, err := watch.draw(1, 0)
	if err != nil {
		return t, err
	}
	got, reads, err := readBack(canvas)
	if err != nil {
		return t, err
	}
	t.draws, t.reads, t.verdict = append(t.draws, last...), reads, spoiled
	if spoiled.difference == nil {
		t.verdict = want.judge(got)
	}
	usual := t.draws.median()
	for _, took := range first {
		t.prepare += took - usual
	}
	t.prepare = max(t.prepare, 0) / time.Duration(job.period)
	return t, nil
}

// draw times at least so many frames, and goes on for at least so long.
func (w *stopwatch) draw(count int, span time.Duration) (samples, error) {
	var times samples
	for begun := time.Now(); len(times) < count || time.Since(begun) < span; w.next++ {
		f := w.job.frame(w.next)
		start := time.Now()
		if err := w.canvas.Draw(f); err != nil {
			return nil, err
		}
		times = append(times, time.Since(start))
	}
	return times, nil
}

func readBack(canvas scene.Canvas) (got *image.NRGBA, times samples, err error) {
	for range leastSamples {
		start := time.Now()
		if got, err = canvas.Read(); err != nil {
			return nil, nil, err
		}
		times = append(times, time.Since(start))
	}
	return got, times, nil
}

// spoil fills the canvas with a colour that want does not start with, and
// checks that it took. It is opaque, so that the baseline can hold it too.
func spoil(canvas scene.Canvas, want *image.NRGBA) (verdict, error) {
	corner := raster.View(want).Pix[0]
	blank := scene.Frame{
		Size:       want.Rect.Size(),
		Background: color.NRGBA{R: ^corner.R, G: corner.G ^ 0x5a, B: corner.B ^ 0xa5, A: 255},
	}
	if err := canvas.Draw(&blank); err != nil {
		return verdict{}, err
	}
	got, err := canvas.Read()
	if err != nil {
		return verdict{}, err
	}
	picture, grid := raster.New(blank.Size)
	raster.Fill(grid.Pix, blank.Background)
	spoiled := reference{picture: picture, regions: []image.Rectangle{blank.Bounds()}}
	return spoiled.judge(got), nil
}
