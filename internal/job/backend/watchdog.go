package backend

import (
	"errors"
	"fmt"
	"image"
	"time"

	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// ErrHung is wrapped by the error of a call that outlasts [Options.Timeout].
var ErrHung = errors.New("timed out")

// A watchdog gives up on calls that do not return. A call into a driver cannot
// be cancelled, so it is left where it is, and nothing is called after it.
type watchdog struct {
	task  string
	limit time.Duration // 0 waits for ever
	hung  error
}

func await[T any](w *watchdog, call func() (T, error)) (T, error) {
	if w == nil || w.limit == 0 {
		return call()
	}
	if w.hung == nil {
		var result T
		done := make(chan error, 1)
		go func() {
			var err error
			result, err = call()
			done <- err
		}()
		select {
		case err := <-done:
			return result, err
		case <-time.After(w.limit):
			w.hung = fmt.Errorf("%s %w after %v: it has hung, or needs a longer --timeout", w.task, ErrHung, w.limit)
		}
	}
	return *new(T), w.hung
}

func (w *watchdog) do(call func() error) error {
	_, err := await(w, func() (struct{}, error) { return struct{}{}, call() })
	return err
}

// close has no way to report a hang; the next call does.
func (w *watchdog) close(it interface{ Close() }) {
	_ = w.do(func() error {
		it.Close()
		return nil
	})
}

// Watch makes b's calls, and its canvases', fail with [ErrHung] once one of
// them has taken longer than limit.
func (b *Backend) Watch(limit time.Duration) {
	b.watch = &watchdog{task: fmt.Sprintf("%s (%s)", b.Label(), b.Device), limit: limit}
	b.Renderer = watchedRenderer{b.Renderer, b.watch}
}

type watchedRenderer struct {
	renderer scene.Renderer
	watch    *watchdog
}

func (r watchedRenderer) NewCanvas(size image.Point) (scene.Canvas, error) {
	canvas, err := await(r.watch, func() (scene.Canvas, error) { return r.renderer.NewCanvas(size) })
	if err != nil {
		return nil, err
	}
	return watchedCanvas{canvas, r.watch}, nil
}

func (r watchedRenderer) Close() { r.watch.close(r.renderer) }

type watchedCanvas struct {
	canvas scene.Canvas
	watch  *watchdog
}

func (c watchedCanvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	return c.watch.do(func() error { return c.canvas.Draw(f, regions...) })
}

func (c watchedCanvas) Read() (*image.NRGBA, error) { return await(c.watch, c.canvas.Read) }

func (c watchedCanvas) SubmitYUV(f *scene.Frame, as prepare.Planes, regions ...image.Rectangle) error {
	queue, can := c.canvas.(conformance.YUVQueue)
	if !can {
		return errors.ErrUnsupported
	}
	return c.watch.do(func() error { return queue.SubmitYUV(f, as, regions...) })
}

func (c watchedCanvas) CollectYUV() ([]byte, error) {
	return await(c.watch, c.canvas.(conformance.YUVQueue).CollectYUV)
}

func (c watchedCanvas) Close() { c.watch.close(c.canvas) }
