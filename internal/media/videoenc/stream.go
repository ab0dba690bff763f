package videoenc

import (
	"context"
	"io"

	"example.com/glview/internal/core/prepare"
)

// A StreamFormat is a form of video that is written as it comes.
type StreamFormat string

// The formats. Both hold uncompressed 8-bit 4:2:0, unless Matroska is given [Options.Args].
const (
	Y4M      StreamFormat = "y4m"
	Matroska StreamFormat = "mkv"
)

const streamName = "standard output"

func encodedStream() format {
	f, _ := formatOf(".mkv")
	f.muxer = append(f.muxer, "-cluster_time_limit", "0", "-flush_packets", "1") // so that no frame waits for others
	return f
}

func (f StreamFormat) coding(args Args) coding {
	switch {
	case f == Y4M:
		return coding{name: "Y4M", layout: yuv420}
	case len(args) == 0:
		return coding{layout: yuv420, holdsAlpha: true}
	}
	return encodedStream().coding(args)
}

// HoldsAlpha is as for a file.
func (f StreamFormat) HoldsAlpha(args Args) bool { return f.coding(args).holdsAlpha }

// TakesPlanes is as for a file.
func (f StreamFormat) TakesPlanes(args Args, opts Options) (planes prepare.Planes, takes bool) {
	c := f.coding(args)
	return c.planes(opts), c.layout == yuv420
}

// Stream starts a video on w. Y4M leaves out the sound, and takes frames to be evenly spaced.
func (f StreamFormat) Stream(ctx context.Context, w io.Writer, opts Options) (*Encoder, error) {
	e := newEncoder(ctx, streamName, f.coding(opts.Args), opts)
	switch {
	case f == Y4M:
		e.framing = y4m{}
	case len(opts.Args) == 0:
		for i := range opts.Sound {
			e.sound.mixed = append(e.sound.mixed, &opts.Sound[i])
		}
	default:
		process, err := e.startFFmpeg(encodedStream(), opts, "pipe:1")
		if err != nil {
			return nil, err
		}
		return e.begin(newEncodedOutlet(process, w)), nil
	}
	return e.begin(&bareOutlet{w: w}), nil
}
