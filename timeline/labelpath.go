package timeline

import (
	"cmp"
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A labelSampler finds where one layer's labelled symbols are, at the times that part the
// steps of a plan. It plays the layer by itself, which may not be on screen yet.
type labelSampler struct {
	index int32
	layer *Layer
	stage stage

	playing *playingLayer
	moments [horizon + 1]moment
	err     error // the first in measuring a label
}

// A moment is the layer at one time.
type moment struct {
	time, waypointTime float64
	shows              bool
	common             stance
	shape              warp.Shape
}

// begin moves to a beat.
func (s *labelSampler) begin(beat int) error {
	if s.playing == nil {
		s.playing = newPlayingLayer(s.layer, s.stage)
	}
	l := s.playing
	for i := range s.moments {
		m := &s.moments[i]
		m.time = exact.Mul(float64(beat*stepsPerBeat+i), beatSeconds/stepsPerBeat)
		m.waypointTime = l.waypointTime(m.time)
		drawn := l.outline()
		if l.HasText() {
			if err := l.layOutText(m.time); err != nil {
				return err
			}
		}
		m.common, m.shows = l.setShape(drawn, m.time)
		m.shape = warp.ShapeOf(drawn, l.canvas)
	}
	// Labels that change size are given room for their largest.
	style, err := l.labelStyleAt(timeOfPeak(l.FontSize), 0)
	style.layout.Size = max(style.layout.Size, 1)
	l.labels.letterings.use(l.crowd.labels, style)
	return err
}

func timeOfPeak(track Track[Number]) (time float64) {
	for _, key := range track {
		if float64(key.Value) == peak(track) {
			time = key.Time
		}
	}
	return time
}

// symbols yields those that exist at some time in the beat.
func (s *labelSampler) symbols(yield func(int32) bool) {
	first, last := &s.moments[0], &s.moments[stepsPerBeat]
	if !s.layerShowsIn(first, last) {
		return
	}
	for symbol := range int32(s.layer.Instances.Len()) {
		if s.existsIn(symbol, first, last) && !yield(symbol) {
			return
		}
	}
}

func (s *labelSampler) layerShowsIn(a, b *moment) bool {
	shown := s.layer.unfadedSpan()
	return shown.from < b.time && shown.until > a.time
}

func (s *labelSampler) existsIn(symbol int32, a, b *moment) bool {
	if !s.layer.Instances.moving {
		return true
	}
	life := s.layer.Instances.lives.spans[symbol]
	return life.from <= b.waypointTime && life.until > a.waypointTime
}

// A labelPath is a labelled symbol at each of a plan's moments.
type labelPath struct {
	sampler *labelSampler
	symbol  int32
	at      [horizon + 1]labelled
	shows   [horizon]bool // at some time in each step
	born    bool          // it did not exist before the beat
}

func (s *labelSampler) path(symbol int32) labelPath { return labelPath{sampler: s, symbol: symbol} }

// sample fills in the path, and reports whether the label shows in the first beat.
func (p *labelPath) sample() (shows bool) {
	s, l := p.sampler, p.sampler.playing
	var onCanvas [horizon + 1]bool
	for i := range s.moments {
		m := &s.moments[i]
		var placed scene.Placement
		l.crowd.placeOne(&placed, int(p.symbol), &m.common, m.waypointTime)
		if label := l.crowd.labelOf(int(p.symbol)); label != 0 && m.shows && placed != gone() {
			size, err := l.labels.letterings.outerSize(label - 1)
			s.err = cmp.Or(s.err, err)
			p.at[i] = labelledAt(&m.shape, &placed, size)
			onCanvas[i] = p.at[i].presence(l.canvas) > 0
		}
		if i > 0 {
			before := &s.moments[i-1]
			p.shows[i-1] = (onCanvas[i-1] || onCanvas[i]) && s.existsIn(p.symbol, before, m) && s.layerShowsIn(before, m)
			shows = shows || p.shows[i-1]
		}
		if i == stepsPerBeat && !shows {
			return false
		}
	}
	first := &s.moments[0]
	p.born = l.From >= first.time || l.crowd.moving && l.crowd.lives.spans[p.symbol].from >= first.waypointTime
	return shows
}

// ends reports whether the label has no part in the second beat.
func (p *labelPath) ends() bool {
	return [stepsPerBeat]bool(p.shows[stepsPerBeat:]) == [stepsPerBeat]bool{}
}

func (p *labelPath) boxAt(g glide, moment int) image.Rectangle {
	return p.at[moment].box(g.sideAt(float64(moment)/stepsPerBeat), p.sampler.playing.canvas)
}

// box returns all that the label passes over in one step.
func (p *labelPath) box(g glide, step int) image.Rectangle {
	if !p.shows[step] {
		return image.Rectangle{}
	}
	from, to := p.boxAt(g, step), p.boxAt(g, step+1)
	switch {
	case p.at[step] == labelled{}: // it grows from nothing
		return to
	case p.at[step+1] == labelled{}:
		return from
	}
	if period := p.sampler.moments[step].common.view.period; period != 0 && math.Abs(p.at[step].centre.X-p.at[step+1].centre.X) > period/2 {
		return to // it leaves one end of the world for the other
	}
	return from.Union(to)
}

func (p *labelPath) boxes(g glide) (boxes [horizon]image.Rectangle) {
	for step := range boxes {
		boxes[step] = p.box(g, step)
	}
	return boxes
}

// hidesSymbol reports whether the canvas's edge would push the label over its
// symbol, at a time when it is not gliding.
func (p *labelPath) hidesSymbol(g glide) bool {
	for i := range p.at {
		if g.spots != 0 && i < stepsPerBeat || !p.shows[min(i, horizon-1)] {
			continue
		}
		centre := p.at[i].centre.pixels()
		if p.boxAt(g, i).Overlaps(image.Rectangle{centre, centre}.Inset(-1 - int(p.at[i].reach)/2)) {
			return true
		}
	}
	return false
}
