package video

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/glview/internal/media/ffmpeg"
)

// errEarlyEnd means that ffmpeg finished without sending all that was asked of it.
var errEarlyEnd = errors.New("it cannot be decoded, as the video is damaged or cut short; keep what is left with ffmpeg -i IN OUT")

func (c *Clip) arguments(p pass, filters pipeline) []string {
	// Rebuilding the filters when a clip changes size would lose their counts and frames.
	args := []string{"-copyts", "-noautorotate", "-reinit_filter", "0"}
	if p.from.frame > 0 {
		args = append(args, "-noaccurate_seek", "-seek_timestamp", "1", "-ss", fmt.Sprintf("%.6f", c.index.tick.times(p.from.aim)))
	}
	if p.strict {
		args = append(args, "-xerror")
	}
	if p.skip != "" {
		args = append(args, "-skip_frame", p.skip)
	}
	// ffmpeg would decode the first frame twice. If it cannot do without, the next pipeline lets it.
	if c.layout.usual && p.first == 0 && p.skip == "" && filters.stopsIfInterlaced {
		args = append(args, "-nofind_stream_info")
	}
	args = slices.Concat(args, c.layout.options, c.threads(p))
	// Without this, older codecs decode differently on different processors.
	args = append(args, "-flags", "+bitexact", "-idct", "simple")
	return append(append(args, ffmpeg.Input(c.Path)...),
		"-map", "0:"+strconv.Itoa(c.stream),
		"-filter_threads", "1", "-vf", c.index.gate(p, filters.stopsIfInterlaced)+","+filters.filters+",settb=1,setpts=N",
		"-fps_mode", "passthrough", "-frames:v", strconv.Itoa(p.frames),
		"-threads", "1", "-f", "rawvideo", "-avioflags", "direct", "pipe:1")
}

// threads keeps a quick decoder that plays a whole clip to one of two cores. Drawing
// and encoding fill the other, and sharing frames between threads is an eighth more work.
func (c *Clip) threads(p pass) []string {
	const quickPixels = 1920 * 1088
	if p.frames == c.Len() && runtime.NumCPU() <= 2 && c.layout.usual && c.layout.size.X*c.layout.size.Y <= quickPixels {
		return []string{"-threads", "1"}
	}
	return ffmpeg.Threads()
}

// decode runs a pass, and hands over each frame as it arrives.
func (c *Clip) decode(ctx context.Context, p pass, filters pipeline, deliver func(*frame)) error {
	proc, err := ffmpeg.FFmpeg.Start(ctx, c.arguments(p, filters)...)
	if err != nil {
		return err
	}
	defer proc.Kill()
	for range p.frames {
		f := c.newFrame()
		if _, err := io.ReadFull(proc, f.memory); err != nil {
			if err := proc.Wait(); err != nil && !strings.Contains(proc.Log(), refused) {
				return err
			}
			return errEarlyEnd
		}
		if f.picture, err = c.layout.adopt(f.memory); err != nil {
			return err
		}
		deliver(f)
	}
	return nil
}
