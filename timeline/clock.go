package timeline

import (
	"math"

	"example.com/glview/internal/base/exact"
)

// A Clock turns a layer's time into the time of its waypoints.
type Clock struct {
	From  float64       // when it starts to run
	Start float64       // what it reads until then
	Speed Track[Number] // how much it gains in a second; never negative

	// Linger is how long symbols stay after the last of all the waypoints, in
	// the layer's seconds. One frame's worth has them seen to arrive.
	Linger float64
}

// At returns what the clock reads. A nil one reads the layer's own time.
func (c *Clock) At(time float64) float64 {
	if c == nil {
		return time
	}
	if !c.Speed.varies() {
		return c.Start + exact.Mul(max(time-c.From, 0), float64(c.Speed.atOr(0, 1)))
	}
	return c.Start + (c.gain(max(time, c.From)) - c.gain(c.From))
}

// gain integrates the speed from its first keyframe.
func (c *Clock) gain(time float64) (sum float64) {
	last := c.Speed[0]
	for _, next := range c.Speed[1:] {
		if time <= last.Time {
			break
		}
		length := next.Time - last.Time
		share := min((time-last.Time)/length, 1)
		change := exact.Mul(float64(next.Value-last.Value), next.Curve.area(share))
		sum += exact.Mul(length, exact.Mul(float64(last.Value), share)+change)
		if share < 1 {
			return sum
		}
		last = next
	}
	return sum + exact.Mul(time-last.Time, float64(last.Value))
}

// area integrates a curve, which goes from 0 to 1, over a share of its way.
func (c Curve) area(share float64) float64 {
	square := exact.Mul(share, share)
	switch c {
	case Hold:
		return 0
	case Ease:
		return exact.Mul(square, share-exact.Mul(square, 0.5))
	}
	return exact.Mul(square, 0.5)
}

// When returns the time at which the clock gets to a reading or, if it never does, stops.
func (c *Clock) When(reading float64) float64 {
	if c == nil {
		return reading
	}
	early, late := c.From, max(c.From, c.Speed.end())
	if speed := float64(c.Speed.atOr(late, 1)); c.At(late) < reading {
		if speed == 0 {
			return late
		}
		return late + (reading-c.At(late))/speed
	}
	for late-early > slack/2 {
		if middle := exact.Lerp(early, late, 0.5); c.At(middle) < reading {
			early = middle
		} else {
			late = middle
		}
	}
	return late
}

// waypointTime returns the time at which the layer shows its instances.
func (l *Layer) waypointTime(time float64) float64 {
	now := l.Clock.At(time)
	if l.Clock != nil && l.Instances != nil && l.Clock.At(time-l.Clock.Linger) < l.Instances.end {
		return math.Min(now, l.Instances.end)
	}
	return now
}

// lastWaypoint returns the time at which the layer's symbols stop moving.
func (l *Layer) lastWaypoint() float64 {
	if l.Instances == nil || !l.Instances.moving {
		return 0
	}
	return l.Clock.When(l.Instances.end)
}
