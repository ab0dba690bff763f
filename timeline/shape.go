package timeline

import (
	"cmp"
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

func vecOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

func ratio(a, b image.Point) Vec {
	return Vec{float64(a.X) / float64(b.X), float64(a.Y) / float64(b.Y)}
}

func (a Vec) pixels() image.Point { return image.Pt(int(exact.Round(a.X)), int(exact.Round(a.Y))) }

// setShape sets the layer's size and anchor, and returns what it adds to each
// of its instances.
func (l *playingLayer) setShape(drawn *scene.Layer, time float64) (common stance, visible bool) {
	common = stance{
		at: l.Place(time).minus(vecOf(l.stage.area.Min)).point(), rotate: scene.Deg(float64(l.Rotate.At(time))),
		scale: l.Scale.atOr(time, Vec{1, 1}), opacity: l.opacityAt(time),
		poses: 1, facePath: l.FacePath && l.crowd.moving, view: l.viewAt(time),
	}
	if l.FacePath && !l.crowd.moving {
		common.rotate += courseAt(l.At, time)
	}
	if l.Clip == nil {
		common.pose, common.poses = uint32(l.poseAt(time)), uint32(l.Poses())
	}

	var own image.Point
	usual := l.canvas
	switch {
	case drawn.Picture != nil || drawn.Group != nil:
		usual = l.Sheet.Rect(drawn.SourceSize(), 0).Size()
		own = cmp.Or(l.FullSize, usual)
	case l.HasText():
		own = l.caption.size
		common.at.Y += l.caption.nudge
	case len(l.Size) > 0:
		own = l.Size.At(time).pixels()
	default:
		own = l.boxAt(time).pixels()
	}
	if own.X == 0 || own.Y == 0 || common.scale.X == 0 || common.scale.Y == 0 {
		return common, false
	}
	size := own
	if l.Covers != nil {
		corner, covered := l.coveredBox(&common.view)
		common.at = corner.minus(vecOf(l.stage.area.Min)).nearPoint()
		common.scale = Vec{covered.X / float64(own.X), covered.Y / float64(own.Y)}
	}
	if drawn.Picture != nil || drawn.Group != nil {
		size, common.scale = l.resize(own, common.scale, time)
	} else if len(l.Size) > 0 {
		size, common.scale = l.fitted(own, common.scale, time)
	}
	if common.scale.X == 0 || common.scale.Y == 0 {
		return common, false
	}
	common.scaleX, common.scaleY = factor(common.scale.X), factor(common.scale.Y)
	if size != usual {
		drawn.Size = size
	}
	if len(l.Anchor) > 0 {
		spot := l.Anchor.At(time)
		share, pixels := spot.Share.times(vecOf(size)), spot.Pixels.times(ratio(size, own))
		l.anchor = scene.Pt(share.X+pixels.X, share.Y+pixels.Y)
		drawn.Anchor = &l.anchor
	}
	return common, true
}

// resize splits a picture's fit and scale into a size and the scale that is
// left. A renderer reduces a picture to its size once, and then only copies it.
func (l *playingLayer) resize(own image.Point, scale Vec, time float64) (image.Point, Vec) {
	size, scale := l.fitted(own, scale, time)
	shrunk := vecOf(size).times(Vec{math.Abs(scale.X), math.Abs(scale.Y)})
	whole := shrunk.pixels()
	if l.Scale.varies() || l.Covers != nil && l.Map.varies() || l.Width.varies() || l.Height.varies() || whole.X > size.X || whole.Y > size.Y || whole.X == 0 || whole.Y == 0 ||
		shrunk.point() != vecOf(whole).point() {
		return size, scale
	}
	return whole, Vec{math.Copysign(1, scale.X), math.Copysign(1, scale.Y)}
}

// course returns the heading of a step, where 0 is up.
func course(dx, dy float64) scene.Angle { return scene.Deg(exact.Atan2(dx, -dy)) }

// courseAt returns the heading of the latest move along a path or, if that is
// still to come, of the first.
func courseAt(path Track[Vec], time float64) scene.Angle {
	moves := func(to int) bool { return path[to-1].Value != path[to].Value }
	now := min(path.after(time), len(path)-1)
	to := now
	for to > 0 && !moves(to) {
		to--
	}
	for next := now + 1; to <= 0 && next < len(path); next++ {
		if next > 0 && moves(next) {
			to = next
		}
	}
	if to <= 0 {
		return 0
	}
	a, b := path[to-1].Value, path[to].Value
	return course(b.X-a.X, b.Y-a.Y)
}
