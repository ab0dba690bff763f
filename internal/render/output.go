package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"strings"

	"example.com/glview/imagefile"
	"example.com/glview/internal/numbered"
	"example.com/glview/internal/outfile"
)

// An Output says where frames go.
type Output struct {
	Path    string    // a picture, numbered pictures, a GIF, or "-"
	Stdout  io.Writer // takes the raw pixels for "-"
	Picture imagefile.Options
	Matte   bool           // write the alpha as a grey picture, in place of the colours
	Inputs  outfile.Inputs // files that must not be written over
}

// A kind is what an output's name asks for.
type kind int

const (
	onePicture kind = iota
	numberedPictures
	animatedGIF
	rawPixels
)

func (o Output) kind() kind {
	if _, ok := numbered.Parse(o.Path); ok {
		return numberedPictures
	}
	switch {
	case o.Path == "-":
		return rawPixels
	case o.isGIF():
		return animatedGIF
	}
	return onePicture
}

func (o Output) isGIF() bool { return strings.EqualFold(filepath.Ext(o.Path), ".gif") }

func (o Output) writesPictures() bool { return o.kind() == onePicture || o.kind() == numberedPictures }

// Check reports whether the output can take frames, before any work is done.
func (o Output) Check() error {
	if o.kind() != rawPixels {
		return imagefile.CheckName(o.Path)
	}
	if isTerminal(o.Stdout) {
		return errors.New("raw pixels would garble the terminal; pipe them to a program, or name a file with -o")
	}
	return nil
}

// names returns a function that names the file in which each frame lands.
func (o Output) names() func(n int) string {
	if pattern, ok := numbered.Parse(o.Path); ok {
		return pattern.Name
	}
	return func(int) string { return o.Path }
}

func (o Output) checkApart(first, end int) error {
	if o.kind() == rawPixels {
		return nil
	}
	if o.kind() != numberedPictures {
		end = first + 1
	}
	for n, name := first, o.names(); n < end; n++ {
		if err := o.Inputs.CheckApart(name(n)); err != nil {
			return err
		}
	}
	return nil
}

func (o Output) open(size image.Point) (sink, error) {
	switch o.kind() {
	case rawPixels:
		return rawSink{o.Stdout}, nil
	case animatedGIF:
		return newGIFSink(o.Path, size)
	default:
		return pictureSink{o.names(), o.Picture, o.Matte}, nil
	}
}

func (o Output) write(ctx context.Context, frames sequence, log io.Writer) error {
	to, err := o.open(frames.size)
	if err != nil {
		return err
	}
	if o.Matte && !o.writesPictures() {
		to = matteSink{to}
	}
	var caveat string
	frames.draw = o.watch(frames.draw, &caveat)
	bar := newProgress(log, frames.end-frames.first, "frames")
	err = frames.pour(ctx, to, bar)
	if bar.erase(); err != nil {
		to.abandon()
		return err
	}
	if err = to.finish(); err == nil && caveat != "" {
		fmt.Fprintf(log, "glview: %s: %s\n", o.Path, caveat)
	}
	return err
}
