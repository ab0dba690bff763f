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
	at             scene.Point
	rotate         scene.Angle
	scale          Vec
	scaleX, scaleY scene.Factor // the same
	opacity        float64
	pose, poses    uint32
	facePath       bool
	view           view
}

// A crowd works out where a layer's instances are.
type crowd struct {
	*Instances
	present    schedule // of moving symbols
	placements []scene.Placement
	passed     cursors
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
func (c *crowd) place(common *stance, time float64) []scene.Placement {
	if !c.moving && *common == c.placedFor {
		return c.placements
	}
	c.placedFor = *common
	for i := range c.placements {
		c.placeOne(&c.placements[i], c.symbolOf(i), common, time)
	}
	return c.placements
}

// symbolOf returns which symbol one of the latest placements is.
func (c *crowd) symbolOf(placement int) int {
	if c.moving {
		return int(c.present.active[placement])
	}
	return placement
}

// placementOf undoes symbolOf.
func (c *crowd) placementOf(symbol int32) (placement int, isPresent bool) {
	if c.moving {
		return slices.BinarySearch(c.present.active, symbol)
	}
	return int(symbol), true
}

// placeOne places a symbol as it is at a time, or at the nearer end of its route.
func (c *crowd) placeOne(p *scene.Placement, symbol int, common *stance, time float64) {
	a, b, share := &c.points[symbol], &c.points[symbol], 0.0
	if c.moving {
		a, b, share = c.passed.leg(c.Instances, symbol, time)
	}
	if c.onMap {
		at := common.view.pixels(c.between(a, b, share)).nearPoint()
		p.At = scene.Point{X: common.at.X + at.X, Y: common.at.Y + at.Y}
	} else {
		p.At.X = common.at.X + a.at.X + part(b.at.X-a.at.X, share)
		p.At.Y = common.at.Y + a.at.Y + part(b.at.Y-a.at.Y, share)
	}
	p.Rotate, p.ScaleX, p.ScaleY, p.Fade = a.rotate, common.scaleX, common.scaleY, 0
	switch {
	case common.facePath && c.onMap:
		p.Rotate = common.view.heading(a.course)
	case common.facePath:
		p.Rotate = a.course
	case a.rotate != b.rotate:
		p.Rotate += part(shortWay(b.rotate-a.rotate), share)
	}
	p.Rotate = (p.Rotate + common.rotate) % fullTurn
	from, to := &c.looks[a.look], &c.looks[b.look]
	if p.Cell = common.pose + from.cell; p.Cell >= common.poses {
		p.Cell %= common.poses
	}
	if c.faded {
		p.Fade = scene.Opacity(exact.Mul(common.opacity, exact.Lerp(from.opacity, to.opacity, share)))
	}
	if c.tinted {
		p.Tint = tintBetween(from.tint, to.tint, share)
	}
	if c.scaled {
		scale := exact.Lerp(from.scale, to.scale, share)
		p.ScaleX, p.ScaleY = factor(exact.Mul(common.scale.X, scale)), factor(exact.Mul(common.scale.Y, scale))
		if scale == 0 {
			*p = gone()
		}
	}
}

// between returns the point that is a share of the way along a leg.
func (in *Instances) between(a, b *point, share float64) Vec {
	return Vec{float64(a.at.X), float64(a.at.Y)}.plus(in.step(a, b).times(Vec{share, share}))
}

// cursors hold each moving symbol's latest point, where the next search starts.
type cursors []int32

// leg returns the points that a moving symbol is between, and how far it has got.
func (c cursors) leg(in *Instances, symbol int, time float64) (from, to *point, share float64) {
	const nearby = 4
	at, last := c[symbol], in.starts[symbol+1]-1
	switch {
	case time < in.points[at].time:
		first := in.starts[symbol]
		at = first + int32(sort.Search(int(at-first), func(i int) bool { return in.points[first+int32(i)+1].time > time }))
	case at+nearby < last && in.points[at+nearby].time <= time:
		at += int32(sort.Search(int(last-at), func(i int) bool { return in.points[c[symbol]+int32(i)+1].time > time }))
	}
	for at < last && in.points[at+1].time <= time {
		at++
	}
	c[symbol] = at
	if from = &in.points[at]; at == last || time < from.time {
		return from, from, 0
	}
	to = &in.points[at+1]
	return from, to, (time - from.time) / (to.time - from.time)
}

// labelOf returns the label of a symbol where it was last placed.
func (c *crowd) labelOf(symbol int) uint32 {
	if c.moving {
		symbol = int(c.passed[symbol])
	}
	return c.looks[c.points[symbol].look].label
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
