package live

import (
	"cmp"
	"fmt"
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

	// Record makes the same frames of the same pipe, at the cost of waiting for a slow
	// study. Each picture is then good only until the next call of [Show.Next].
	Record bool

	// MayLag lets a few of the leading camera's frames wait, so that a slow moment loses none.
	MayLag bool

	// Rehearse, unless nil, is called when the feeds have their first pictures, if any is
	// a camera's. It does what makes a first frame slow, before the camera's frames count.
	Rehearse func()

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

// Switch plays another scene, such as an edit. It is only for [Show.Poll].
func (s *Show) Switch(to *timeline.Scene) error {
	s.Close()
	s.scene, s.feeds, s.sources, s.paced = to, feedsOf(to), nil, false
	byRank := slices.SortedStableFunc(slices.Values(s.feeds), func(a, b shownFeed) int {
		return cmp.Or(cmp.Compare(a.layer.Until, b.layer.Until), cmp.Compare(b.Source.Rate.Float(), a.Source.Rate.Float()))
	})
	s.leaders = 0
	for _, f := range byRank {
		if slices.Contains(s.sources, f.Source) {
			continue
		}
		if !f.Source.show.CompareAndSwap(nil, s) {
			return fmt.Errorf("%s is playing already, and cannot be read twice; record it with glview render", f.Source.Name)
		}
		if s.sources = append(s.sources, f.Source); f.layer.Until == 0 {
			s.leaders, s.paced = s.leaders+1, s.paced || f.layer.Paced
		}
		if s.opts.Arrived != nil {
			f.Source.arrived.Store(&s.opts.Arrived)
		}
		f.Source.mayLag.Store(s.opts.MayLag && s.paced && len(s.sources) == 1) // the others show their latest
		f.Source.inputs.shown.Store(true)
		f.Source.start(s.opts.Sound)
	}
	return nil
}

// Close leaves the sources open, for another show.
func (s *Show) Close() {
	for _, source := range s.sources {
		source.arrived.Store(nil)
		source.show.Store(nil)
	}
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

func (f shownFeed) locate(err error) error {
	if f.layer.Locate != nil {
		err = f.layer.Locate(err)
	}
	return &timeline.LayerError{Index: f.index, Err: err}
}
