// Package videoenc writes video files through the ffmpeg program.
//
// Pictures become YUV here, in integers, straight into a small ring of buffers.
// A goroutine pours those down a pipe, so drawing goes on while ffmpeg encodes.
package videoenc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/media/sound"
	"example.com/glview/internal/media/untouched"
)

// ringFrames is one being converted, one being sent, and one whose end the pipe still holds.
const ringFrames = 3

// ErrNeedsAlpha is in the error for a transparent frame, if starting again with
// [Options.Alpha] would keep the transparency.
var ErrNeedsAlpha = errors.New("the video was begun without alpha")

// ErrNoAlpha is in the error for a transparent frame, if the codec has no alpha.
var ErrNoAlpha = errors.New("cannot hold transparency")

// Options describe a video.
type Options struct {
	Size    image.Point
	Timing  Timing
	Alpha   bool
	Centred bool // halved chroma lies between two columns, and not on the first
	Sound   []sound.Track
	Args    Args // unless empty, they replace the encoder's settings
}

// An Encoder writes one file. The caller must Close or Abandon it.
type Encoder struct {
	path   string
	timing Timing
	coding coding
	packer packer
	sound  soundPlan
	added  int

	ctx     context.Context
	fail    context.CancelCauseFunc // ends ctx, and with it ffmpeg
	file    *outfile.File
	process *ffmpeg.Process

	free   chan []byte
	packed chan packet

	stopped chan struct{} // closed when ffmpeg takes no more
}

// A packet is a frame on its way to the pipe.
type packet struct {
	start  time.Duration
	pixels []byte
}

// HoldsAlpha reports whether the video at path can be transparent, when written with args.
func HoldsAlpha(path string, args Args) bool {
	f, ok := formatOf(path)
	return ok && f.coding(args).holdsAlpha
}

// Create starts a file in the format that path's ending asks for.
func Create(ctx context.Context, path string, opts Options) (_ *Encoder, err error) {
	f, ok := formatOf(path)
	if !ok {
		return nil, fmt.Errorf("%s: the name of a video ends in one of %s", path, Endings)
	}
	e := &Encoder{
		path: path, timing: opts.Timing, coding: f.coding(opts.Args), sound: planSound(opts.Sound, f, opts.Args),
		free: make(chan []byte, ringFrames), packed: make(chan packet, ringFrames), stopped: make(chan struct{}),
	}
	sets := kernel.Sets()
	e.packer = packer{layout: e.coding.layout, Planes: e.coding.planes(opts), picture: opts.Size, size: opts.Size, kernels: sets[len(sets)-1]}
	if e.coding.evenSize {
		e.packer.size = e.packer.half().Mul(2)
	}
	if e.file, err = outfile.Create(path); err != nil {
		return nil, err
	}
	e.ctx, e.fail = context.WithCancelCause(ctx)
	if err := e.start(f, opts); err != nil {
		defer e.fail(nil)
		e.file.Discard()
		return nil, e.explain(err)
	}
	ring := raster.Alloc[byte](ringFrames * e.packer.frameBytes())
	for buffer := range slices.Chunk(ring, e.packer.frameBytes()) {
		e.free <- buffer
	}
	go e.send()
	return e, nil
}

func (e *Encoder) start(f format, opts Options) (err error) {
	timesIn, timesOut := opts.Timing.args(opts.Args)
	e.process, err = ffmpeg.FFmpeg.Start(e.ctx, slices.Concat(
		timesIn, Args{"-f", "matroska", "-i", "pipe:0"}, e.sound.in,
		Args{"-map", "0:v", "-map_chapters", "-1"}, timesOut, f.muxer, e.coding.threads(), e.coding.args, e.sound.out,
		Args{"-loglevel", "error"}, // whatever the user's options say, as only the log tells of some failures
		Args{"-y", ffmpeg.File(e.file.Draft())})...)
	return err
}

// Size returns the size of the frames as stored, which may have been made even.
func (e *Encoder) Size() image.Point { return e.packer.size }

// A Frame is one picture of a video.
type Frame struct {
	Pixels *image.NRGBA

	// These are only for a video that [TakesPlanes].
	Planes    []byte         // in place of Pixels, as a GPU has made them
	Untouched *untouched.Map // unless nil, the parts that neither of those holds
}

// Add takes the next frame, and keeps nothing of it.
func (e *Encoder) Add(f Frame) error {
	var pixels []byte
	select {
	case pixels = <-e.free:
	case <-e.stopped: // which is no failure if the user's options end the video early
		return e.explain(e.process.Wait())
	}
	switch {
	case e.packer.pack(pixels, f) || e.packer.Alpha:
	case e.coding.holdsAlpha:
		return e.explain(ErrNeedsAlpha)
	default:
		return fmt.Errorf("%s: %s %w", e.path, e.coding.name, ErrNoAlpha)
	}
	e.packed <- packet{e.timing.start(e.added), pixels}
	e.added++
	return nil
}

// Close waits for ffmpeg and, if all went well, puts the file in its place.
func (e *Encoder) Close() error {
	defer e.fail(nil)
	close(e.packed)
	<-e.stopped
	if err := cmp.Or(e.process.Wait(), e.ctx.Err()); err != nil {
		e.file.Discard()
		return e.explain(err)
	}
	return e.file.Commit()
}

// Abandon stops ffmpeg, and leaves whatever was at the path.
func (e *Encoder) Abandon() {
	e.fail(nil)
	e.process.Kill()
	close(e.packed)
	<-e.stopped
	e.file.Discard()
}

func (e *Encoder) explain(err error) error {
	if err == nil || e.ctx.Err() != nil { // Ctrl-C reaches ffmpeg too, whose account is then beside the point
		return context.Cause(e.ctx)
	}
	return fmt.Errorf("%s: %w", e.path, err)
}
