package editor

import (
	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// Times in this file are the scene's, also for a layer in a group that starts late.
type (
	// A Keyframe has a time and a curve.
	Keyframe = scenedoc.Keyframe
	// A Span is when a layer shows.
	Span = scenedoc.Span
)

// Keyframes has an entry for each of a layer's settings that takes keyframes, with those that it has.
func (d *Document) Keyframes(layer int) map[string][]Keyframe { return d.draft.Keyframes(layer) }

// AddKeyframe gives a setting a keyframe of the value that it has at this time.
func (d *Document) AddKeyframe(layer int, key string, time float64) error {
	p := &poser{start: d.draft, now: d.draft, time: time}
	if l := d.draft.Placing(layer, time).Layer; (key == "rotate" || key == "scale") && len(l.Rotate) < 2 && len(l.Scale) < 2 {
		p.centreGroup(layer)
	}
	p.do(func(d *scenedoc.Draft) (*scenedoc.Draft, error) { return d.AddKeyframe(layer, key, time) })
	return d.apply(p.now, p.err)
}

// RemoveKeyframe removes one. The last to go leaves its value.
func (d *Document) RemoveKeyframe(layer int, key string, time float64) error {
	return d.apply(d.draft.RemoveKeyframe(layer, key, time))
}

// SetCurve chooses the way to a keyframe from the one before.
func (d *Document) SetCurve(layer int, key string, time float64, curve timeline.Curve) error {
	return d.apply(d.draft.SetCurve(layer, key, time, curve))
}

// Span returns when a layer shows.
func (d *Document) Span(layer int) Span { return d.draft.Span(layer) }

// Fade brings a layer in at its start, or takes it out at its end. It returns the
// key that it gave keyframes, and when the layer is at its full level.
func (d *Document) Fade(layer int, in bool) (key string, full float64, err error) {
	const usualFade, usualStay = 1.0, 5.0 // seconds
	s, span := d.Scene(), d.Span(layer)
	end := s.Time(s.Frames() - 1)
	if !hasOwnLength(s) && end < span.From+2*usualFade || end <= span.From {
		end = span.From + usualStay
	}
	if span.Until <= s.Time(s.Frames()) {
		end = span.Until
	}
	length := min(usualFade, (end-span.From)/3)
	if length > 0.1 {
		length = exact.Round(exact.Mul(length, 10)) / 10
	}
	gone, full := end, end-length
	if in {
		gone, full = span.From, span.From+length
	}
	faded, key, err := d.draft.Fade(layer, gone, full)
	return key, full, d.apply(faded, err)
}

// hasOwnLength reports whether something other than its keyframes says how long a scene is.
func hasOwnLength(s *timeline.Scene) bool {
	for l := range s.All() {
		if l.Clip != nil || l.Sound != nil {
			return true
		}
	}
	return s.Duration > 0
}
