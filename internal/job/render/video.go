package render

import (
	"context"
	"fmt"
	"io"

	"example.com/glview/internal/media/videoenc"
	"example.com/glview/timeline"
)

// videoOf describes a scene's frames from first up to end as a video that starts at 0.
func videoOf(s *timeline.Scene, first, end int) videoenc.Options {
	video := videoenc.Options{Timing: videoenc.Timing{
		Frames: end - first,
		Start:  func(n int) float64 { return s.Time(first+n) - s.Time(first) },
	}}
	if heard := s.Sound; heard != nil {
		video.Sound = videoenc.SoundBetween(*heard, s.Time(first), s.Time(end))
	}
	return video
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

func (videoSink) lanes() int          { return 0 }
func (s videoSink) put(f frame) error { return s.encoder.Add(f.pixels) }
func (s videoSink) abandon()          { s.encoder.Abandon() }

func (s videoSink) finish() error {
	err := s.encoder.Close()
	if err == nil {
		fmt.Fprint(s.log, s.note)
	}
	return err
}
