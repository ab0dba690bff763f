package scenedoc

import (
	"cmp"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/live"
	"example.com/glview/timeline"
)

func (f file) isLive() bool { return !f.inDemos && live.Is(f.path) }

// openLive waits for the start of each pipe and camera. It does so side by side,
// as one program may be writing them all.
func (c *contents) openLive(inputs *live.Inputs, fps float64) error {
	failures := make(chan error, len(c.requests))
	var opening errgroup.Group
	for _, r := range c.requests {
		if inputs == nil || r.name.isTable || !r.file.isLive() {
			continue
		}
		opening.Go(func() (err error) {
			if r.piped, err = inputs.Open(r.file.path, fps); err != nil {
				failures <- r.first.errorf("%w", err)
			}
			return nil
		})
	}
	go func() { failures <- opening.Wait() }()
	return <-failures // at once, as the others may wait for ever
}

// statedFPS returns the scene's `fps`, unless that is replaced, or else 0.
func statedFPS(parts []part, replaced float64) float64 {
	for _, p := range parts {
		replaced = cmp.Or(replaced, p.fps.value)
	}
	return replaced
}

// sourceOf returns the stream that a layer shows, or nil.
func (b *builder) sourceOf(s *settings) *live.Source {
	if r := b.byKey[&s.image]; r != nil {
		return r.piped.Source
	}
	return nil
}

// setFeed is [builder.setPictures] for a stream.
func (b *builder) setFeed(l *timeline.Layer, s *settings, source *live.Source) error {
	if err := s.checkLiveKeys(l, source.Name); err != nil {
		return err
	}
	want := live.Layer{Source: source, Cut: clip.Cut{Key: s.key.value, Crop: s.crop.value, Mask: b.stillMask(s), AndMask: b.imageAt(s, &s.andMask)}}
	part, err := want.Cut.Part(source.Size)
	if err != nil {
		return b.locate(s, err)
	}
	if s.keysScreen() {
		if err := s.adjustScreen(l); err != nil {
			return err
		}
		want.Screen = b.screenOf(s)
	}
	l.Picture, l.Feed = clip.Blank(part.Size()), want.Feed()
	l.Locate = func(err error) error { return b.locate(s, err) }
	return nil
}

func (s *settings) checkLiveKeys(l *timeline.Layer, name string) error {
	switch e := cmp.Or(s.loop.entry, s.rate.entry, s.cell.entry, s.sheet.entry); {
	case s.trim.given():
		return s.trim.errorf("%s is live, and cannot be trimmed; remove this, and choose a part with --frames", name)
	case e != nil:
		return e.errorf("%s is live, and has only its latest frame; remove this key", name)
	case choosesCells(l):
		return s.instances.errorf("%s is live, and has no cells; remove that column", name)
	case s.keysIndex():
		return s.key.errorf("%s has no palette; key it by a colour or a corner", name)
	case s.volume.given() && s.isMuted():
		return s.volume.errorf("this key does nothing beside `sound: false`; remove one of them")
	}
	return nil
}

func (s *settings) liveSound(source *live.Source) *timeline.Sound {
	sound := source.Heard()
	if sound == nil || s.isMuted() || s.inMask {
		return nil
	}
	sound.Volume = numbers(&s.volume)
	return sound
}

// followLive has the streams set the pace, and reports whether there are any.
func (b *builder) followLive(p *pace, parts []part) bool {
	for s := range allLayers(parts) {
		if source := b.sourceOf(s); source != nil {
			p.videos[s], p.fps, p.live = true, max(p.fps, source.Rate.Float()), true
		}
	}
	return p.live
}

// withoutLive leaves out what is neither watched for changes nor at risk from an output.
func withoutLive(paths []string) []string { return slices.DeleteFunc(paths, live.Is) }
