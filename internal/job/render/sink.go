package render

import (
	"image"
	"io"
	"runtime"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/gifenc"
)

// A frame is a drawn picture and its place in the scene.
type frame struct {
	pixels     *image.NRGBA
	number     int
	start, end time.Duration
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
}

func (pictureSink) lanes() int    { return runtime.GOMAXPROCS(0) }
func (pictureSink) finish() error { return nil }
func (pictureSink) abandon()      {}

func (s pictureSink) put(f frame) error {
	if s.matte {
		return imagefile.WriteGrey(s.name(f.number), matteOf(f.pixels), s.options)
	}
	return imagefile.Write(s.name(f.number), f.pixels, s.options)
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

// A gifSink writes one animation.
type gifSink struct {
	file    *outfile.File
	encoder *gifenc.Encoder
	length  time.Duration
}

func newGIFSink(path string, size image.Point) (sink, error) {
	file, err := outfile.Create(path)
	if err != nil {
		return nil, err
	}
	return &gifSink{file: file, encoder: gifenc.New(file, size)}, nil
}

func (*gifSink) lanes() int { return 1 }
func (s *gifSink) abandon() { s.file.Discard() }

func (s *gifSink) put(f frame) error {
	s.length += f.end - f.start
	return s.encoder.Add(f.pixels, s.length)
}

func (s *gifSink) finish() error {
	if err := s.encoder.Close(); err != nil {
		s.abandon()
		return err
	}
	return s.file.Commit()
}
