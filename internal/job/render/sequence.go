package render

import (
	"cmp"
	"context"
	"image"

	"golang.org/x/sync/errgroup"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/videoenc"
)

// ringBytes bounds the frames that wait for a sink, however many cores it has.
const ringBytes = 1 << 30

// A sequence is the frames from first up to end.
type sequence struct {
	size       image.Point
	first, end int
	video      videoenc.Options // their times, sound and alpha

	// draw is called in order, on one goroutine. The pixels that it returns
	// need last only until the next call.
	draw func(n int) (frame, error)

	// status is set only for a live scene, whose frames may end at any time. It adds to the progress line.
	status func() string
}

// writeAll draws on this goroutine while others feed the sink. Frames pass between
// them in a ring of buffers, so a slow sink holds the drawing back.
func (s sequence) writeAll(ctx context.Context, to sink, bar *progress) error {
	if to.lanes() == 0 {
		return s.writeInPlace(ctx, to, bar)
	}
	buffers := max(min(to.lanes()+1, ringBytes/(4*s.size.X*s.size.Y)), 1)
	drawn, free := make(chan frame, buffers), make(chan *image.NRGBA, buffers)
	for range buffers {
		free <- nil // allocated when first needed
	}

	lanes, ctx := errgroup.WithContext(ctx)
	for range to.lanes() {
		lanes.Go(func() error {
			for f := range drawn {
				if err := to.put(f); err != nil {
					return err
				}
				free <- f.pixels
				bar.step()
			}
			return nil
		})
	}
	err := s.fill(ctx, free, drawn)
	close(drawn)
	if failed := lanes.Wait(); failed != nil {
		return failed
	}
	return err
}

// writeInPlace gives the sink the canvas itself, between one drawing and the next.
func (s sequence) writeInPlace(ctx context.Context, to sink, bar *progress) error {
	for n := s.first; n < s.end && ctx.Err() == nil; n++ {
		f, err := s.draw(n)
		if err == nil {
			err = to.put(f)
		}
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		bar.step()
	}
	return context.Cause(ctx)
}

func (s sequence) fill(ctx context.Context, free <-chan *image.NRGBA, drawn chan<- frame) error {
	for n := s.first; n < s.end; n++ {
		f, err := s.draw(n)
		if err != nil {
			return err
		}
		var buffer *image.NRGBA
		select {
		case buffer = <-free:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if n < s.end-1 { // nothing draws over the last frame
			f.pixels = copyInto(buffer, f.pixels)
		}
		drawn <- f
	}
	return nil
}

func copyInto(buffer, img *image.NRGBA) *image.NRGBA {
	if buffer == nil {
		return raster.Copy(img)
	}
	dst, src := raster.View(buffer), raster.View(img)
	for y := range src.Size.Y {
		copy(dst.Row(y), src.Row(y))
	}
	return buffer
}
