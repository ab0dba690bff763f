package scenedoc

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/media/tracks"
	"example.com/glview/timeline"
)

// usualPlaySeconds is how long tracks take that have no `speed`.
const usualPlaySeconds = 20

// mostRealSeconds is the longest track on a map, timed in plain seconds, that plays at its own speed.
const mostRealSeconds = 600

// A sceneClock has the times of the scene, and not of some group.
type sceneClock struct {
	timeline.Clock
	set *tracks.Set
}

// from returns the clock for layers whose times count from origin.
func (c *sceneClock) from(origin float64) *timeline.Clock {
	if c == nil {
		return nil
	}
	clock := c.Clock
	clock.From, clock.Speed = c.From-origin, delayed(c.Speed, -origin)
	return &clock
}

func delayed[T timeline.Value[T]](track timeline.Track[T], seconds float64) timeline.Track[T] {
	track = slices.Clone(track)
	for i := range track {
		track[i].Time += seconds
	}
	return track
}

// planClocks gives a clock to each layer whose tracks do not keep the scene's time.
func (b *builder) planClocks(layers []*settings) {
	b.clocks = map[*entry]*sceneClock{}
	all := b.listClocks(nil, layers, 0)
	isDated := func(c *sceneClock) bool { return c.set.Timing == tracks.Clock }
	var dated []*sceneClock
	for _, c := range all {
		if isDated(c) {
			dated, b.firstClock = append(dated, c), cmp.Or(b.firstClock, c)
		} else {
			b.synchronise([]*sceneClock{c}, c.set.End)
		}
	}
	slices.SortStableFunc(dated, func(x, y *sceneClock) int { return cmp.Compare(x.set.Start, y.set.Start) })
	for len(dated) > 0 {
		count, end := 1, dated[0].set.End
		for ; count < len(dated) && dated[count].set.Start <= end; count++ {
			end = max(end, dated[count].set.End)
		}
		b.synchronise(dated[:count], end)
		dated = dated[count:]
	}
}

func (b *builder) listClocks(clocks []*sceneClock, layers []*settings, origin float64) []*sceneClock {
	for _, s := range layers {
		from := origin + s.from.value
		if set := b.tracksOf(s); set != nil && set.Moves && (s.speed.given() || set.Timing != tracks.Elapsed || set.OnMap && set.End > mostRealSeconds) {
			c := &sceneClock{timeline.Clock{From: from, Speed: delayed(numbers(&s.speed), origin), Linger: b.frameSeconds()}, set}
			b.clocks[s.instances.entry], clocks = c, append(clocks, c)
		}
		clocks = b.listClocks(clocks, s.children, from)
		if s.maskLayer != nil {
			clocks = b.listClocks(clocks, []*settings{s.maskLayer}, from)
		}
	}
	return clocks
}

func (b *builder) frameSeconds() float64 { return 1 / cmp.Or(b.pace.fps, timeline.DefaultFPS) }

// synchronise starts clocks at the earliest of their tracks, which is the first's. Those with no
// speed take another's, or else one that reaches the end by the scene's last frame.
func (b *builder) synchronise(clocks []*sceneClock, end float64) {
	start, seconds := clocks[0].set.Start, b.duration-b.frameSeconds()-clocks[0].From
	if seconds <= 0 {
		seconds = usualPlaySeconds
	}
	speed := timeline.Fixed(timeline.Number(cmp.Or((end-start)/seconds, 1)))
	if i := slices.IndexFunc(clocks, func(c *sceneClock) bool { return len(c.Speed) > 0 }); i >= 0 {
		speed = clocks[i].Speed
	}
	for _, c := range clocks {
		if c.Start = start; len(c.Speed) == 0 {
			c.Speed = speed
		}
	}
}

// usualClockFormat is that of `clock: true`.
const usualClockFormat = "%Y-%m-%d %H:%M:%S"

func clockType() valueType[string] {
	return valueType[string]{`true, or a format in quotes such as "%d %b %H:%M"`, shape{"type": []string{"string", "boolean"}}, func(n *yaml.Node) (string, bool) {
		if on, isSwitch := boolType().parse(n); isSwitch {
			return usualClockFormat, on
		}
		return n.Value, strings.Contains(n.Value, "%")
	}}
}

func zoneType() valueType[int] {
	return valueType[int]{"UTC, or an offset such as +02:00", shape{"type": []string{"string", "integer"}}, func(n *yaml.Node) (int, bool) {
		return tracks.ParseZone(n.Value)
	}}
}

// setClockText has a layer tell the time of the scene's first tracks that have one.
func (b *builder) setClockText(l *timeline.Layer, s *settings) error {
	if b.firstClock == nil {
		return s.clock.errorf("no layer has `instances` that move by dates and times; add one, or remove this layer")
	}
	l.ClockText = &timeline.ClockText{Clock: b.firstClock.from(b.origin), Format: s.clock.value, Offset: b.firstClock.set.Offset}
	if s.zone.given() {
		l.ClockText.Offset = s.zone.value
	}
	if err := l.ClockText.Check(); err != nil {
		return s.clock.errorf("%w; write %%Y, %%m, %%d, %%H, %%M and %%S for the year to the second, or %%%% for a percent sign", err)
	}
	return nil
}
