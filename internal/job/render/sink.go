package render

import (
	"errors"
	"fmt"
	"image"
	"io"
	"runtime"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/untouched"
)

// A frame is a drawn picture and its place in the scene.
type frame struct {
	pixels     *image.NRGBA
	planes     []byte         // in place of pixels, only for a video
	untouched  *untouched.Map // likewise only for a video
	number     int
	start, end time.Duration
	heard      time.Duration // of a live scene: how far its sound has arrived
}

// A sink takes frames and writes them in one format.
type sink interface {
	// lanes returns how many calls of put may run at once. With one lane,
	// frames come in order. With none, they are also not copied: drawing waits for put.
	lanes() int

	// put takes a frame. It may not keep or change the pixels.
	put(f frame) error

	// The last call is finish if every frame was put, and else abandon.
	finish() error
	abandon()
}

// A pictureSink writes each frame as a file, which is whole or not there.
type pictureSink struct {
	name    func(n int) string
	options imagefile.Options
	matte   bool
	series  *imagefile.Series // may be nil, and is only for a single frame
}

func (pictureSink) lanes() int    { return runtime.GOMAXPROCS(0) }
func (pictureSink) finish() error { return nil }
func (pictureSink) abandon()      {}

func (s pictureSink) put(f frame) error {
	var img image.Image = f.pixels
	if s.matte {
		img = matteOf(f.pixels)
	}
	write := imagefile.Write
	if s.series != nil {
		write = s.series.Write
	}
	return withRemedy(write(s.name(f.number), img, s.options))
}

func withRemedy(err error) error {
	if errors.Is(err, imagefile.ErrTransparent) {
		return fmt.Errorf("%w, such as the layer '{color: white}'", err)
	}
	return err
}

// A rawSink writes bare RGBA rows.
type rawSink struct{ w io.Writer }

func (rawSink) lanes() int    { return 1 }
func (rawSink) finish() error { return nil }
func (rawSink) abandon()      {}

func (s rawSink) put(f frame) error {
	grid := raster.View(f.pixels)
	rows := 1
	if grid.Stride == grid.Size.X {
		rows = grid.Size.Y // no gaps between rows, so one write does
	}
	for y := 0; y < grid.Size.Y; y += rows {
		if _, err := s.w.Write(raster.Bytes(grid.Pix[y*grid.Stride:][:rows*grid.Size.X])); err != nil {
			return err
		}
	}
	return nil
}

// An animationSink writes one GIF, WebP or animated PNG.
type animationSink struct {
	file      *outfile.File
	animation *imagefile.Animation
}

func newAnimationSink(path string, size image.Point, opts imagefile.Options) (sink, error) {
	format, err := imagefile.FormatOf(path)
	if err != nil {
		return nil, err
	}
	file, err := outfile.Create(path)
	if err != nil {
		return nil, err
	}
	animation, err := imagefile.NewAnimation(file, size, format, opts)
	if err != nil {
		file.Discard()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return animationSink{file, animation}, nil
}

func (animationSink) lanes() int          { return 1 }
func (s animationSink) put(f frame) error { return s.animation.Add(f.pixels, f.end-f.start) }

func (s animationSink) abandon() {
	s.animation.Discard()
	s.file.Discard()
}

func (s animationSink) finish() error {
	if err := s.animation.Close(); err != nil {
		s.abandon()
		return err
	}
	return s.file.Commit()
}
