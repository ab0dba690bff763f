// Package bench times renderers, checks the pixels of what it timed, and gives
// each renderer a score.
package bench

import (
	"context"
	"fmt"
	"image"
	"runtime"
	"time"

	"example.com/glview/internal/check/bench/sensors"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// leastSamples keeps a median meaningful when one sample outlasts the budget.
const leastSamples = 3

// A timing is what one renderer made of one job.
type timing struct {
	prepare time.Duration // for one frame's pictures: shaders, uploads, run lists
	laps    laps
	depth   int // frames in a lap
	reads   samples
	verdict verdict // on the last timed frame
	reading sensors.Reading
}

// measure draws the job's frames whole for about its budget.
func (r *Run) measure(ctx context.Context, b *backend.Backend, job *Job) (t timing, err error) {
	canvas, err := b.NewCanvas(job.size)
	if err != nil {
		return t, err
	}
	defer canvas.Close()
	title := fmt.Sprintf("%s, %d×%d, %s on %s", job.name, job.size.X, job.size.Y, b.Name, b.Device)
	watch := &stopwatch{canvas: canvas, depth: 1, job: job, preview: &preview{display: r.options.Display, title: printable(title)}}
	budget := r.options.Budget
	if job.scored {
		budget, watch.burster = job.budget, backend.BursterOf(canvas)
	}

	first, err := warmUp(ctx, watch, b, budget/6)
	if err != nil {
		return t, err
	}
	if err := watch.draw(ctx, &t.laps, leastSamples-1, budget); err != nil {
		return t, err
	}
	if r.repeats() {
		if t.reading, err = readUnderLoad(ctx, watch, b); err != nil {
			return t, err
		}
	}
	if err := t.check(ctx, watch); err != nil {
		return t, err
	}
	usual := t.laps.host.median() * time.Duration(job.firstFrames+1)
	t.prepare, t.depth = max(first-usual, 0)/time.Duration(job.firstFrames), watch.depth
	return t, nil
}

// warmUp returns what the first frames took, and draws on for at least so long.
func warmUp(ctx context.Context, watch *stopwatch, b *backend.Backend, span time.Duration) (first time.Duration, err error) {
	var warm laps
	// Some work waits until a layer has stayed for a frame.
	if err := watch.draw(ctx, &warm, watch.job.firstFrames+1, 0); err != nil {
		return 0, err
	}
	start := time.Now()
	if err := b.Settle(); err != nil {
		return 0, err
	}
	first = time.Since(start)
	for _, took := range warm.host {
		first += took
	}
	runtime.GC() // or collecting what loading left behind would take a core from the draws

	start = time.Now()
	if watch.burster == nil {
		return first, watch.draw(ctx, &warm, 1, span)
	}
	if err := watch.deepen(ctx); err != nil {
		return 0, err
	}
	return first, watch.draw(ctx, &warm, 0, span-time.Since(start))
}

// readUnderLoad reads the sensors during laps that are not timed. Clocks fall as
// soon as a device is idle, and reading them can itself take a core.
func readUnderLoad(ctx context.Context, watch *stopwatch, b *backend.Backend) (sensors.Reading, error) {
	const intoTheLap = 10 * time.Millisecond
	done := make(chan sensors.Reading, 1)
	time.AfterFunc(intoTheLap, func() { done <- sensors.Read(ctx, b.Card) })
	for len(done) == 0 {
		if _, _, err := watch.lap(); err != nil {
			return sensors.Reading{}, err
		}
	}
	return <-done, nil
}

// check times one more lap, and judges its last frame.
func (t *timing) check(ctx context.Context, watch *stopwatch) error {
	want := watch.job.want
	// The canvas may hold the right pixels by now, so a draw that did nothing
	// would pass. Wipe them out before the draw that is checked.
	spoiled, err := want.spoil(watch.canvas)
	if err != nil {
		return err
	}
	watch.endWith(want.number)
	if err := watch.draw(ctx, &t.laps, 1, 0); err != nil {
		return err
	}
	var got *image.NRGBA
	if got, t.reads, err = readBack(watch.canvas); err != nil {
		return err
	}
	if t.verdict = spoiled; spoiled.difference == nil {
		t.verdict, err = want.judge(got)
	}
	return err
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
