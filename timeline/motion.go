package timeline

import (
	"cmp"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
)

// A span is a stretch of time, in seconds.
type span struct{ from, until float64 }

// keyframed is a [Track] of any type.
type keyframed interface {
	end() float64
	eachMove(visit func(span))
}

// eachMove visits the spans over which the track changes. A jump has no length.
func (k Track[T]) eachMove(visit func(span)) {
	for i := 1; i < len(k); i++ {
		switch a, b := k[i-1], k[i]; {
		case any(a.Value) == any(b.Value):
		case b.Curve == Hold:
			visit(span{b.Time, b.Time})
		default:
			visit(span{a.Time, b.Time})
		}
	}
}

// eachTrack visits every track that changes how the layer looks.
func (l *Layer) eachTrack(visit func(keyframed)) {
	for _, track := range []keyframed{
		&l.Color, &l.Tolerance, &l.Opacity, &l.Cell, &l.Size, &l.Anchor, &l.At, &l.Scale, &l.Rotate,
		&l.Width, &l.Height, &l.Inset, &l.Tint,
		&l.Map, &l.Trail.Seconds, &l.Trail.Width, &l.Trail.Color,
		&l.FontSize, &l.LabelColor, &l.LabelOutline,
		&l.TextStyle.Outline, &l.TextStyle.OutlineColor, &l.TextStyle.Box, &l.TextStyle.Padding,
		&l.Screen.ClipBlack, &l.Screen.ClipWhite, &l.Screen.Shrink, &l.Screen.Spill,
	} {
		visit(track)
	}
	for i := range l.Effects {
		visit(&l.Effects[i].Number)
		visit(&l.Effects[i].Point)
		visit(&l.Effects[i].Color)
	}
	for g := range l.groups {
		visit(&g.Background)
	}
	if f := l.Fog; f != nil {
		for _, track := range []keyframed{&f.Density, &f.Start, &f.End, &f.Origin} {
			visit(track)
		}
	}
}

// motion is when a scene needs frames.
type motion struct {
	end    float64
	jumps  []float64 // sudden changes
	glides []span    // steady ones
	videos []video
}

// A video is a layer that is Paced, and when it plays.
type video struct {
	*Layer
	span
}

func (s *Scene) motion(end float64) *motion {
	m, whole := &motion{end: end}, scope{until: end}
	s.Background.eachMove(func(move span) { m.add(move, span{0, end}) })
	m.addLayers(s.Layers, whole)
	return m
}

func (m *motion) addLayers(layers []Layer, in scope) {
	for i := range layers {
		l := &layers[i]
		var shown span
		if shown.from, shown.until = in.span(l); shown.from >= shown.until || l.isOnlyHeard() {
			continue
		}
		addMove := func(move span) { m.add(span{in.origin + move.from, in.origin + move.until}, shown) }
		m.jumps = append(m.jumps, shown.from, shown.until)
		l.eachTrack(func(track keyframed) { track.eachMove(addMove) })
		if l.Instances != nil {
			addMove(span{0, l.lastWaypoint()})
		}
		if l.ClockText != nil || len(l.Trail.Seconds) > 0 { // they go on changing
			m.add(shown, shown)
		}
		if l.Subtitles != nil {
			m.addCues(l.Subtitles, in.origin+l.From, shown)
		}
		for g := range l.groups {
			m.addLayers(g.Layers, in.within(l))
		}
		running := shown
		if l.Once {
			running.until = min(shown.until, shown.from+l.loop())
		}
		switch {
		case l.loop() == 0:
		case l.Paced && l.Rate == 0:
			m.videos = append(m.videos, video{l, running})
		default:
			m.add(running, shown)
		}
	}
}

// add takes as much of a move as shows.
func (m *motion) add(move, shown span) {
	move = span{max(move.from, shown.from), min(move.until, shown.until)}
	if move.from <= move.until {
		m.jumps = append(m.jumps, move.from, move.until)
	}
	if move.from < move.until {
		m.glides = append(m.glides, move)
	}
}

// videoFrames returns about how many frames the videos show in all.
func (m *motion) videoFrames() (frames float64) {
	for _, v := range m.videos {
		frames += exact.Mul(v.rate(), v.until-v.from)
	}
	return frames
}

func (v video) rate() float64 { return float64(len(v.CellEnds)) / v.loop() }

// eachFrame visits the span for which each of the video's frames shows.
func (v video) eachFrame(visit func(span)) {
	cells := len(v.CellEnds)
	for n, start := 0, v.from; start < v.until-slack; n++ {
		end := v.from + exact.Mul(float64(n/cells), v.loop()) + v.CellEnds[n%cells]
		visit(span{start, min(end, v.until)})
		start = end
	}
}

// betweenVideos returns the spans in which none plays.
func (m *motion) betweenVideos() (between []span) {
	playing := []span{{m.end, math.Inf(1)}}
	for _, v := range m.videos {
		playing = append(playing, v.span)
	}
	sortSpans(playing)
	covered := 0.0
	for _, p := range playing {
		if p.from > covered {
			between = append(between, span{covered, p.from})
		}
		covered = max(covered, p.until)
	}
	return between
}

func sortSpans(spans []span) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
}
