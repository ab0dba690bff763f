package timeline

import (
	"slices"
	"sort"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/scene"
)

// A playlist plays a list of layers on a canvas. Only those that are on screen,
// or about to be, hold any memory or take any time.
type playlist struct {
	layers    []Layer
	stage     stage
	schedule  schedule
	exposures []exposure
	loaders   []int32 // the layers that have pictures to load, soonest first

	playing []*playingLayer // for each layer; nil unless it is among open
	open    []int32
	cold    []*playingLayer // scratch

	declutterer *declutterer

	shown  []scene.Layer
	owners []int32 // the layer that each of shown draws or labels
}

func newPlaylist(layers []Layer, on stage) *playlist {
	p := &playlist{layers: layers, stage: on, playing: make([]*playingLayer, len(layers))}
	spans, exposures := visibleSpans(layers, on)
	p.schedule, p.exposures, p.declutterer = newSchedule(spans), exposures, newDeclutterer(layers, on)
	for _, i := range p.schedule.byStart {
		if s := p.schedule.spans[i]; s.from < s.until && layers[i].loadsWithin() {
			p.loaders = append(p.loaders, i)
		}
	}
	return p
}

// show returns what is on screen at a time, which is valid until the next call.
func (p *playlist) show(time float64) ([]scene.Layer, error) {
	if p.schedule.seek(time) {
		p.closeFinished(time)
		p.load(time)
	}
	clear(p.shown) // or its tail would keep old pictures alive
	p.shown, p.owners = p.shown[:0], p.owners[:0]
	for n, i := range p.schedule.active {
		if p.isCutAway(n, time) {
			continue
		}
		shown, err := p.playing[i].show(p.shown, time)
		if err != nil {
			return nil, &LayerError{int(i), p.layers[i].locate(err)}
		}
		p.shown = shown
		for len(p.owners) < len(shown) {
			p.owners = append(p.owners, i)
		}
	}
	return p.shown, nil
}

// start returns a layer's state, which it makes if need be.
func (p *playlist) start(i int32) *playingLayer {
	if p.playing[i] == nil {
		p.playing[i] = newPlayingLayer(&p.layers[i], p.stage)
		p.playing[i].index, p.playing[i].declutterer = i, p.declutterer
		p.playing[i].open()
		p.open = append(p.open, i)
	}
	return p.playing[i]
}

func (p *playlist) closeFinished(time float64) {
	upcoming := p.upcoming(time)
	p.open = slices.DeleteFunc(p.open, func(i int32) bool {
		if p.schedule.spans[i].contains(time) || slices.Contains(upcoming, i) {
			return false
		}
		p.playing[i].close()
		p.playing[i] = nil
		return true
	})
}

// load starts the layers that have come on screen, and loads their pictures
// side by side.
func (p *playlist) load(time float64) {
	for n, i := range p.schedule.active {
		if l := p.start(i); l.loads() && !l.pictures.begun && !p.isCutAway(n, time) {
			p.cold = append(p.cold, l)
		}
	}
	if len(p.cold) > 1 {
		parallel.Each(len(p.cold), func(i int) { p.cold[i].pictures.loadNow(p.cold[i].Layer, time) })
	}
	clear(p.cold)
	p.cold = p.cold[:0]
}

// The most that is loaded ahead, though one layer may be of any size.
const (
	aheadLayers = 3
	aheadBytes  = 160 << 20
)

// upcoming returns the next few layers that will have pictures to load.
func (p *playlist) upcoming(time float64) []int32 {
	next := sort.Search(len(p.loaders), func(i int) bool { return p.schedule.spans[p.loaders[i]].from > time })
	return p.loaders[next:min(next+aheadLayers, len(p.loaders))]
}

// loadAhead begins to load layers that come after time, and by horizon.
func (p *playlist) loadAhead(time, horizon float64) {
	for _, i := range p.schedule.active {
		l := p.playing[i]
		for list := range l.lists {
			list.loadAhead(l.Inside(time), l.Inside(horizon))
		}
	}
	bytes := 0
	for n, i := range p.upcoming(time) {
		bytes += p.layers[i].pictureBytes()
		from := p.schedule.spans[i].from
		if from > horizon || n > 0 && bytes > aheadBytes {
			return
		}
		p.start(i).loadSoon(from)
	}
}

// loadSoon begins to load what the layer will show at a time.
func (l *playingLayer) loadSoon(time float64) {
	if l.loads() && !l.pictures.begun {
		l.pictures.loadSoon(l.Layer, time)
	}
	for list := range l.lists {
		inside := l.Inside(time)
		for _, i := range list.loaders {
			if s := list.schedule.spans[i]; s.from > inside {
				break
			} else if s.contains(inside) {
				list.start(i).loadSoon(inside)
			}
		}
	}
}

// inherit takes over what still holds from the layers of an earlier list.
func (p *playlist) inherit(old *playlist) {
	for _, i := range old.open {
		if int(i) < len(p.layers) {
			p.start(i).inherit(old.playing[i])
		}
	}
}

func (p *playlist) close() {
	if p == nil {
		return
	}
	for _, i := range p.open {
		p.playing[i].close()
	}
}
