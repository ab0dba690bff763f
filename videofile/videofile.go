// Package videofile writes pictures as a video, through the ffmpeg program.
package videofile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/scene"
)

// Options describe a video. The zero value is opaque, at 30 frames a second.
type Options struct {
	FPS   float64 // frames a second, such as 25 or 30000.0/1001
	Alpha bool    // keep transparency, which .mov and .webm can

	// FFmpegArgs, unless empty, are ffmpeg's output options in place of the usual
	// settings, as in {"-c:v", "libx265", "-crf", "24"}.
	FFmpegArgs []string
}

// A Writer writes one file. Nothing changes at its path until Close succeeds.
// It is for one goroutine at a time.
type Writer struct {
	path    string
	size    image.Point
	encoder *videoenc.Encoder
	frames  int
	err     error // why the encoder has gone, once it has
}

// Create starts a video whose frames have the given size. The ending of path
// chooses the format: .mp4 or .mkv (H.264), .mov (ProRes 4444) or .webm (VP9).
// H.264 makes an odd width or height even, by repeating the last column or row.
// The caller must Close or Discard the writer.
func Create(path string, size image.Point, opts Options) (*Writer, error) {
	const usualFPS, leastFPS, mostFPS = 30, 0.001, 1000
	fps := cmp.Or(opts.FPS, usualFPS)
	if inRange := fps >= leastFPS && fps <= mostFPS; !inRange {
		return nil, fmt.Errorf("%s: FPS is %g; give from %g to %d", path, fps, leastFPS, mostFPS)
	}
	if err := scene.CheckSize(size); err != nil {
		return nil, fmt.Errorf("%s: the video %w", path, err)
	}
	args := videoenc.Args(opts.FFmpegArgs)
	if err := args.Check(); err != nil {
		return nil, fmt.Errorf("%s: FFmpegArgs: %w", path, err)
	}
	if opts.Alpha && videoenc.IsName(path) && !videoenc.HoldsAlpha(path, args) {
		return nil, fmt.Errorf("%s: its codec has no alpha; write .mov or .webm", path)
	}
	// The first frame's length sets the rate of all.
	timing := videoenc.Timing{Frames: 1, Start: func(n int) float64 { return float64(n) / fps }}
	encoder, err := videoenc.Create(context.Background(), path, videoenc.Options{Size: size, Timing: timing, Alpha: opts.Alpha, Args: args})
	if err != nil {
		return nil, err
	}
	return &Writer{path: path, size: size, encoder: encoder}, nil
}

// Add takes the next frame, and does not keep img. After an error the video is
// given up, and Close returns the same error.
func (w *Writer) Add(img image.Image) error {
	if w.err != nil {
		return w.err
	}
	if err := w.add(img); err != nil {
		w.giveUp(err)
		return err
	}
	w.frames++
	return nil
}

func (w *Writer) add(img image.Image) error {
	if size := img.Bounds().Size(); size != w.size {
		return fmt.Errorf("%s: frame %d is %d×%d, but the video is %d×%d", w.path, w.frames, size.X, size.Y, w.size.X, w.size.Y)
	}
	err := w.encoder.Add(videoenc.Frame{Pixels: straight(img)})
	if errors.Is(err, videoenc.ErrNeedsAlpha) || errors.Is(err, videoenc.ErrNoAlpha) {
		return fmt.Errorf("%s: frame %d is not opaque; draw it over a background, or write .mov or .webm with Options.Alpha", w.path, w.frames)
	}
	return err
}

// straight returns img's pixels with straight alpha, and copies them only if it must.
func straight(img image.Image) *image.NRGBA {
	switch img := img.(type) {
	case *image.NRGBA:
		return img
	case *image.RGBA:
		if same := (*image.NRGBA)(img); isOpaque(raster.View(same)) {
			return same
		}
	}
	return raster.Copy(img)
}

func isOpaque(pixels raster.Grid) bool {
	for y := range pixels.Size.Y {
		if !raster.Opaque(pixels.Row(y)) {
			return false
		}
	}
	return true
}

// Close finishes the video and, if all went well, puts it in its place.
func (w *Writer) Close() error {
	if w.frames == 0 {
		w.giveUp(fmt.Errorf("%s: a video needs at least one frame", w.path))
	}
	if w.err != nil {
		return w.err
	}
	w.err = w.closed()
	return w.encoder.Close()
}

// Discard gives the video up, and leaves whatever was at its path. After Close
// it does nothing, so it can be deferred.
func (w *Writer) Discard() { w.giveUp(w.closed()) }

func (w *Writer) closed() error { return fmt.Errorf("%s: %w", w.path, fs.ErrClosed) }

func (w *Writer) giveUp(reason error) {
	if w.err == nil {
		w.encoder.Abandon()
		w.err = reason
	}
}
