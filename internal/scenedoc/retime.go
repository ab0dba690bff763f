package scenedoc

import (
	"errors"
	"maps"
	"math"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// A Span is when a layer shows, in the scene's time.
type Span struct {
	From, Until float64 // Until is infinite if it is not stated
	Earliest    float64 // that From can be, which is when the layer's group starts
}

// Span returns when a layer shows.
func (d *Draft) Span(layer int) Span {
	at := d.sites[layer]
	origin := d.origin(at)
	span := Span{origin + at.layer.From, math.Inf(1), origin}
	if at.layer.Until > 0 {
		span.Until = origin + at.layer.Until
	}
	return span
}

func (d *Draft) changeTimes(layer int) (*change, error) {
	c, err := d.change(layer)
	if err == nil && c.item == backdrop {
		return nil, errors.New("a background has only a colour")
	}
	return c, err
}

// SetSpan returns a draft in which a layer shows at other times. A fade at either
// end goes with that end.
func (d *Draft) SetSpan(layer int, from, until float64) (*Draft, error) {
	c, err := d.changeTimes(layer)
	if err != nil {
		return nil, err
	}
	old, origin := d.Span(layer), d.origin(c.site)
	key, level := c.fader()
	list, moves := c.keyList(key), make([]float64, len(level))
	if last := len(level) - 1; last > 0 {
		if level[0].Value == 0 && sameTime(origin+level[0].Time, old.From) {
			moves[0], moves[1] = from-old.From, from-old.From
		}
		end := old.Until
		if math.IsInf(end, 1) {
			end = d.scene.Time(d.scene.Frames() - 1)
		}
		if level[last].Value == 0 && sameTime(origin+level[last].Time, end) && until != old.Until && !math.IsInf(until, 1) {
			moves[last], moves[last-1] = until-end, until-end
		}
	}
	if list.retimeInOrder(moves) {
		c.rewrite(key, list.node())
	}
	c.setTimes(from-origin, until-origin)
	return c.finish()
}

// retimeInOrder moves each keyframe by its own amount, unless none would move or one would pass another.
func (l *keyList) retimeInOrder(moves []float64) bool {
	keys := l.sorted()
	for i := 1; i < len(keys); i++ {
		if keys[i].Time+moves[i] < keys[i-1].Time+moves[i-1]+0.002 || keys[0].Time+moves[0] < -0.001 {
			return false
		}
	}
	moved := false
	for i := range l.items {
		k := &l.items[i]
		if by := moves[slices.IndexFunc(keys, func(other keyItem) bool { return other.Time == k.Time })]; by != 0 {
			k.retime(max(k.Time+by, 0))
			moved = true
		}
	}
	return moved
}

// setTimes leaves out the keys that would say nothing, and leaves alone those that say it already.
func (c *change) setTimes(from, until float64) {
	set := func(name string, old, time float64) {
		switch {
		case math.Abs(time-old) < 1e-6:
		case writtenTime(time) <= 0 || math.IsInf(time, 1):
			c.remove(func(k key) bool { return k.name == name })
		default:
			c.mapping = withKey(c.mapping, name, timeNode(time))
		}
	}
	set("from", c.layer.From, from)
	set("until", c.layer.Until, until)
}

// Delay returns a draft in which a layer and all its keyframes come so many seconds
// later, or as much earlier as there is room for.
func (d *Draft) Delay(layer int, seconds float64) (*Draft, error) {
	c, err := d.changeTimes(layer)
	if err != nil {
		return nil, err
	}
	tracks, origin, span := d.Keyframes(layer), d.origin(c.site), d.Span(layer)
	seconds = max(seconds, origin-span.From)
	for _, keys := range tracks {
		if len(keys) > 0 {
			seconds = max(seconds, origin-keys[0].Time)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(tracks)) {
		if list := c.keyList(key); list.retimeInOrder(slices.Repeat([]float64{seconds}, len(list.items))) {
			c.rewrite(key, list.node())
		}
	}
	c.setTimes(span.From-origin+seconds, span.Until-origin+seconds)
	return c.finish()
}

// fader returns the key that fades the layer, and its values.
func (c *change) fader() (string, timeline.Track[timeline.Number]) {
	if c.settings.audio.given() {
		return "volume", numbers(&c.settings.volume)
	}
	return "opacity", numbers(&c.settings.opacity)
}

// Fade returns a draft in which a layer goes from nothing at one time to its full
// level at another, which is the earlier for a fade out. It also returns the key that does so.
func (d *Draft) Fade(layer int, gone, full float64) (_ *Draft, key string, err error) {
	c, err := d.changeTimes(layer)
	if err != nil {
		return nil, "", err
	}
	gone, full = d.timeAt(c.site, gone), d.timeAt(c.site, full)
	key, level := c.fader()
	list, top := c.keyList(key), timeline.Number(0)
	for _, k := range level {
		top = max(top, k.Value)
	}
	value := plain("1")
	if top > 0 {
		value = numberNode(float64(top))
	}
	if written := c.written(key); top > 0 && written.Kind != yaml.MappingNode {
		value = expanded(written)
	}
	list.items = slices.DeleteFunc(list.items, func(k keyItem) bool { return (k.Time < full) == (gone < full) && !sameTime(k.Time, full) })
	list.put(full, value)
	list.put(gone, plain("0"))
	c.rewrite(key, list.node())
	d, err = c.finish()
	return d, key, err
}
