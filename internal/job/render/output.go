package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/videoenc"
)

// An Output says where frames go.
type Output struct {
	Path       string                // a picture, numbered pictures, an animation, a video, or "-"
	Stdout     io.Writer             // takes the frames for "-"
	Format     videoenc.StreamFormat // of those; empty for raw RGBA
	Picture    imagefile.Options
	FFmpegArgs videoenc.Args  // replace a video encoder's settings
	Matte      bool           // write the alpha as a grey picture, in place of the colours
	Inputs     outfile.Inputs // files that must not be written over

	// Progress, if set, is told of each frame that is written, on any goroutine.
	Progress func(done, total int)

	numbering *numbering        // set by a Batch, where a % in an input's name is no place for a number
	series    *imagefile.Series // set for one picture of a Batch
}

// A kind is what an output's name asks for.
type kind int

const (
	onePicture kind = iota
	numberedPictures
	animation
	videoFile
	videoStream
	rawPixels
)

func (o Output) kind() kind {
	if videoenc.IsName(o.Path) {
		return videoFile
	}
	if _, ok := o.pattern(); ok {
		return numberedPictures
	}
	switch {
	case o.Path == "-" && o.Format != "":
		return videoStream
	case o.Path == "-":
		return rawPixels
	case o.endsIn(".gif", ".webp", ".apng"):
		return animation
	}
	return onePicture
}

// Name returns what messages call the output.
func (o Output) Name() string {
	if o.Path == "-" {
		return strings.TrimSpace(string(o.Format) + " on standard output")
	}
	return o.Path
}

func (o Output) endsIn(endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(o.Path)))
}

func (o Output) writesPictures() bool { return o.kind() == onePicture || o.kind() == numberedPictures }

// Check reports whether the output can take frames, before any work is done.
func (o Output) Check() error {
	switch kind := o.kind(); {
	case o.Path == "-" && isTerminal(o.Stdout):
		return errors.New("raw pixels would garble the terminal; pipe them to a program, or name a file with -o")
	case kind == videoFile, o.Format == videoenc.Matroska:
	case len(o.FFmpegArgs) > 0:
		return fmt.Errorf("--ffmpeg-args is for video; end the output's name in one of %s, or give -o - --format mkv", videoenc.Endings)
	case o.Path != "-":
		if err := imagefile.CheckName(o.Path); err != nil {
			return fmt.Errorf("%w, or for video %s", err, videoenc.Endings)
		}
	}
	return nil
}

// HoldsAlpha reports whether the output takes transparent frames.
func (o Output) HoldsAlpha() bool {
	if o.kind() == videoFile {
		return videoenc.HoldsAlpha(o.Path, o.FFmpegArgs)
	}
	if o.kind() == videoStream {
		return o.Format.HoldsAlpha(o.FFmpegArgs)
	}
	return !o.endsIn(".jpg", ".jpeg")
}

// names returns a function that names the file in which each frame lands.
func (o Output) names() func(n int) string {
	if pattern, ok := o.pattern(); ok && o.kind() == numberedPictures {
		return pattern.Name
	}
	return func(int) string { return o.Path }
}

func (o Output) open(ctx context.Context, frames sequence, log io.Writer) (sink, error) {
	switch o.kind() {
	case rawPixels:
		return rawSink{o.Stdout}, nil
	case animation:
		return newAnimationSink(o.Path, frames.size, o.Picture)
	case videoFile, videoStream:
		return o.newVideoSink(ctx, frames, log)
	default:
		return pictureSink{o.names(), o.Picture, o.Matte, o.series}, nil
	}
}

func (o Output) write(ctx context.Context, frames sequence, log io.Writer) error {
	to, err := o.open(ctx, frames, log)
	if err != nil {
		return err
	}
	if o.Matte && !o.writesPictures() {
		to = matteSink{to}
	}
	var caveat string
	frames.draw = o.watch(frames.draw, &caveat)
	bar := newProgress(log, frames.end-frames.first, "frames")
	bar.report, bar.status = o.Progress, frames.status
	err = frames.writeAll(ctx, to, bar)
	bar.erase()
	if isLive := frames.status != nil; err != nil && (!isLive || bar.done == 0) { // a recording cannot be made again
		to.abandon()
		return err
	}
	if failure := to.finish(); failure != nil {
		return failure
	}
	if caveat != "" {
		fmt.Fprintf(log, "glview: %s: %s\n", o.Path, caveat)
	}
	return err
}
