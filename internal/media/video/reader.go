package video

import (
	"context"
	"fmt"
	"slices"

	"example.com/glview/scene"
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

// A Reader gives a clip's frames in any order, and quickest in sequence.
// It is for one goroutine at a time.
type Reader struct {
	clip   *Clip
	run    *run
	next   int              // the frame that run gives next
	recent []*scene.Picture // those just before it
	keep   int              // how many of them
}

// A run is ffmpeg decoding ahead of the reader.
type run struct {
	frames chan *scene.Picture
	err    error // set before frames is closed
	cancel context.CancelFunc
}

// NewReader returns a reader, which starts ffmpeg at its first Read and must be closed.
func (c *Clip) NewReader() *Reader { return &Reader{clip: c, keep: 1} }

// Read returns frame n, counted from 0.
func (r *Reader) Read(n int) (*scene.Picture, error) {
	c := r.clip
	if n < 0 || n >= c.Len() {
		return nil, fmt.Errorf("%s: there is no frame %d: it has %d, counted from 0", c.name, n, c.Len())
	}
	oldest := r.next - len(r.recent)
	switch {
	case r.run == nil, n < oldest-behindFrames, c.index.keyFor(n).frame > r.next+restartFrames:
		r.restart(n)
	case n < oldest:
		r.keep = c.framesIn(behindBytes, behindFrames)
		r.restart(max(n+1-r.keep, 0))
	}
	for ; r.next <= n; r.next++ {
		picture, ok := <-r.run.frames
		if !ok {
			err := fmt.Errorf("%s: frame %d: %w", c.name, r.next, r.run.err)
			r.Close()
			return nil, err
		}
		r.recent = append(slices.Delete(r.recent, 0, max(len(r.recent)+1-r.keep, 0)), picture)
	}
	return r.recent[len(r.recent)-(r.next-n)], nil
}

// Close stops ffmpeg. A later Read starts it again.
func (r *Reader) Close() {
	if r.run != nil {
		r.run.cancel()
		for open := true; open; {
			_, open = <-r.run.frames
		}
	}
	r.run, r.recent = nil, nil
}

func (r *Reader) restart(first int) {
	r.Close()
	ctx, cancel := context.WithCancel(context.Background())
	started := &run{frames: make(chan *scene.Picture, r.clip.framesIn(aheadBytes, aheadFrames)), cancel: cancel}
	go func() {
		defer close(started.frames)
		started.err = r.clip.play(ctx, first, func(p *scene.Picture) { started.frames <- p })
	}()
	r.run, r.next = started, first
}

// framesIn returns how many frames fit in a budget, from 1 to most.
func (c *Clip) framesIn(bytes, most int) int { return min(max(bytes/c.layout.frameBytes(), 1), most) }
