// Package videoenc writes video files through the ffmpeg program, and
// uncompressed streams without it.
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
	"io"
	"time"

	"example.com/glview/internal/base/raster"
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

// An Encoder writes one file or stream. The caller must Close or Abandon it.
type Encoder struct {
	path    string
	timing  Timing
	coding  coding
	packer  packer
	framing framing
	sound   soundPlan
	live    *liveSound // nil unless the timing is live
	added   int

	ctx  context.Context
	fail context.CancelCauseFunc // ends ctx, and with it ffmpeg
	to   outlet

	free   chan []byte
	packed chan packet

	stopped chan struct{} // closed when the outlet takes no more
}

// A packet is a frame on its way to the pipe.
type packet struct {
	start  time.Duration
	pixels []byte // nil after the last frame
	sound  []byte // of a live video: the blocks that go before it
}

// Size returns the size of the frames as stored, which may have been made even.
func (e *Encoder) Size() image.Point { return e.packer.size }

// A Frame is one picture of a video.
type Frame struct {
	Pixels *image.NRGBA

	// These are only for a video that [TakesPlanes].
	Planes    []byte         // in place of Pixels, as a GPU has made them
	Untouched *untouched.Map // unless nil, the parts that neither of those holds

	// These are only for a live [Timing].
	Start, End time.Duration
	Heard      time.Duration // how far the sound of live sources has arrived
}

// IsOpaque reports whether a frame that has no Planes is solid everywhere.
func (f Frame) IsOpaque() bool {
	if f.Pixels == nil { // it is all untouched
		return true
	}
	if f.Untouched == nil {
		return f.Pixels.Opaque()
	}
	pixels := raster.View(f.Pixels)
	for y := range pixels.Size.Y {
		for _, run := range f.Untouched.Pairs[y/2] {
			if run.Video == untouched.Drawn && !raster.Opaque(pixels.Row(y)[run.Start:run.End]) {
				return false
			}
		}
	}
	return true
}

// Add takes the next frame, and keeps nothing of it. A live video returns io.EOF
// if it wants no more.
func (e *Encoder) Add(f Frame) (err error) {
	var p packet
	select {
	case p.pixels = <-e.free:
	case <-e.stopped: // which is no failure if the user's options end the video early
		if err = e.explain(e.to.Wait()); err == nil && e.live != nil {
			return io.EOF
		}
		return err
	}
	switch {
	case e.packer.pack(p.pixels, f) || e.packer.Alpha:
	case e.coding.holdsAlpha:
		return e.explain(ErrNeedsAlpha)
	default:
		return fmt.Errorf("%s: %s %w", e.path, e.coding.name, ErrNoAlpha)
	}
	if e.live == nil {
		p.start = e.timing.start(e.added)
	} else {
		p.start = f.Start
		p.sound, err = e.live.before(f)
	}
	e.packed <- p
	e.added++
	return err
}

// Close waits for all to be written and, if it went well, puts the file in its place.
func (e *Encoder) Close() error {
	defer e.fail(nil)
	if e.live != nil {
		select {
		case e.packed <- packet{sound: e.live.rest()}:
		case <-e.stopped:
		}
		e.live.close()
	}
	close(e.packed)
	<-e.stopped
	if err := cmp.Or(e.to.Wait(), e.ctx.Err()); err != nil {
		e.to.discard()
		return e.explain(err)
	}
	return e.to.commit()
}

// Abandon stops ffmpeg, and leaves whatever was at the path.
func (e *Encoder) Abandon() {
	e.fail(nil)
	close(e.packed)
	e.to.discard()
	<-e.stopped
	if e.live != nil {
		e.live.close()
	}
}

func (e *Encoder) explain(err error) error {
	if err == nil || e.ctx.Err() != nil { // ffmpeg was killed, and its account is beside the point
		return context.Cause(e.ctx)
	}
	return fmt.Errorf("%s: %w", e.path, err)
}
