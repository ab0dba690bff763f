package live

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/video"
	"example.com/glview/scene"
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
	Camera bool // it does not wait: a frame that is not taken gives way to the next

	inputs *Inputs
	began  time.Time // when its first bytes came
	read   func(s *Source, withSound bool) error

	starting sync.Once
	frames   chan frame
	arrived  atomic.Pointer[func()] // called for each, and at the end
	dropped  atomic.Int64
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

// A frame is a picture and its time in seconds, from the source's first.
type frame struct {
	picture *scene.Picture
	time    float64
	sound   []float32 // all that came since the last frame
}

func (p *pipe) newSource(stream *video.Stream, began time.Time, read func(*Source, bool) error) *Source {
	s := &Source{Stream: stream, Name: p.name, Camera: p.camera != nil, inputs: p.inputs, began: began, read: read}
	queued := min(max(queuedBytes/stream.FrameBytes(), 1), queuedFrames)
	if s.Camera {
		queued = 1
	}
	s.frames = make(chan frame, queued)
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

func (s *Source) readFrame(from io.Reader) (*scene.Picture, error) {
	if s.showing.Load() == nil {
		const copies = 4 // as RGBA, for a frame and what is made of it
		if err := memory.Check(copies * 4 * s.Size.X * s.Size.Y); err != nil {
			return nil, fmt.Errorf("a stream of %d×%d %w; send it smaller", s.Size.X, s.Size.Y, err)
		}
	}
	raw := raster.Alloc[byte](s.FrameBytes())
	if _, err := io.ReadFull(from, raw); errors.Is(err, io.EOF) {
		return nil, io.ErrUnexpectedEOF
	} else if err != nil {
		return nil, err
	}
	return s.Adopt(raw)
}

// send queues a frame, and reports whether more are wanted.
func (s *Source) send(f frame) bool {
	const warmUp = 0.5 // seconds in which a camera finds its exposure
	if s.Camera && f.time < warmUp {
		return true
	}
	if s.Camera {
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
	return &frame{picture: clip.Blank(s.Size)}, true
}
