package imagefile

import (
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"example.com/glview/internal/media/gifenc"
)

// An Animation writes a GIF, a WebP or an animated PNG a frame at a time, so
// that memory does not grow with its length. Frames that are alike become one,
// and a single frame is written as a still.
type Animation struct {
	encoder animationEncoder
	size    image.Point
	length  time.Duration
	frames  int
}

type animationEncoder interface {
	// Add shows img until a time from the start, so that rounding errors do not add up.
	Add(img *image.NRGBA, until time.Duration) error
	Close() error
}

// NewAnimation starts a file of frames of one size. The caller must Close or Discard it.
func NewAnimation(w io.Writer, size image.Point, format Format, opts Options) (*Animation, error) {
	f, err := format.check(size, opts)
	if err != nil {
		return nil, err
	}
	if f.animate == nil {
		return nil, fmt.Errorf("%s cannot hold an animation; use GIF, WebP or PNG", format)
	}
	return &Animation{encoder: f.animate(w, size, opts), size: size}, nil
}

// Add shows img for so long, and keeps nothing of it. Browsers slow down very
// brief frames, so above 50 a second for GIF, or 90 otherwise, some are left out.
func (a *Animation) Add(img image.Image, delay time.Duration) error {
	if size := img.Bounds().Size(); size != a.size {
		return fmt.Errorf("a frame of %d×%d does not fit an animation of %d×%d", size.X, size.Y, a.size.X, a.size.Y)
	}
	a.length += max(delay, 0)
	a.frames++
	return a.encoder.Add(straightened(img), a.length)
}

// Close ends the file. It does not close the writer.
func (a *Animation) Close() error {
	defer a.Discard()
	if a.frames == 0 {
		return errors.New("an animation needs at least one frame")
	}
	return a.encoder.Close()
}

// Discard gives the file up. It does nothing after Close.
func (a *Animation) Discard() {
	if e, ok := a.encoder.(*patchEncoder); ok {
		e.discard()
	}
}

func animateGIF(w io.Writer, size image.Point, opts Options) animationEncoder {
	return gifenc.New(w, size, opts.Plays)
}

func encodeGIF(w io.Writer, img *image.NRGBA, opts Options) error {
	encoder := animateGIF(w, img.Rect.Size(), opts)
	if err := encoder.Add(img, 0); err != nil {
		return err
	}
	return encoder.Close()
}
