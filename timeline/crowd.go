package timeline

import (
	"fmt"
	"slices"
	"sort"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/memory"
	"example.com/glview/scene"
)

const fullTurn = 360 * scene.Degree

// gone is the placement of a symbol that has shrunk to nothing.
func gone() scene.Placement { return scene.Placement{Fade: 255} }

// A stance is what a layer adds to each of its instances at one time.
type stance struct {
	at          scene.Point
	rotate      scene.Angle
	scale       Vec
	opacity     float64
	pose, poses uint32
	facePath    bool
}

// A crowd works out where a layer's instances are.
type crowd struct {
	*Instances
	present    schedule // of moving symbols
	placements []scene.Placement
	passed     []int32 // each moving symbol's latest point, where the next search starts
	placedFor  stance
}

func newCrowd(in *Instances) crowd {
	if in == nil {
		in = Standing([]Waypoint{{Scale: 1, Opacity: 1}}, nil)
	}
	return crowd{Instances: in, present: in.lives, passed: slices.Clone(in.starts)}
}

// seek makes a placement for each symbol that exists at a time.
func (c *crowd) seek(time float64) error {
	count, bytesEach := len(c.points), standingBytes
	if c.moving {
		c.present.seek(time)
		count, bytesEach = len(c.present.active), movingBytes
	}
	if more := count - cap(c.placements); more > 0 {
		if err := memory.Check(more * bytesEach); err != nil {
			return fmt.Errorf("drawing %d instances %w; use fewer", count, err)
		}
	}
	c.placements = resized(c.placements, count)
	return nil
}

// About what a placement takes on its way through a renderer, where one that
// moves is seldom on whole pixels.
const (
	standingBytes = 128
	movingBytes   = 384
)

// place fills in the placements that seek has made.
func (c *crowd) place(common stance, time float64) []scene.Placement {
	if !c.moving && common == c.placedFor {
		return c.placements
	}
	c.placedFor = common
	scaleX, scaleY := factor(common.scale.X), factor(common.scale.Y)
	for i := range c.placements {
		p := &c.placements[i]
		a, b, share := &c.points[i], &c.points[i], 0.0
		if c.moving {
			a, b = c.leg(int(c.present.active[i]), time)
			if a != b {
				share = (time - a.Time) / (b.Time - a.Time)
			}
		}
		p.At.X = common.at.X + a.At.X + part(b.At.X-a.At.X, share)
		p.At.Y = common.at.Y + a.At.Y + part(b.At.Y-a.At.Y, share)
		p.Rotate, p.ScaleX, p.ScaleY, p.Fade = a.Rotate, scaleX, scaleY, 0
		if common.facePath {
			p.Rotate = a.course
		} else if a.Rotate != b.Rotate {
			p.Rotate += part(shortWay(b.Rotate-a.Rotate), share)
		}
		p.Rotate = (p.Rotate + common.rotate) % fullTurn
		if p.Cell = common.pose + a.Cell; p.Cell >= common.poses {
			p.Cell %= common.poses
		}
		if c.faded {
			p.Fade = scene.Opacity(exact.Mul(common.opacity, exact.Lerp(a.Opacity, b.Opacity, share)))
		}
		if c.tinted {
			p.Tint = tintBetween(a.Tint, b.Tint, share)
		}
		if c.scaled {
			scale := exact.Lerp(a.Scale, b.Scale, share)
			p.ScaleX, p.ScaleY = factor(exact.Mul(common.scale.X, scale)), factor(exact.Mul(common.scale.Y, scale))
			if scale == 0 {
				*p = gone()
			}
		}
	}
	return c.placements
}

// leg returns the points that a moving symbol is between.
func (c *crowd) leg(symbol int, time float64) (from, to *Waypoint) {
	if at := c.passed[symbol]; at+1 < c.starts[symbol+1] {
		if from, to = &c.points[at], &c.points[at+1]; from.Time <= time && time < to.Time {
			return from, to
		}
	}
	route := c.route(symbol)
	last := len(route) - 1
	at := sort.Search(last, func(i int) bool { return route[i+1].Time > time })
	c.passed[symbol] = c.starts[symbol] + int32(at)
	return &route[at], &route[min(at+1, last)]
}

// labelOf returns the label of one of the latest placements.
func (c *crowd) labelOf(placement int) uint32 {
	if c.moving {
		return c.points[c.passed[c.present.active[placement]]].Label
	}
	return c.points[placement].Label
}

// resized returns a slice of n elements, which may be s with what it held.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func part[T ~int32](whole T, share float64) T {
	return T(exact.Round(exact.Mul(float64(whole), share)))
}

// shortWay returns the least turn that ends where this one does. Half a turn
// goes clockwise.
func shortWay(turn scene.Angle) scene.Angle {
	if turn = (turn%fullTurn + fullTurn) % fullTurn; turn > fullTurn/2 {
		return turn - fullTurn
	}
	return turn
}

// factor leaves an unscaled placement at its zero value.
func factor(scale float64) scene.Factor {
	if scale == 1 {
		return 0
	}
	return scene.Times(scale)
}
