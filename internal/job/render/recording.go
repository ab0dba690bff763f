package render

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/media/live"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A recording draws a show's frames as they come.
type recording struct {
	job    Job
	show   *live.Show
	canvas scene.Canvas
	drawer *drawer
	first  int
	origin float64 // the time in the scene at which the output starts

	now     live.Moment
	isDrawn bool // the frame for now is
	last    frame
	written int
	warned  bool
}

func (r *recording) write(ctx context.Context, frames sequence) error {
	const longRun = 100_000 // frames: any start-up is repaid
	// The studies' garbage would otherwise double the heap. Pixels cost a collection nothing.
	const garbagePercent = 25
	defer debug.SetGCPercent(debug.SetGCPercent(garbagePercent))
	j := r.job
	j.Backend.Work = gpuWork(j.Scene, frames.first, min(frames.end, frames.first+longRun))
	b, err := backend.Open(j.Backend)
	if err != nil {
		return err
	}
	defer b.Close()
	canvas, err := b.NewCanvas(frames.size)
	if err != nil {
		return err
	}
	defer canvas.Close()
	readyLiveVideos(j.Scene)
	player := j.Scene.Play()
	defer player.Close()

	r.canvas, r.drawer, r.isDrawn = canvas, newDrawer(canvas, player, frames.first, frames.end), true
	defer r.drawer.aimAt(j.Output, frames.video, b, canvas)()
	r.drawer.depth = 1 // to keep a frame ahead would be to keep each one waiting for the next
	r.drawer.frameAt = func(n int) (*scene.Frame, error) { return player.FrameAt(n, r.now.Start) }
	frames.draw = func(n int) (frame, error) { return r.draw(ctx, b, n) }
	frames.status = r.status
	if j.Output.kind() == animation { // whose gaps count as frames
		frames.end = timeline.Endless
	}
	return j.Output.write(context.WithoutCancel(ctx), frames, j.Log)
}

// rehearse loads the first frame's layers and starts their decoders. A failure comes again when it matters.
func (r *recording) rehearse() {
	if f, err := r.drawer.frameAt(r.first); err == nil && r.canvas.Draw(f) == nil {
		_, _ = r.canvas.Read() // a GPU may have put the work off
	}
}

// draw returns io.EOF when there are no more frames.
func (r *recording) draw(ctx context.Context, b *backend.Backend, n int) (_ frame, err error) {
	if r.isDrawn {
		if err := r.await(ctx); err != nil {
			return frame{}, err
		}
	}
	start := seconds(r.now.Start - r.origin)
	if r.written == 0 {
		start = 0
	}
	if r.job.Output.kind() == animation { // which has lengths, and no times
		if gap := start - r.last.end; gap > time.Millisecond {
			r.last.start, r.last.end, r.isDrawn = r.last.end, start, false
			return r.last, nil
		}
		start = r.last.end
	}
	if r.last, err = r.drawer.next(); err != nil {
		return frame{}, drawingError(n, b, err)
	}
	r.last.number, r.last.start, r.last.end, r.last.heard = n, start, seconds(r.now.End-r.origin), seconds(r.now.Heard-r.origin)
	r.isDrawn = true
	r.written++
	return r.last, nil
}

// await moves the show on to the next frame that is wanted.
func (r *recording) await(ctx context.Context) (err error) {
	if r.first+r.written == r.drawer.end {
		return io.EOF
	}
	for r.now, err = r.show.Next(ctx); err == nil && r.now.End < r.origin+1e-6; {
		r.now, err = r.show.Next(ctx)
	}
	if ctx.Err() != nil {
		return io.EOF
	}
	if err == nil && !r.warned && r.now.Start > 1 && r.show.NoScreen() != nil {
		r.job.tell("there is no green or blue screen yet, so the frames are as they came")
		r.warned = true
	}
	return err
}

func (r *recording) status() string {
	return fmt.Sprintf(", %d dropped; Ctrl-C ends the recording", r.show.Dropped())
}
