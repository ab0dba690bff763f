package live

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/glview/timeline"
)

// A Show moves a scene's sources on. It is for one goroutine at a time.
//
// The scene lasts while any source does that has a layer with no Until. The fastest
// of those leads: if its layer is Paced, each of its frames is one of the scene's.
// Otherwise the scene has its own times, and every source follows them.
type Show struct {
	opts    Options
	scene   *timeline.Scene
	feeds   []shownFeed
	sources []*Source // the leaders first, in turn
	leaders int
	paced   bool

	begun bool
	lead  *Source // whose frame set the time, if any did
	tick  int     // the scene's frame, where it has its own times
	now   Moment
}

// Options say how a scene is played.
type Options struct {
	Sound bool // it is wanted

	// Exact makes the same frames of the same pipe, at the cost of waiting for a slow study.
	Exact bool

	// Arrived, unless nil, is called from any goroutine when a source has something new.
	Arrived func()
}

// A Moment is one frame's place in the scene, in seconds.
type Moment struct {
	Start, End float64 // the end is a guess, as the next frame has not come
	Heard      float64 // how far all the live sound is known
}

type shownFeed struct {
	*Feed
	layer *timeline.Layer
	index int // of the scene's layer that is or holds it
}

// Play starts to read a scene's sources. A source can be in only one show.
func Play(s *timeline.Scene, opts Options) (*Show, error) {
	show := &Show{opts: opts}
	return show, show.Switch(s)
}

// Switch plays another scene, such as an edit. Any new source starts at the show's time.
func (s *Show) Switch(to *timeline.Scene) error {
	s.scene, s.feeds, s.sources, s.paced = to, feedsOf(to), nil, false
	byRank := slices.SortedStableFunc(slices.Values(s.feeds), func(a, b shownFeed) int {
		return cmp.Or(cmp.Compare(a.layer.Until, b.layer.Until), cmp.Compare(b.Source.Rate.Float(), a.Source.Rate.Float()))
	})
	s.leaders = 0
	for _, f := range byRank {
		if slices.Contains(s.sources, f.Source) {
			continue
		}
		if !f.Source.show.CompareAndSwap(nil, s) && f.Source.show.Load() != s {
			return fmt.Errorf("%s is playing already, and cannot be read twice; record it with glview render", f.Source.Name)
		}
		if s.sources = append(s.sources, f.Source); f.layer.Until == 0 {
			s.leaders, s.paced = s.leaders+1, s.paced || f.layer.Paced
		}
		if s.opts.Arrived != nil {
			f.Source.arrived.Store(&s.opts.Arrived)
		}
		f.Source.inputs.shown.Store(true)
		f.Source.start(s.opts.Sound)
	}
	return nil
}

func feedsOf(s *timeline.Scene) (feeds []shownFeed) {
	for i := range s.Layers {
		for l := range (&timeline.Scene{Layers: s.Layers[i : i+1]}).All() {
			if f, ok := l.Feed.(*Feed); ok {
				feeds = append(feeds, shownFeed{f, l, i})
			}
		}
	}
	return feeds
}

// Next waits for the scene's next frame, and has the feeds show it. It returns
// io.EOF when the sources or the scene have ended.
func (s *Show) Next(ctx context.Context) (Moment, error) {
	for _, source := range s.sources {
		source.sound.forget(s.now.Heard)
	}
	step := s.step
	if !s.begun {
		step = s.begin
	}
	if err := cmp.Or(context.Cause(ctx), step(ctx)); err != nil {
		return s.now, err
	}
	s.begun, s.now.Heard = true, s.now.End
	for _, source := range s.sources {
		if source != s.lead {
			if err := source.follow(ctx, s.now.Start, true); err != nil {
				return s.now, err
			}
		}
		s.now.Heard = min(s.now.Heard, source.heard())
	}
	leaders := s.sources[:s.leaders]
	isOver := len(leaders) > 0 && !slices.ContainsFunc(leaders, func(l *Source) bool { return !l.isOver(s.now.Start) })
	if isOver || s.now.Start+slack >= s.scene.Time(s.scene.Frames()) {
		return s.now, io.EOF
	}
	return s.now, s.refresh()
}

// begin waits for every source's first frame. A camera goes on while its screen
// is studied, and so starts with a later one.
func (s *Show) begin(ctx context.Context) error {
	for _, source := range s.sources {
		if err := source.peek(ctx, true); err != nil {
			return err
		}
		if source.next == nil {
			return source.errNoFrames()
		}
		source.take()
	}
	if err := s.refresh(); err != nil {
		return err
	}
	for _, source := range s.sources {
		if !source.Camera {
			continue
		}
		if err := source.follow(ctx, 0, false); err != nil {
			return err
		}
		source.origin = source.time()
		source.dropped.Store(0)
	}
	s.now = Moment{End: s.scene.Time(1)}
	return nil
}

// step moves the time on.
func (s *Show) step(ctx context.Context) error {
	for _, lead := range s.sources[:s.leaders] {
		if !s.paced {
			if lead.Camera { // the frames that it has outrun are lost
				s.tick = max(s.tick, s.scene.FrameAt(lead.time())-1)
			}
			break
		}
		if err := lead.peek(ctx, true); err != nil {
			return err
		}
		if lead.next != nil {
			s.lead = lead
			lead.take()
			start := max(lead.time(), s.now.Start+slack)
			s.now = Moment{Start: start, End: start + lead.period()}
			return nil
		}
	}
	if s.paced {
		return io.EOF
	}
	s.tick++
	s.now = Moment{Start: s.scene.Time(s.tick), End: s.scene.Time(s.tick + 1)}
	return nil
}

// refresh keeps the studies up to date, even of layers that are not on screen yet.
func (s *Show) refresh() error {
	for _, f := range s.feeds {
		if _, err := f.Now(); err != nil {
			return f.locate(err)
		}
	}
	return nil
}

func (f shownFeed) locate(err error) error {
	if f.layer.Locate != nil {
		err = f.layer.Locate(err)
	}
	return &timeline.LayerError{Index: f.index, Err: err}
}
