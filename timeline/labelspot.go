package timeline

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// ring has the spots round a symbol where its label can be, clockwise from the right.
var ring = [...]Vec{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

var spotsByPreference = [...]int8{0, 4, 6, 2, 7, 1, 5, 3}

// A glide takes a label round the ring by so many spots, in one beat.
type glide struct{ from, spots int8 }

func (g glide) end() int8 { return (g.from + g.spots) & int8(len(ring)-1) }

// sideAt returns where on the ring the label is, so many beats after the glide began.
func (g glide) sideAt(beats float64) Vec {
	if g.spots == 0 || beats >= 1 {
		return ring[g.end()]
	}
	at := float64(g.from) + exact.Mul(float64(g.spots), eased(beats))
	spot := int(math.Floor(at))
	return ring[spot&(len(ring)-1)].towards(ring[(spot+1)&(len(ring)-1)], at-float64(spot))
}

// A labelled is a symbol that has a label, at one time.
type labelled struct {
	centre Vec
	reach  float64     // from there to its edge, as far at every heading
	size   image.Point // of the label, with its outline
}

func labelledAt(shape *warp.Shape, p *scene.Placement, size image.Point) labelled {
	pose := shape.Pose(p)
	return labelled{Vec{pose.CentreX, pose.CentreY}, exact.Mul(max(math.Abs(pose.Width), math.Abs(pose.Height)), 0.5), size}
}

// box returns where the label is on one side of the symbol, moved as little as keeps it on the canvas.
func (l *labelled) box(side Vec, canvas image.Point) image.Rectangle {
	half, away := vecOf(l.size).times(Vec{0.5, 0.5}), (l.reach+labelGap)/side.length() // as far at the corners
	corner := l.centre.plus(side.times(half.plus(Vec{away, away}))).minus(half).pixels()
	corner = image.Pt(max(min(corner.X, canvas.X-l.size.X), 0), max(min(corner.Y, canvas.Y-l.size.Y), 0))
	return image.Rectangle{corner, corner.Add(l.size)}
}

// presence falls from 1 to 0 as the symbol leaves the canvas.
func (l *labelled) presence(canvas image.Point) float64 {
	const fewestPixels = 12
	outside := max(-l.centre.X, l.centre.X-float64(canvas.X), -l.centre.Y, l.centre.Y-float64(canvas.Y), 0)
	return max(1-outside/max(l.reach, fewestPixels), 0)
}

// labelFadeBeats is how long a label takes to come or go.
const labelFadeBeats = 0.6

// tagSeated finds the labels that have seats at a time.
func (l *playingLayer) tagSeated(symbols *scene.Layer, time float64) error {
	all, shape := &l.labels, warp.ShapeOf(symbols, l.canvas)
	beats := max(time, 0) / beatSeconds
	beat, share := int(beats), beats-math.Floor(beats)
	fadeIn, fadeOut := min(share/labelFadeBeats, 1), min((1-share)/labelFadeBeats, 1)
	if beat == 0 {
		fadeIn = 1
	}
	var plans [3]beatPlan // before, now and after
	for i, isNeeded := range [...]bool{fadeIn < 1, true, fadeOut < 1} {
		var err error
		if isNeeded {
			plans[i], err = l.declutterer.plan(beat + i - 1)
		}
		if err != nil {
			return err
		}
	}
	for _, s := range plans[1] {
		if s.layer != l.index {
			continue
		}
		placement, isPresent := l.crowd.placementOf(s.symbol)
		label := l.crowd.labelOf(int(s.symbol))
		if !isPresent || label == 0 {
			continue
		}
		size, err := all.letterings.outerSize(label - 1)
		if err != nil {
			return err
		}
		p := &symbols.Placements[placement]
		symbol := labelledAt(&shape, p, size)
		opacity := symbol.presence(l.canvas)
		if old, found := plans[0].find(s.symbolID); !s.born && (!found || old.end() != s.from) {
			opacity = exact.Mul(opacity, fadeIn)
		}
		if next, found := plans[2].find(s.symbolID); !s.ends && (!found || next.from != s.end()) {
			opacity = exact.Mul(opacity, fadeOut)
		}
		if fade := scene.Opacity(exact.Mul(opacity, float64(p.Fade.Opacity())/255)); fade != 255 {
			all.tags = append(all.tags, tag{label - 1, symbol.box(s.sideAt(share), l.canvas).Inset(all.letterings.radius).Min, fade})
		}
	}
	return nil
}
