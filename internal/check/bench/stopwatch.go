package bench

import (
	"context"
	"slices"
	"time"

	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// samples are the times that one step took.
type samples []time.Duration

// quantile returns the time that this share of the samples beat.
func (s samples) quantile(share float64) time.Duration {
	return slices.Sorted(slices.Values(s))[int(share*float64(len(s)))]
}

func (s samples) median() time.Duration { return s.quantile(0.5) }

// spread is the distance between the quartiles.
func (s samples) spread() time.Duration { return s.quantile(0.75) - s.quantile(0.25) }

// laps are the times of a frame: by the host's clock, and by the device's, which
// are zero where it has none.
type laps struct{ host, device samples }

// A stopwatch draws a job's frames one after another, off screen, so that no
// time waits for a display.
type stopwatch struct {
	canvas  scene.Canvas
	burster backend.Burster // nil to wait for each frame
	depth   int             // frames in a lap
	job     *Job
	next    int
	preview *preview
}

// draw adds at least so many laps, and goes on for at least so long.
func (w *stopwatch) draw(ctx context.Context, to *laps, count int, span time.Duration) error {
	for spent := time.Duration(0); count > 0 || spent < span; count-- {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		host, device, err := w.lap()
		if err != nil {
			return err
		}
		spent += host
		to.host = append(to.host, host/time.Duration(w.depth))
		to.device = append(to.device, device/time.Duration(w.depth))
		if err := w.preview.offer(w.canvas, to.host); err != nil {
			return err
		}
	}
	return nil
}

func (w *stopwatch) lap() (host, device time.Duration, err error) {
	frames := make([]*scene.Frame, w.depth)
	for i := range frames {
		frames[i] = w.job.frame(w.next)
		w.next++
	}
	start := time.Now()
	if w.burster == nil {
		err = w.canvas.Draw(frames[0])
	} else {
		device, err = w.burster.DrawBurst(frames)
	}
	return time.Since(start), device, err
}

// endWith makes frame n the last of the next lap.
func (w *stopwatch) endWith(n int) { w.next = n + (w.job.period-1)*(w.depth-1) }

// deepen makes a lap as many frames as suit the device. A waited-for frame
// overstates a fast card's time, so it takes a few steps to get there.
func (w *stopwatch) deepen(ctx context.Context) error {
	for {
		var trial laps
		if err := w.draw(ctx, &trial, 1, 0); err != nil {
			return err
		}
		before := w.depth
		w.depth = burstDepth(trial.host[0], w.job.period)
		if w.depth < 2*before {
			return nil
		}
	}
}

// burstDepth returns how many frames to queue: enough that starting and ending
// a burst cost nothing beside them, but few where each is long in itself.
func burstDepth(frame time.Duration, period int) int {
	const (
		usualBurst, longestBurst = 40 * time.Millisecond, 400 * time.Millisecond
		usualDepth, mostDepth    = 8, 1024
	)
	frame = max(frame, usualBurst/mostDepth)
	depth := int(max(usualBurst/frame, min(usualDepth, longestBurst/frame), 1))
	if depth >= period { // each burst then ends one frame on, and a preview moves smoothly
		depth += 1 - depth%period
	}
	return depth
}
