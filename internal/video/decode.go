package video

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"example.com/glview/internal/ffmpeg"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
)

// A pass is one run of ffmpeg.
type pass struct {
	from   key    // the zero key is the start of the file
	skip   string // frames not worth decoding, as -skip_frame names them
	choose string // which frames to send, as an expression for the select filter
	frames int    // how many that is
}

// errEarlyEnd means that ffmpeg finished without sending all that was asked of it.
var errEarlyEnd = errors.New("some of its frames cannot be decoded; the video is damaged or cut short")

// test returns an expression that compares a frame with frame n, by eq or gte.
func (x *index) test(comparison string, n int) string {
	if x.counted {
		return fmt.Sprintf("%s(n,%d)", comparison, n)
	}
	return fmt.Sprintf("%s(pts,%d)", comparison, x.stamps[n])
}

func (c *Clip) arguments(p pass) []string {
	// Rebuilding the filters when a clip changes size would reset select's counts.
	args := []string{"-copyts", "-noautorotate", "-reinit_filter", "0"}
	if p.from.frame > 0 {
		args = append(args, "-noaccurate_seek", "-seek_timestamp", "1", "-ss", fmt.Sprintf("%.6f", c.index.tick.times(p.from.aim)))
	}
	if p.skip != "" {
		args = append(args, "-skip_frame", p.skip)
	}
	if c.layout.decoder != "" {
		args = append(args, "-c:v", c.layout.decoder)
	}
	// Without this, older codecs decode differently on different processors.
	args = append(args, "-flags", "+bitexact", "-idct", "simple")
	return append(append(args, ffmpeg.Input(c.Path)...),
		"-map", "0:"+strconv.Itoa(c.stream),
		"-filter_threads", "1", "-vf", fmt.Sprintf("select='%s',%s,settb=1,setpts=N", p.choose, c.layout.filters),
		"-fps_mode", "passthrough", "-frames:v", strconv.Itoa(p.frames),
		"-threads", "1", "-f", "rawvideo", "-avioflags", "direct", "pipe:1")
}

// decode runs a pass, and hands over each frame as it arrives.
func (c *Clip) decode(ctx context.Context, p pass, deliver func(*scene.Picture)) error {
	proc, err := ffmpeg.FFmpeg.Start(ctx, c.arguments(p)...)
	if err != nil {
		return err
	}
	defer proc.Kill()
	for range p.frames {
		frame := raster.Alloc[byte](c.layout.frameBytes())
		if _, err := io.ReadFull(proc, frame); err != nil {
			if err := proc.Wait(); err != nil {
				return err
			}
			return errEarlyEnd
		}
		picture, err := c.layout.adopt(frame)
		if err != nil {
			return err
		}
		deliver(picture)
	}
	return nil
}

// play decodes from frame first to the end.
func (c *Clip) play(ctx context.Context, first int, deliver func(*scene.Picture)) error {
	if from := c.index.keyFor(first); from.frame > 0 {
		// Not every frame marked as a key can start a decoder. A seek that
		// misses the first frame must send nothing, rather than later ones.
		landed := false
		seek := pass{from: from, choose: "selected_n+" + c.index.test("eq", first), frames: c.Len() - first}
		err := c.decode(ctx, seek, func(p *scene.Picture) {
			landed = true
			deliver(p)
		})
		if landed || ctx.Err() != nil {
			return err
		}
	}
	return c.decode(ctx, pass{choose: c.index.test("gte", first), frames: c.Len() - first}, deliver)
}
