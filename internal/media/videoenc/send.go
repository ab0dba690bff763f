package videoenc

import (
	"context"
	"math"
	"sync"
	"time"
)

// send feeds ffmpeg until it stops listening. If that was a failure, waiting for it says so.
func (e *Encoder) send() {
	defer close(e.stopped)
	var mixing sync.WaitGroup
	defer mixing.Wait()
	ctx, stopMixing := context.WithCancel(e.ctx)
	defer stopMixing()
	chunks := make(chan chunk, chunksAhead)
	mixing.Go(func() {
		defer close(chunks)
		if err := mix(ctx, e.sound.mixed, chunks); err != nil && ctx.Err() == nil {
			e.fail(err)
		}
	})

	last := e.timing.Frames - 1
	if !e.write(streamHeader(&e.packer, e.timing.start(last+1)-e.timing.start(last), e.sound.mixed)) {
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
		if !sendSound(p.start) || !e.write(blockHeader(pictureTrack, p.start, len(p.pixels))) || e.process.WriteInPlace(p.pixels) != nil {
			return
		}
		if previous != nil {
			e.free <- previous
		}
		previous = p.pixels
	}
	sendSound(math.MaxInt64)
}

// write reports whether ffmpeg still listens.
func (e *Encoder) write(data []byte) bool {
	_, err := e.process.Write(data)
	return err == nil
}
