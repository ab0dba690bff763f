package video

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/scene"
)

// A pass is one run of ffmpeg.
type pass struct {
	from   key    // the zero key is the start of the file
	skip   string // frames not worth decoding, as -skip_frame names them
	choose string // which frames to send, as an expression for the select filter
	frames int    // how many that is
	strict bool   // stop at any damage, as choose cannot tell if it cost a frame
}

// errEarlyEnd means that ffmpeg finished without sending all that was asked of it.
var errEarlyEnd = errors.New("it cannot be decoded, as the video is damaged or cut short; keep what is left with ffmpeg -i IN OUT")

// is returns an expression that holds for frame n alone.
func (x *index) is(n int) string {
	if x.counted {
		return fmt.Sprintf("eq(n,%d)", n)
	}
	return fmt.Sprintf("eq(pts,%d)", x.stamps[n])
}

// onwards returns the pass from frame first to the end. Raw frames carry no
// times, so if the decoder misses or drops one, ffmpeg must send no more: those
// after it would each be taken for the one before.
func (x *index) onwards(first int) pass {
	p := pass{choose: "selected_n+" + x.is(first), frames: len(x.stamps) - 1 - first}
	if x.counted { // then only frames that decode were listed
		return p
	}
	widest, narrowestHole := int64(0), int64(math.MaxInt64)
	starts := x.stamps[first : len(x.stamps)-1]
	for i := 1; i < len(starts); i++ {
		widest = max(widest, starts[i]-starts[i-1])
		if i > 1 {
			narrowestHole = min(narrowestHole, starts[i]-starts[i-2])
		}
	}
	p.choose = fmt.Sprintf("if(selected_n,lte(pts-prev_selected_pts,%d),%s)", widest, x.is(first))
	p.strict = narrowestHole <= widest
	return p
}

func (c *Clip) arguments(p pass) []string {
	// Rebuilding the filters when a clip changes size would reset select's counts.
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
	plain := c.index.onwards(first)
	if from := c.index.keyFor(first); from.frame > 0 {
		// Not every frame marked as a key can start a decoder.
		seek, landed := plain, false
		seek.from = from
		err := c.decode(ctx, seek, func(p *scene.Picture) {
			landed = true
			deliver(p)
		})
		if landed || ctx.Err() != nil {
			return err
		}
	}
	return c.decode(ctx, plain, deliver)
}
