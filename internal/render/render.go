// Package render draws a scene's frames and writes them out.
//
// One goroutine draws, and only what changed since the last frame. Others hand
// copies of the canvas to a sink, which is the only part that knows the format.
package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"example.com/glview/damage"
	"example.com/glview/internal/backend"
	"example.com/glview/internal/videoenc"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Job is a run of a scene's frames, and where they go.
type Job struct {
	Scene   *timeline.Scene
	Frames  Range
	Backend backend.Options
	Output  Output
	Log     io.Writer // takes notes and, if it is a terminal, a progress bar
}

// Run does the job. If it fails or ctx ends, no file is left half written.
func (j Job) Run(ctx context.Context) error {
	first, end, err := j.span()
	if err != nil {
		return err
	}
	if err := j.Output.checkApart(first, end); err != nil {
		return err
	}
	s := j.Scene
	j.Backend.Work = int64(s.Size.X) * int64(s.Size.Y) * int64(len(s.Layers)) * int64(end-first)
	b, err := backend.Open(j.Backend)
	if err != nil {
		return err
	}
	defer b.Close()
	canvas, err := b.NewCanvas(s.Size)
	if err != nil {
		return err
	}
	defer canvas.Close()
	d := drawer{canvas: canvas, player: s.Play()}
	defer d.player.Close()

	frames := sequence{size: s.Size, first: first, end: end, video: videoOf(s, first, end), draw: func(n int) (frame, error) {
		img, err := d.draw(n)
		if err != nil {
			return frame{}, fmt.Errorf("drawing frame %d on %s: %w", n, b.Name, err)
		}
		return frame{pixels: img, number: n, start: timeOf(s, n), end: timeOf(s, n+1)}, nil
	}}
	// A video has alpha only if it needs it, which any frame may be the first to show.
	if err := j.Output.write(ctx, frames, j.Log); !errors.Is(err, videoenc.ErrNeedsAlpha) {
		return err
	}
	frames.video.Alpha = true
	return j.Output.write(ctx, frames, j.Log)
}

func timeOf(s *timeline.Scene, n int) time.Duration {
	return time.Duration(s.Time(n) * float64(time.Second))
}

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
			"or write them all to an .mp4, a .gif or numbered files such as f_%%04d.png\n", j.Output.Path, first, count)
		end = first + 1
	}
	return first, end, nil
}

// A drawer keeps one canvas up to date.
type drawer struct {
	canvas  scene.Canvas
	player  *timeline.Player
	tracker damage.Tracker
	pixels  *image.NRGBA
}

// draw returns frame n, for reading only until the next call.
func (d *drawer) draw(n int) (*image.NRGBA, error) {
	f, err := d.player.Frame(n)
	if err != nil {
		return nil, err
	}
	if regions, changed := d.tracker.Next(f); changed {
		if err := d.canvas.Draw(f, regions...); err != nil {
			return nil, err
		}
		d.pixels, err = d.canvas.Read()
	}
	return d.pixels, err
}
