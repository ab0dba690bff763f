package videoenc

import (
	"context"
	"math"
	"sync"
	"time"

	"example.com/glview/internal/media/sound"
)

// A framing is what goes round the frames on the pipe.
type framing interface {
	header(p *packer, timing Timing, sounds []*sound.Track) []byte

	// frame returns what comes just before a packet's pixels, which it may change.
	frame(p *packer, next packet) []byte
}

// send feeds the outlet until it stops listening. If that was a failure, waiting for it says so.
func (e *Encoder) send() {
	defer close(e.stopped)
	var mixing sync.WaitGroup
	defer mixing.Wait()
	ctx, stopMixing := context.WithCancel(e.ctx)
	defer stopMixing()
	chunks := make(chan chunk, chunksAhead)
	mixing.Go(func() {
		defer close(chunks)
		if e.timing.Live { // its packets bring their sound
			return
		}
		if err := mixAhead(ctx, e.sound.mixed, chunks); err != nil && ctx.Err() == nil {
			e.fail(err)
		}
	})

	if !e.write(e.framing.header(&e.packer, e.timing, e.sound.mixed)) {
		return
	}
	// The sound goes between the frames, in order of time, so ffmpeg holds little back.
	var soundEnd time.Duration
	sendSound := func(until time.Duration) bool {
		for soundEnd < until {
			c, more := <-chunks
			if !more {
				return true
			}
			if !e.write(c.data) {
				return false
			}
			soundEnd = c.start + chunkLength
		}
		return true
	}
	var previous []byte
	for p := range e.packed {
		if !sendSound(p.start) || !e.write(p.sound) || p.pixels == nil {
			return
		}
		if !e.write(e.framing.frame(&e.packer, p)) || e.to.WriteInPlace(p.pixels) != nil {
			return
		}
		if previous != nil {
			e.free <- previous
		}
		previous = p.pixels
	}
	sendSound(math.MaxInt64)
}

// write reports whether the outlet still listens.
func (e *Encoder) write(data []byte) bool {
	if len(data) == 0 {
		return true
	}
	_, err := e.to.Write(data)
	return err == nil
}
