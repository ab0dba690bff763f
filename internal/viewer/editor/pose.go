package editor

import (
	"errors"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// A Resizing says how a layer's size is to change. Here a negative factor mirrors it too.
type Resizing = scenedoc.Resizing

// A poser edits a layer's geometry in steps, and does nothing once one has failed.
// Which point a key leaves in place depends on a dozen others, so it does not
// predict that: it makes the edit, measures, and moves the layer back.
type poser struct {
	start, now *scenedoc.Draft
	time       float64
	err        error
}

func (g *Gesture) poser(time float64) *poser { return &poser{start: g.start, now: g.start, time: time} }

func (p *poser) do(edit func(*scenedoc.Draft) (*scenedoc.Draft, error)) {
	if p.err == nil {
		if edited, err := edit(p.now); err != nil {
			p.err = err
		} else {
			p.now = edited
		}
	}
}

func (p *poser) set(layer int, key string, value any) {
	p.do(func(d *scenedoc.Draft) (*scenedoc.Draft, error) { return d.Set(layer, key, value, p.time) })
}

func (p *poser) resize(layer int, r Resizing) (keyframed string) {
	p.do(func(d *scenedoc.Draft) (_ *scenedoc.Draft, err error) {
		d, keyframed, err = d.Resize(layer, r, p.time)
		return d, err
	})
	return keyframed
}

// move shifts a layer at this time, or with its whole path. For like, see [scenedoc.Draft.MoveAt].
func (p *poser) move(layer int, by timeline.Vec, onlyNow bool, like string) {
	by = timeline.Vec{X: exact.Round(exact.Mul(by.X, 10)) / 10, Y: exact.Round(exact.Mul(by.Y, 10)) / 10}
	p.do(func(d *scenedoc.Draft) (*scenedoc.Draft, error) {
		if onlyNow {
			return d.MoveAt(layer, by, like, p.time)
		}
		return d.Move(layer, by.X, by.Y)
	})
}

// A Move is a step for one layer, in pixels of its canvas.
type Move struct {
	Layer int
	By    timeline.Vec
}

// Move shifts layers. Where a place has keyframes it sets the one at this time, or moves the whole path.
func (g *Gesture) Move(moves []Move, wholePath bool, time float64) error {
	p := g.poser(time)
	parentOf := func(m Move) int { return g.start.Placing(m.Layer, time).Parent }
	for len(moves) > 0 {
		siblings := 1
		for siblings < len(moves) && parentOf(moves[siblings]) == parentOf(moves[0]) {
			siblings++
		}
		p.moveSiblings(moves[:1], !wholePath) // alone, as their group's canvas may come from it
		p.moveSiblings(moves[1:siblings], !wholePath)
		moves = moves[siblings:]
	}
	return g.show(p.now, p.err)
}

func (p *poser) moveSiblings(moves []Move, onlyNow bool) {
	if len(moves) == 0 {
		return
	}
	p.start = p.now // so that they answer only for what they do to their groups
	p.do(func(d *scenedoc.Draft) (*scenedoc.Draft, error) {
		return d.Together(func(d *scenedoc.Draft) (*scenedoc.Draft, error) {
			each := poser{now: d, time: p.time}
			for _, m := range moves {
				each.move(m.Layer, m.By, onlyNow, "")
			}
			return each.now, each.err
		})
	})
	p.keepHolders(moves[0].Layer)
}

// Resize changes the layer's size, and keeps one point of its [Box] where it is.
func (g *Gesture) Resize(r Resizing, fixed timeline.Vec, time float64) error {
	p := g.poser(time)
	if sign := (timeline.Vec{X: math.Copysign(1, r.Factor.X), Y: math.Copysign(1, r.Factor.Y)}); sign.X < 0 || sign.Y < 0 {
		p.do(func(d *scenedoc.Draft) (*scenedoc.Draft, error) { return d.Mirror(g.layer, sign) })
		p.keepWrap(g.layer)
		p.pin(g.layer, fixed, "")
	}
	r.Factor = timeline.Vec{X: math.Abs(r.Factor.X), Y: math.Abs(r.Factor.Y)}
	p.pin(g.layer, fixed, p.resize(g.layer, r))
	p.keepHolders(g.layer)
	return g.show(p.now, p.err)
}

// Turn gives the layer an angle. It turns about the middle of its box, or else about its pivot.
func (g *Gesture) Turn(degrees float64, aboutPivot bool, time float64) error {
	p := g.poser(time)
	if !aboutPivot {
		p.centreGroup(g.layer)
	}
	p.set(g.layer, "rotate", degrees)
	p.keepWrap(g.layer)
	if !aboutPivot {
		p.pin(g.layer, Middle, "")
	}
	p.keepHolders(g.layer)
	return g.show(p.now, p.err)
}

// centreGroup anchors a group in the middle of its layers, unless it has an anchor. It
// would otherwise turn about a point half way from its canvas's corner.
func (p *poser) centreGroup(layer int) {
	placing := p.now.Placing(layer, p.time)
	box, ok := boxOf(p.now, layer, p.time)
	if l := placing.Layer; ok && l.Group != nil && len(l.Anchor) == 0 {
		pixels, _ := frameOf(l, placing.Canvas, placing.Time, l.Group.Size)
		middle := pixels.In(box.Own.Out(Middle))
		p.set(layer, "anchor", timeline.Vec{X: exact.Round(middle.X), Y: exact.Round(middle.Y)})
	}
}

// Flip mirrors a layer where it stands: top to bottom, or else left to right.
func (d *Document) Flip(layer int, vertically bool, time float64) error {
	defer d.EndGesture()
	factor := timeline.Vec{X: -1, Y: 1}
	if vertically {
		factor = timeline.Vec{X: 1, Y: -1}
	}
	g := d.Grab(layer)
	if _, ok := d.Box(layer, time); !ok { // each instance, about its own anchor
		return g.show(g.start.Mirror(layer, factor))
	}
	return g.Resize(Resizing{Factor: factor}, Middle, time)
}

// pin moves a layer until a point of its box is where it was. That takes a second
// go if the first changed where its text wraps.
func (p *poser) pin(layer int, point timeline.Vec, keyframed string) {
	before, had := boxOf(p.start, layer, p.time)
	for range 3 {
		p.keepCanvas(layer)
		after, has := boxOf(p.now, layer, p.time)
		if !had || !has {
			p.err = errors.Join(p.err, errors.New("the layer would have no size"))
			return
		}
		by := Sub(before.Own.Out(point), after.Own.Out(point))
		if after.Own.isSharp() || before.Own.isSharp() { // half a pixel off centre is better than blurred
			by = timeline.Vec{X: dropHalf(by.X), Y: dropHalf(by.Y)}
		}
		if max(math.Abs(by.X), math.Abs(by.Y)) <= 0.051 {
			return
		}
		p.move(layer, by, keyframed != "", keyframed)
	}
}

func dropHalf(v float64) float64 {
	if whole := math.Trunc(v); math.Abs(math.Abs(v-whole)-0.5) < 1e-6 {
		return whole
	}
	return v
}

// keepWrap writes down the width of text that wrapped at the canvas's edge only while it was upright.
func (p *poser) keepWrap(layer int) {
	before, after := p.start.Placing(layer, p.time), p.now.Placing(layer, p.time)
	if !before.Layer.HasText() {
		return
	}
	was, _ := before.Layer.TextSize(before.Canvas, before.Time) // playing it reports any error
	if is, _ := after.Layer.TextSize(after.Canvas, after.Time); is != was {
		p.set(layer, "width", float64(was.X))
	}
}
