// Package render draws a scene's frames and writes them out.
//
// One goroutine draws, and only what changed since the last frame. Others hand
// copies of the canvas to a sink, which is the only part that knows the format.
package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/timeline"
)

// A Job is a run of a scene's frames, and where they go.
type Job struct {
	Scene   *timeline.Scene // which the job uses up
	Frames  Range
	Backend backend.Options
	Output  Output
	Log     io.Writer // takes notes and, if it is a terminal, a progress bar

	claim func(path string) error // in a batch, refuses a file that another job writes
	lane  *lane                   // in a batch, has the renderer
}

// Check reports whether the output can be written, before the scene is loaded.
func (j Job) Check() error {
	if err := j.Output.Check(); err != nil {
		return err
	}
	if j.Output.Path == "-" {
		return nil
	}
	return outfile.Check(j.Output.names()(j.Frames.first))
}

// Run does the job. If it fails or ctx ends, no file is left half written: of a
// live scene the frames so far are kept, and of any other none.
func (j Job) Run(ctx context.Context) error {
	err := j.run(ctx)
	if j.Output.Path == "-" && isBrokenPipe(err) { // the reader has had all that it wants
		return nil
	}
	return err
}

func (j Job) run(ctx context.Context) error {
	if j.Scene.IsLive() {
		return j.record(ctx)
	}
	if j.Output.Format == videoenc.Y4M && j.Scene.FrameEnds != nil { // which has only a rate
		j.Scene.Duration, j.Scene.FrameEnds = j.Scene.Time(j.Scene.Frames()), nil
	}
	first, end, err := j.span()
	if err != nil {
		return err
	}
	if err := j.Output.checkApart(first, end); err != nil {
		return err
	}
	j.Output.Picture.Plays = j.Scene.Plays
	j.Backend.Work = gpuWork(j.Scene, first, end)
	if j.lane == nil {
		j.lane = new(lane)
		defer j.lane.close()
	}
	b, err := j.lane.renderer(j.Backend)
	if err != nil {
		return err
	}

	// A video has alpha only if it needs it, which any frame may be the first to
	// show. It is then begun again, which a pipe does not allow.
	frames := sequence{size: j.Scene.Size, first: first, end: end, video: videoOf(j.Scene, first, end)}
	readyVideos(j.Scene)
	frames.video.Alpha = outfile.IsStream(j.Output.Path)
	err = j.write(ctx, b, frames)
	if errors.Is(err, videoenc.ErrNeedsAlpha) {
		frames.video.Alpha = true
		err = j.write(ctx, b, frames)
	}
	if err == nil {
		j.Output.noteLeftovers(j.Log, j.Scene.Frames())
		j.tell(j.Scene.Notes...)
	}
	return err
}

func (j Job) tell(notes ...string) {
	for _, note := range notes {
		fmt.Fprintf(j.Log, "glview: %s\n", note)
	}
}

func (j Job) write(ctx context.Context, b *backend.Backend, frames sequence) error {
	if backdrop, ok := j.backdrop(); ok {
		return j.writeOver(ctx, b, backdrop, frames.first)
	}
	canvas, err := j.lane.canvasOf(frames.size)
	if err != nil {
		return err
	}
	player := j.Scene.Play()
	defer player.Close()
	d := newDrawer(canvas, player, frames.first, frames.end)
	if j.Output.kind() == onePicture && j.lane.keepsJob() {
		d.tracker, j.Output.series = &j.lane.tracker, &j.lane.series
	} else {
		defer j.lane.closeCanvas()
	}
	defer d.aimAt(j.Output, frames.video, b, canvas)()
	frames.draw = func(n int) (frame, error) {
		if j.claim != nil && j.Output.kind() == numberedPictures {
			if err := j.claim(j.Output.names()(n)); err != nil {
				return frame{}, err
			}
		}
		f, err := d.next()
		f.number, f.start, f.end = n, seconds(j.Scene.Time(n)), seconds(j.Scene.Time(n+1))
		return f, drawingError(n, b, err)
	}
	return j.Output.write(ctx, frames, j.Log)
}

// drawingError blames the renderer for any error that is not a layer's.
func drawingError(n int, b *backend.Backend, err error) error {
	if _, inScene := errors.AsType[*timeline.LayerError](err); err == nil || inScene {
		return err
	}
	return fmt.Errorf("drawing frame %d on %s: %w", n, b.Name, err)
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }

// span returns the frames that the output takes.
func (j Job) span() (first, end int, err error) {
	count := j.Scene.Frames()
	first, end, err = j.Frames.Within(count)
	if err != nil {
		return 0, 0, err
	}
	if j.Frames.end > count {
		fmt.Fprintf(j.Log, "glview: the scene ends with frame %d\n", count-1)
	}
	if end-first > 1 && j.Output.kind() == onePicture {
		fmt.Fprintf(j.Log, "glview: %s takes only frame %d of the scene's %d; choose one with --frames N, "+
			"or write them all to an .mp4, .gif, .webp or .apng, or to numbered files such as f_%%04d.png\n", j.Output.Path, first, count)
		end = first + 1
	}
	return first, end, nil
}
