package scenedoc

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"example.com/glview/internal/base/cache"
	"example.com/glview/scene"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

const (
	stretchSeconds  = 20 // about how long one analysis serves
	framesPerStudy  = 5
	framesPerSecond = timeline.DefaultFPS // taken for all but video, whatever their `rate`
)

// A screenClip adds to a clip's pictures what is known of their screen. The
// clip is cut into equal stretches, each studied when it is first needed, so a
// frame is the same wherever a render began.
type screenClip struct {
	timeline.Clip
	study     study
	stretches int
	report    func(error) error
	fallback  func() (*scene.Shot, error) // of the first stretch that has a screen

	mu    sync.Mutex
	shots cache.Cache[int, func() (*scene.Shot, error)]
}

func (b *builder) setScreenClip(l *timeline.Layer, s *settings, want study) (err error) {
	c := b.derived.screenClips[want]
	if c == nil {
		seconds := l.Clip.Len() / framesPerSecond
		if v, ok := l.Clip.(*videoClip); ok {
			seconds = int(v.ends[len(v.ends)-1])
		}
		c = &screenClip{Clip: l.Clip, study: want, report: s.screenError, stretches: min(max((seconds+stretchSeconds/2)/stretchSeconds, 1), l.Clip.Len())}
		c.fallback = sync.OnceValues(c.firstShot)
		b.derived.screenClips[want] = c
	}
	if l.Clip = c; playsVideo(c) && !b.editing {
		return nil // the first frame will study it while the decoder starts
	}
	if l.Shot, err = c.fallback(); err != nil {
		return s.screenError(err)
	}
	return nil
}

func (c *screenClip) firstShot() (shot *scene.Shot, err error) {
	for stretch := range c.stretches {
		if shot, err = c.shotOf(stretch)(); !errors.Is(err, screen.ErrNoScreen) {
			break
		}
	}
	return shot, err
}

// shotOf returns a function that studies a stretch, unless that has been done.
func (c *screenClip) shotOf(stretch int) func() (*scene.Shot, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.shots.EndFrame()
	return c.shots.Get(stretch, func() (func() (*scene.Shot, error), int) {
		return sync.OnceValues(func() (*scene.Shot, error) {
			return c.find(stretch*c.Len()/c.stretches, (stretch+1)*c.Len()/c.stretches)
		}), bytesOf(c.study.crop.Size())
	})
}

// find studies a range of the clip.
func (c *screenClip) find(from, to int) (*scene.Shot, error) {
	in := func(frames []*scene.Picture, err error) (*scene.Shot, error) {
		if err != nil {
			return nil, err
		}
		return c.study.find(frames)
	}
	v, ok := c.Clip.(*videoClip)
	if !ok {
		return in(c.sample(from, to))
	}
	shot, err := in(v.sample(from, to, v.video.Glance))
	if errors.Is(err, screen.ErrNoScreen) { // the range may open with a title or a fade
		return in(v.sample(from, to, v.video.Sample))
	}
	return shot, err
}

// sample returns a few pictures from across a range.
func (c *screenClip) sample(from, to int) ([]*scene.Picture, error) {
	reader := c.Clip.Open()
	defer reader.Close()
	frames := make([]*scene.Picture, min(framesPerStudy, to-from))
	for i := range frames {
		still, err := reader.Read(from + (2*i+1)*(to-from)/(2*len(frames)))
		if err != nil {
			return nil, err
		}
		frames[i] = still.Picture
	}
	return frames, nil
}

func (c *screenClip) Open() timeline.ClipReader {
	return &screenReader{ClipReader: c.Clip.Open(), clip: c, stretch: -1}
}

type screenReader struct {
	timeline.ClipReader
	clip    *screenClip
	stretch int
	shot    *scene.Shot
}

func (r *screenReader) Read(index int) (timeline.Still, error) {
	var studying sync.WaitGroup
	var studyErr error
	if stretch := ((index+1)*r.clip.stretches - 1) / r.clip.Len(); stretch != r.stretch {
		studying.Go(func() { studyErr = r.enter(stretch) }) // while a decoder starts
	}
	still, err := r.ClipReader.Read(index)
	if studying.Wait(); err != nil || studyErr != nil {
		return still, cmp.Or(err, studyErr)
	}
	if size, want := still.Picture.Size(), r.shot.Plate.Size(); size != want {
		return still, fmt.Errorf("picture %d is %d×%d but others are %d×%d; `key: screen` needs one size", index, size.X, size.Y, want.X, want.Y)
	}
	still.Shot = r.shot
	return still, nil
}

func (r *screenReader) enter(stretch int) error {
	shot, err := r.clip.shotOf(stretch)()
	if errors.Is(err, screen.ErrNoScreen) {
		shot, err = r.clip.fallback()
	}
	if err != nil {
		return r.clip.report(err)
	}
	r.stretch, r.shot = stretch, shot
	return nil
}
