package clip

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"example.com/glview/internal/base/cache"
	"example.com/glview/scene"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

// stretchSeconds is about how long one study serves.
const stretchSeconds = 20

// A Keyed clip has a [timeline.Still.Shot] with each picture.
type Keyed interface {
	timeline.Clip
	// FirstShot returns the study of the first stretch that has a screen.
	FirstShot() (*scene.Shot, error)
}

// A keyedClip is cut into equal stretches, each studied when it is first needed,
// so a frame is the same wherever a render began.
type keyedClip struct {
	Screen
	stretches []stretch
	kept      atomic.Pointer[scene.Shot]
}

type stretch struct {
	shot     cache.Shared[scene.Shot]
	noScreen error // guarded by shot
}

func newKeyedClip(s Screen) *keyedClip {
	count := min(max((s.Seconds+stretchSeconds/2)/stretchSeconds, 1), s.Clip.Len())
	return &keyedClip{Screen: s, stretches: make([]stretch, count)}
}

func (c *keyedClip) Len() int { return c.Clip.Len() }

func (c *keyedClip) Open() timeline.ClipReader {
	return &keyedReader{ClipReader: c.Clip.Open(), clip: c, stretch: -1}
}

func (c *keyedClip) FirstShot() (shot *scene.Shot, err error) {
	for n := range c.stretches {
		if shot, err = c.shotOf(n); !errors.Is(err, screen.ErrNoScreen) {
			break
		}
	}
	return shot, err
}

// shotOf studies a stretch, unless that has been done.
func (c *keyedClip) shotOf(n int) (*scene.Shot, error) {
	s := &c.stretches[n]
	return s.shot.Get(func() (*scene.Shot, error) {
		if s.noScreen != nil {
			return nil, s.noScreen
		}
		shot, err := c.study(n*c.Len()/len(c.stretches), (n+1)*c.Len()/len(c.stretches))
		if errors.Is(err, screen.ErrNoScreen) {
			s.noScreen = err
		} else if c.Keep {
			c.kept.Store(shot)
		}
		return shot, err
	})
}

type keyedReader struct {
	timeline.ClipReader
	clip    *keyedClip
	stretch int
	shot    *scene.Shot
	recent  cache.Cache[*scene.Shot, struct{}] // held for whoever steps back
}

func (r *keyedReader) Read(index int) (timeline.Still, error) {
	var studying sync.WaitGroup
	var studyErr error
	if n := ((index+1)*len(r.clip.stretches) - 1) / r.clip.Len(); n != r.stretch {
		studying.Go(func() { studyErr = r.enter(n) }) // while a decoder starts
	}
	still, err := r.ClipReader.Read(index)
	studying.Wait()
	if err := cmp.Or(err, studyErr); err != nil {
		return still, err
	}
	if size, want := still.Picture.Size(), r.shot.Plate.Size(); size != want {
		return still, fmt.Errorf("picture %d is %d×%d but others are %d×%d; a screen key needs one size", index, size.X, size.Y, want.X, want.Y)
	}
	still.Shot = r.shot
	return still, nil
}

func (r *keyedReader) enter(stretch int) error {
	shot, err := r.clip.shotOf(stretch)
	if errors.Is(err, screen.ErrNoScreen) {
		shot, err = r.clip.FirstShot()
	}
	if err != nil {
		return err
	}
	r.recent.Get(shot, func() (struct{}, int) { return struct{}{}, shot.Plate.Bytes() })
	r.recent.EndFrame()
	r.stretch, r.shot = stretch, shot
	return nil
}
