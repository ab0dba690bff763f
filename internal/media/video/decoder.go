package video

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

const (
	aheadFrames = 4
	aheadBytes  = 64 << 20

	// Someone who steps back once will do so again, so these are then kept.
	behindFrames = 30
	behindBytes  = 96 << 20

	// restartFrames is about how many frames are decoded while ffmpeg starts.
	restartFrames = 30
)

// A decoder runs ffmpeg for one or more readers.
type decoder struct {
	clip *Clip

	// The clip's lock guards these.
	readers int
	wanted  int // the frame that was last asked for

	mu     sync.Mutex
	run    *run
	next   int      // the frame that run gives next
	recent []*frame // those just before it
	keep   int      // how many of them
}

// A run is ffmpeg decoding ahead of the readers.
type run struct {
	frames chan *frame
	err    error // set before frames is closed
	cancel context.CancelFunc
}

// read returns frame n, and makes the caller one of its holders.
func (d *decoder) read(n int) (*frame, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, oldest := d.clip, d.next-len(d.recent)
	switch back := d.next - n; {
	case d.run != nil && n < oldest-behindFrames && c.framesIn(behindBytes, back) == back:
		d.keep = back // so that a short loop is decoded no more than twice
		d.restart(n)
	case d.run == nil, n < oldest-behindFrames, c.index.keyFor(n).frame > d.next+restartFrames:
		d.restart(n)
	case n < oldest:
		d.keep = c.framesIn(behindBytes, behindFrames)
		d.restart(max(n+1-d.keep, 0))
	}
	for ; d.next <= n; d.next++ {
		f, ok := <-d.run.frames
		if !ok {
			err := fmt.Errorf("%s: frame %d: %w", c.name, d.next, d.run.err)
			d.stop()
			return nil, err
		}
		d.forget(len(d.recent) + 1 - d.keep)
		d.recent = append(d.recent, f)
	}
	f := d.recent[len(d.recent)-(d.next-n)]
	f.holders.Add(1)
	return f, nil
}

// forget lets go of so many of the oldest frames.
func (d *decoder) forget(count int) {
	count = max(count, 0)
	for _, f := range d.recent[:count] {
		d.clip.release(f)
	}
	d.recent = slices.Delete(d.recent, 0, count)
}

// stop ends the run. The caller holds the lock, or is the last reader. d may be nil.
func (d *decoder) stop() {
	if d == nil || d.run == nil {
		return
	}
	d.run.cancel()
	for f := range d.run.frames {
		d.clip.release(f)
	}
	d.run = nil
	d.forget(len(d.recent))
}

func (d *decoder) restart(first int) {
	d.stop()
	ctx, cancel := context.WithCancel(context.Background())
	started := &run{frames: make(chan *frame, d.clip.framesIn(aheadBytes, aheadFrames)), cancel: cancel}
	go func() {
		defer close(started.frames)
		started.err = d.clip.play(ctx, first, func(f *frame) { started.frames <- f })
	}()
	d.run, d.next = started, first
}

// framesIn returns how many frames fit in a budget, from 1 to most.
func (c *Clip) framesIn(bytes, most int) int { return min(max(bytes/c.layout.frameBytes(), 1), most) }
