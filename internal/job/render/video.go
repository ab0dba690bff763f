package render

import (
	"context"
	"errors"
	"fmt"
	"io"

	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/live"
	"example.com/glview/internal/media/sound"
	"example.com/glview/internal/media/untouched"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/timeline"
)

// videoOf describes a scene's frames from first up to end as a video that starts at 0.
func videoOf(s *timeline.Scene, first, end int) videoenc.Options {
	return videoenc.Options{
		Timing:  videoenc.Timing{Frames: end - first, Start: func(n int) float64 { return s.Time(first+n) - s.Time(first) }},
		Sound:   sound.Tracks(s, first, end),
		Centred: centresChroma(s),
	}
}

// centresChroma reports where the scene's first video that can keep its bytes
// has its chroma. The output must have its own in the same place.
func centresChroma(s *timeline.Scene) bool {
	for l := range s.All() {
		if v, isVideo := l.Clip.(clip.Video); isVideo && untouched.Suits(v.File.Format()) {
			return v.File.Format().CentredX
		}
		if f, isLive := l.Feed.(*live.Feed); isLive && !f.KeysScreen() && untouched.Suits(f.Source.Format()) {
			return f.Source.Format().CentredX
		}
	}
	return false
}

// A videoSink converts each frame straight from the canvas. Its encoder has a
// ring of its own.
type videoSink struct {
	encoder *videoenc.Encoder
	note    string // for when the file is written
	log     io.Writer
}

func (o Output) newVideoSink(ctx context.Context, frames sequence, log io.Writer) (sink, error) {
	opts := frames.video
	opts.Size, opts.Args = frames.size, o.FFmpegArgs
	if o.kind() == videoStream {
		return &streamSink{start: func(opts videoenc.Options) (*videoenc.Encoder, error) { return o.Format.Stream(ctx, o.Stdout, opts) }, opts: opts}, nil
	}
	encoder, err := videoenc.Create(ctx, o.Path, opts)
	if err != nil {
		return nil, err
	}
	s := videoSink{encoder: encoder, log: log}
	if stored := encoder.Size(); stored != opts.Size {
		s.note = fmt.Sprintf("glview: %s: this video needs an even size, so %d×%d became %d×%d by repeating the pixels at its edge\n",
			o.Path, opts.Size.X, opts.Size.Y, stored.X, stored.Y)
	}
	return s, nil
}

func (videoSink) lanes() int { return 0 }
func (s videoSink) abandon() { s.encoder.Abandon() }

func (s videoSink) put(f frame) error {
	err := s.encoder.Add(f.forEncoder())
	if errors.Is(err, videoenc.ErrNoAlpha) {
		return fmt.Errorf("%w; write .mov (ProRes 4444), .webm (VP9) or numbered .png files, "+
			"or put a background under the result, such as the layer '{color: black}'", err)
	}
	return err
}

func (f frame) forEncoder() videoenc.Frame {
	return videoenc.Frame{Pixels: f.pixels, Planes: f.planes, Untouched: f.untouched, Start: f.start, End: f.end, Heard: f.heard}
}

func (s videoSink) finish() error {
	err := s.encoder.Close()
	if err == nil {
		fmt.Fprint(s.log, s.note)
	}
	return err
}
