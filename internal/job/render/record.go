package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/glview/internal/media/live"
	"example.com/glview/internal/media/sound"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/timeline"
)

// record is [Job.Run] for a live scene. It lasts until the sources end or ctx does,
// and neither is a failure.
func (j Job) record(ctx context.Context) error {
	if j.lane != nil {
		return errors.New("a live source can be played only once, and so by one job; leave out --each or --data")
	}
	first, end, err := j.Frames.Within(timeline.Endless)
	if err != nil {
		return err
	}
	if j.Output.kind() == onePicture && end > first+1 {
		j.tell(fmt.Sprintf("%s takes only frame %d of a live source; choose one with --frames N, or record to an .mp4", j.Output.Path, first))
		end = first + 1
	}
	if err := j.Output.checkApart(first, end); err != nil {
		return err
	}
	frames := sequence{size: j.Scene.Size, first: first, end: end, video: j.liveVideo(first)}
	r := &recording{job: j, first: first, origin: j.Scene.Time(first)}
	opts := live.Options{Sound: j.Output.holdsSound(), Record: true, MayLag: j.Output.Path != "-", Rehearse: r.rehearse}
	if r.show, err = live.Play(j.Scene, opts); err != nil {
		return err
	}
	err = r.write(ctx, frames)
	j.tell(r.show.Notes()...)
	switch ended := errors.Is(err, io.EOF); {
	case ended && r.written == 0:
		return cmp.Or(context.Cause(ctx), fmt.Errorf("there is no frame %d: the scene ended before it", first))
	case err != nil && !ended:
		return err
	}
	j.Output.noteLeftovers(j.Log, first+r.written)
	j.tell(j.Scene.Notes...)
	return r.show.NoScreen()
}

func (o Output) holdsSound() bool {
	return (o.kind() == videoFile || o.Format == videoenc.Matroska) && !slices.Contains(o.FFmpegArgs, "-an")
}

func (j Job) liveVideo(first int) videoenc.Options {
	opts := videoenc.Options{
		Timing: videoenc.LiveTiming(j.Scene.Rate()), Sound: sound.Tracks(j.Scene, first, timeline.Endless), Centred: centresChroma(j.Scene),
	}
	for i := range opts.Sound {
		opts.Sound[i].Original = nil // a copy would not end when the recording does
	}
	// It cannot be begun again. A file can afford alpha in case, and a stream only if it is likely.
	opts.Alpha = j.Output.kind() == videoFile
	if len(j.Scene.Background) == 0 && j.Scene.Layers[0].KeysScreen() {
		opts.Alpha = true
	}
	opts.Alpha = opts.Alpha && !j.Output.Matte
	return opts
}
