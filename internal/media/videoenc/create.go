package videoenc

import (
	"context"
	"fmt"
	"slices"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/media/sound"
)

// HoldsAlpha reports whether the video at path can be transparent, when written with args.
func HoldsAlpha(path string, args Args) bool {
	f, ok := formatOf(path)
	return ok && f.coding(args).holdsAlpha
}

// Create starts a file in the format that path's ending asks for.
func Create(ctx context.Context, path string, opts Options) (*Encoder, error) {
	f, ok := formatOf(path)
	if !ok {
		return nil, fmt.Errorf("%s: the name of a video ends in one of %s", path, Endings)
	}
	file, err := outfile.Create(path)
	if err != nil {
		return nil, err
	}
	e := newEncoder(ctx, path, f.coding(opts.Args), opts)
	process, err := e.startFFmpeg(f, opts, ffmpeg.File(file.Draft()))
	if err != nil {
		file.Discard()
		return nil, err
	}
	return e.begin(fileOutlet{process, file}), nil
}

func newEncoder(ctx context.Context, name string, c coding, opts Options) *Encoder {
	e := &Encoder{
		path: name, timing: opts.Timing, coding: c, framing: matroska{},
		free: make(chan []byte, ringFrames), packed: make(chan packet, ringFrames), stopped: make(chan struct{}),
	}
	sets := kernel.Sets()
	e.packer = packer{layout: c.layout, Planes: c.planes(opts), picture: opts.Size, size: opts.Size, kernels: sets[len(sets)-1]}
	if c.evenSize {
		e.packer.size = e.packer.half().Mul(2)
	}
	e.ctx, e.fail = context.WithCancelCause(ctx)
	return e
}

func (e *Encoder) startFFmpeg(f format, opts Options, output string) (*ffmpeg.Process, error) {
	e.sound = planSound(opts.Sound, f, opts.Args)
	timesIn, timesOut := opts.Timing.args(opts.Args)
	settings := e.coding.args
	if opts.Timing.Live && len(opts.Args) == 0 {
		settings = slices.Concat(settings, f.quicker)
	}
	process, err := ffmpeg.FFmpeg.Start(e.ctx, slices.Concat(
		timesIn, Args{"-f", "matroska", "-i", "pipe:0"}, e.sound.in,
		Args{"-map", "0:v", "-map_chapters", "-1"}, timesOut, f.muxer, e.coding.threads(), settings, e.sound.out,
		Args{"-loglevel", "error"}, // whatever the user's options say, as only the log tells of some failures
		Args{"-y", output})...)
	if err != nil {
		defer e.fail(nil)
		return nil, e.explain(err)
	}
	return process, nil
}

func (e *Encoder) begin(to outlet) *Encoder {
	e.to = to
	if e.timing.Live {
		e.live = &liveSound{mixing: newMixing(e.ctx, e.sound.mixed, (*sound.Track).MixLive)}
	}
	ring := raster.Alloc[byte](ringFrames * e.packer.frameBytes())
	for buffer := range slices.Chunk(ring, e.packer.frameBytes()) {
		e.free <- buffer
	}
	go e.send()
	return e
}
