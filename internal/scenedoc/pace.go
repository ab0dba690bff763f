package scenedoc

import (
	"cmp"
	"slices"

	"example.com/glview/timeline"
)

// A pace is how a scene's frame times are chosen.
type pace struct {
	fps      float64
	videos   map[*settings]bool // those that choose them; none if a rate was stated
	uneven   *settings          // one of the videos whose frames keep to no rate
	live     bool               // they are streams, whose frames come when they do
	perFrame []int              // layers that show one numbered file a frame
}

// paceOf takes the rate of the fastest video, at which none loses a frame,
// unless one is stated.
func (b *builder) paceOf(parts []part, stated float64) *pace {
	p := &pace{fps: stated, videos: map[*settings]bool{}}
	if stated > 0 || b.followLive(p, parts) {
		return p
	}
	for _, s := range b.leadingVideos(parts) {
		p.videos[s] = true
		if v := b.byKey[&s.image].video; v.Steady {
			p.fps = max(p.fps, v.Rate.Float())
		} else {
			p.uneven = cmp.Or(p.uneven, s)
		}
	}
	if p.fps == 0 || p.uneven != nil { // an average is no guide: a still screen stores no frames
		p.fps = max(p.fps, timeline.DefaultFPS)
	}
	return p
}

// leadingVideos lists the layers that have `sound: true` or, if none has, all that play a video.
func (b *builder) leadingVideos(parts []part) []*settings {
	var chosen, all []*settings
	for s := range allLayers(parts) {
		if !b.playsAtOwnPace(s) {
			continue
		}
		if all = append(all, s); s.sound.value {
			chosen = append(chosen, s)
		}
	}
	if chosen != nil {
		return chosen
	}
	return all
}

func (b *builder) playsAtOwnPace(s *settings) bool {
	return s.image.given() && b.byKey[&s.image].video != nil && s.keepsOwnPace()
}

// note takes in the layer that will have this index in [listLayers].
func (p *pace) note(l *timeline.Layer, s *settings, index int) {
	l.Paced = p.videos[s]
	if l.Rate > 0 && !s.rate.given() {
		p.perFrame = append(p.perFrame, index)
	}
}

// settle sets the frame times of a scene that has all its layers.
func (p *pace) settle(s *timeline.Scene, mayFollowGIF bool) error {
	s.FPS = p.fps
	keepGIFTime(s, mayFollowGIF && len(p.videos) == 0)
	if len(p.videos) == 0 || p.live {
		return nil
	}
	layers := listLayers(s)
	for _, i := range p.perFrame { // they take whatever frames there are, and ask for none
		layers[i].Rate = 0
	}
	if p.uneven == nil {
		s.Smooth()
	} else if err := s.Follow(); err != nil {
		return p.uneven.image.errorf("%w", err)
	}
	slices.Sort(p.perFrame)
	s.KeepStep(p.perFrame...)
	return nil
}

// listLayers returns the scene's layers, with those of its groups and masks.
func listLayers(s *timeline.Scene) (layers []*timeline.Layer) {
	for l := range s.All() {
		layers = append(layers, l)
	}
	return layers
}
