package render

import (
	"context"
	"image"

	"golang.org/x/sync/semaphore"

	"example.com/glview/damage"
	"example.com/glview/imagefile"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// A lane runs one job after another with the same renderer, which so prepares
// only once the pictures that they share. Where each is one picture, only what
// differs from the last is drawn and encoded.
type lane struct {
	open    *backend.Backend
	canvas  scene.Canvas
	size    image.Point
	tracker damage.Tracker // of canvas
	series  imagefile.Series

	// Only in a batch.
	room         *semaphore.Weighted // of budget bytes, for all the lanes
	budget, held int64
	keeps        int64 // the most that a job may take, and leave its pictures in the renderer
}

func (l *lane) renderer(opts backend.Options) (_ *backend.Backend, err error) {
	if l.open == nil {
		l.open, err = backend.Open(opts)
	}
	return l.open, err
}

func (l *lane) canvasOf(size image.Point) (scene.Canvas, error) {
	if l.canvas != nil && l.size == size {
		return l.canvas, nil
	}
	l.closeCanvas()
	canvas, err := l.open.NewCanvas(size)
	if err == nil {
		l.canvas, l.size = canvas, size
	}
	return canvas, err
}

// keepsJob reports whether what the current job draws may stay for the next.
func (l *lane) keepsJob() bool { return l.room != nil && l.held <= l.keeps }

// admit waits until there is room for the next job.
func (l *lane) admit(ctx context.Context, bytes int) error {
	need := min(int64(bytes), l.budget)
	if need > l.keeps {
		l.close()
	}
	if err := l.room.Acquire(ctx, need); err != nil {
		return context.Cause(ctx)
	}
	l.held = need
	return nil
}

// finish gives back a job's room. A renderer that may have failed is not used again.
func (l *lane) finish(failure error) {
	if failure != nil || !l.keepsJob() {
		l.close()
	}
	l.room.Release(l.held)
	l.held = 0
}

func (l *lane) closeCanvas() {
	if l.canvas != nil {
		l.canvas.Close()
	}
	l.canvas, l.tracker = nil, damage.Tracker{}
}

func (l *lane) close() {
	l.closeCanvas()
	if l.open != nil {
		l.open.Close()
		l.open = nil
	}
}
