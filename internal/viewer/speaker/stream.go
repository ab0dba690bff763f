// Package speaker plays a scene's sound in a loop, in step with its pictures.
//
// The pictures follow the system's clock, and the sound is held to that. So a
// device that stalls, races or is missing never disturbs them.
package speaker

import (
	"context"
	"sync"
	"time"

	"example.com/glview/internal/media/sound"
	"example.com/glview/timeline"
)

// What a device is given: stereo, left first.
const (
	Rate     = 48_000
	Channels = 2
)

// A Device opens an output, which calls fill until it is stopped. That is given
// silence to write over, and the time at which its first sample will be heard.
type Device func(fill func(samples []float32, heard time.Time)) (stop func(), err error)

// The mix comes in chunks, far enough ahead for a decoder to start unnoticed.
const (
	chunkLength = Rate / 10
	chunksAhead = 20
)

// A Stream is one spell of playing. Any goroutine may use it.
type Stream struct {
	stop   context.CancelFunc
	done   chan struct{}
	err    error // once done
	chunks chan []float32

	mu    sync.Mutex
	began time.Time
	follower
}

// Track returns what a scene plays from a frame on, or nil if that is nothing.
func Track(s *timeline.Scene, frame int) *sound.Track { return sound.Preview(s, frame, Channels, Rate) }

// Play starts on a scene that has sound, at a frame. It returns at once. The
// device is opened when the stream before, if any, has let go of it.
func Play(device Device, s *timeline.Scene, frame int, before *Stream) *Stream {
	ctx, stop := context.WithCancel(context.Background())
	st := &Stream{stop: stop, done: make(chan struct{}), chunks: make(chan []float32, chunksAhead)}
	first, lap := Track(s, frame), Track(s, 0)
	st.follower = follower{chunks: st.chunks, length: int(lap.Samples), position: int(lap.Samples - first.Samples)}
	go func() {
		defer close(st.done)
		if before != nil {
			before.Close()
		}
		if ctx.Err() != nil {
			return
		}
		silence, err := device(st.fill)
		if err != nil {
			return // with no device there is no sound, and nothing to mend
		}
		defer silence()
		for track := first; err == nil; track = lap {
			err = st.mix(ctx, track)
		}
		if ctx.Err() == nil {
			st.err = err
		}
	}()
	return st
}

func (s *Stream) mix(ctx context.Context, track *sound.Track) error {
	mixer := track.Mix(ctx)
	defer mixer.Close()
	for left := track.Samples; left > 0; left -= chunkLength {
		chunk := make([]float32, Channels*min(left, chunkLength))
		if err := mixer.Read(chunk); err != nil {
			return err
		}
		select {
		case s.chunks <- chunk:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return ctx.Err()
}

func (s *Stream) fill(samples []float32, heard time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.epoch.IsZero() {
		if len(s.chunks) == 0 {
			return
		}
		s.began, s.epoch = heard, heard.Add(-time.Duration(s.position)*time.Second/Rate)
	}
	s.follower.fill(samples, heard)
}

// Began returns when the first sample is heard, so that the pictures can start
// with it. It is zero until that is known, and if [Stream.Follow] came first.
func (s *Stream) Began() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.began
}

// Follow says when the pictures last began their loop.
func (s *Stream) Follow(epoch time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.epoch = epoch
}

// Ended reports whether the stream is over, with an error if a sound could not be read.
func (s *Stream) Ended() (bool, error) {
	select {
	case <-s.done:
		return true, s.err
	default:
		return false, nil
	}
}

// Stop ends the stream soon.
func (s *Stream) Stop() { s.stop() }

// Close is Stop, and waits.
func (s *Stream) Close() {
	s.stop()
	<-s.done
}
