package live

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/video"
)

// A pipe's writer need not wait while so many frames are queued.
const (
	queuedFrames = 8
	queuedBytes  = 64 << 20
)

// A Source is a stream of frames. Its fields never change.
type Source struct {
	*video.Stream
	Name   string
	Camera bool // it does not wait: a frame that is not taken gives way to later ones

	inputs *Inputs
	began  time.Time // when its first bytes came
	read   func(s *Source, withSound bool) error

	starting sync.Once
	frames   chan frame
	spare    chan []byte            // the memory of frames that are done with
	arrived  atomic.Pointer[func()] // called for each, and at the end
	dropped  atomic.Int64
	mayLag   atomic.Bool // a camera's frames give way only when the queue is full
	finished atomic.Bool // frames is closed

	// The reader sets soundOrigin before the first frame, and the rest before it closes frames.
	soundOrigin float64 // that frame's place in the sound
	lastSound   []float32
	cutShort    bool
	err         error

	showing atomic.Pointer[frame]
	sound   soundBuffer

	show   atomic.Pointer[Show] // that is playing it, and has the rest to itself
	next   *frame               // has been received, but is not due
	ended  bool                 // all frames have been received
	epoch  time.Time            // when its first frame was due, if it is shown by the clock
	origin float64              // the time of its frames at which the scene starts
}

func (p *pipe) newSource(stream *video.Stream, began time.Time, read func(*Source, bool) error) *Source {
	s := &Source{Stream: stream, Name: p.name, Camera: p.camera != nil, inputs: p.inputs, began: began, read: read}
	queued := min(max(queuedBytes/stream.FrameBytes(), 1), queuedFrames)
	s.frames, s.spare = make(chan frame, queued), make(chan []byte, spareFrames)
	return s
}

func (s *Source) timeOf(frame int64) float64 { return float64(frame*s.Rate.Den) / float64(s.Rate.Num) }
func (s *Source) period() float64            { return s.timeOf(1) }

// start begins to read frames, unless that has been done.
func (s *Source) start(withSound bool) {
	s.starting.Do(func() {
		go func() {
			err := s.read(s, withSound && s.Sound != nil)
			if s.cutShort = errors.Is(err, io.ErrUnexpectedEOF); err != nil && !s.cutShort {
				s.err = fmt.Errorf("%s: %w", s.Name, err)
			}
			close(s.frames)
			s.finished.Store(true)
			s.announce()
		}()
	})
}

// send queues a frame, and reports whether more are wanted.
func (s *Source) send(f frame) bool {
	const warmUp = 0.5 // seconds in which a camera finds its exposure
	if s.Camera && f.time < warmUp {
		return true
	}
	if s.Camera && (len(s.frames) == cap(s.frames) || !s.mayLag.Load()) {
		select {
		case <-s.frames:
			s.dropped.Add(1)
		default:
		}
	}
	select {
	case s.frames <- f:
		s.announce()
		return true
	case <-s.inputs.ctx.Done():
		return false
	}
}

func (s *Source) isRecorded() bool {
	show := s.show.Load()
	return show != nil && show.opts.Record
}

func (s *Source) announce() {
	if call := s.arrived.Load(); call != nil {
		(*call)()
	}
}

// latest returns the frame on show, which before the first is a blank, at no time.
func (s *Source) latest() (f *frame, isBlank bool) {
	if f = s.showing.Load(); f != nil {
		return f, false
	}
	return &frame{pixels: &pixels{picture: clip.Blank(s.Size)}}, true
}
