package render

import (
	"sync"

	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

// readyLiveVideos is [readyVideos] for a scene whose frames cannot wait for a decoder to start.
func readyLiveVideos(s *timeline.Scene) {
	var loops []*timeline.Layer
	for l := range s.All() {
		if clip.IsVideo(l.Clip) && !l.Once {
			loops = append(loops, l)
		}
	}
	readyVideos(s)
	for _, l := range loops {
		l.Clip = looping{l.Clip}
	}
}

// A looping clip has a second reader waiting at its start when the first comes to its end.
type looping struct{ timeline.Clip }

func (c looping) Open() timeline.ClipReader { return &loopingReader{clip: c.Clip, lap: c.Clip.Open()} }

type loopingReader struct {
	clip      timeline.Clip
	lap, next timeline.ClipReader
	index     int
	starting  sync.WaitGroup // until it is done, next is another goroutine's
	stopping  sync.WaitGroup
}

func (r *loopingReader) Read(index int) (timeline.Still, error) {
	const framesAhead = 30
	if index < r.index && r.next != nil {
		r.starting.Wait()
		r.stopping.Go(r.lap.Close)
		r.lap, r.next = r.next, nil
	}
	still, err := r.lap.Read(index)
	r.index = index
	if r.next == nil && index > 0 && index >= r.clip.Len()-framesAhead {
		r.next = r.clip.Open()
		r.starting.Go(func() { _, _ = r.next.Read(0) }) // a failure comes again when it matters
	}
	return still, err
}

func (r *loopingReader) Close() {
	r.starting.Wait()
	r.stopping.Wait()
	r.lap.Close()
	if r.next != nil {
		r.next.Close()
	}
}
