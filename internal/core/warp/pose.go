// Package warp works out where a placement puts its layer, and the integer map
// from canvas pixels back to texels. It is part of the definition of a pixel:
// every renderer uses the same map.
package warp

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// A Shape is what a layer's placements have in common.
type Shape struct {
	Cell   image.Point // texels in one cell; a pane has as many as Size
	Size   image.Point // pixels that a cell covers when unscaled
	Filter scene.Filter

	anchor   scene.Point
	anchored bool
}

// ShapeOf returns the Shape of a layer on a canvas.
func ShapeOf(l *scene.Layer, canvas image.Point) Shape {
	s := Shape{Cell: canvas, Size: l.Size, Filter: l.Filter, anchored: l.Anchor != nil}
	if s.anchored {
		s.anchor = *l.Anchor
	}
	switch {
	case l.Fog != nil:
		return Shape{Cell: canvas, Size: canvas}
	case l.Picture != nil || l.Group != nil:
		s.Cell = l.Sheet.Rect(l.SourceSize(), 0).Size()
	case l.Size != image.Point{}:
		s.Cell = l.Size
	}
	if s.Size == (image.Point{}) {
		s.Size = s.Cell
	}
	if l.AndMask != nil {
		s.Filter = scene.Nearest
	}
	return s
}

// A Pose is a turned rectangle on the canvas, in pixels.
type Pose struct {
	CentreX, CentreY float64
	Width, Height    float64 // negative when mirrored
	Sin, Cos         float64
}

// Pose returns where p puts the shape.
func (s *Shape) Pose(p *scene.Placement) Pose {
	sx, sy := p.ScaleX.Ratio(), p.ScaleY.Ratio()
	pose := Pose{Width: exact.Mul(float64(s.Size.X), sx), Height: exact.Mul(float64(s.Size.Y), sy), Cos: 1}
	if p.Rotate != 0 {
		pose.Sin, pose.Cos = exact.SinCos(p.Rotate.Degrees())
	}

	// From the placement's position to the rectangle's centre.
	dx, dy := half(math.Abs(pose.Width)), half(math.Abs(pose.Height))
	if s.anchored {
		ax := half(pose.Width) - exact.Mul(s.anchor.X.Pixels(), sx)
		ay := half(pose.Height) - exact.Mul(s.anchor.Y.Pixels(), sy)
		dx = exact.Mul(ax, pose.Cos) - exact.Mul(ay, pose.Sin)
		dy = exact.Mul(ax, pose.Sin) + exact.Mul(ay, pose.Cos)
	}
	trueX, trueY := p.At.X.Pixels()+dx, p.At.Y.Pixels()+dy
	// The centre of an odd side is half a pixel off the grid. Where texels
	// could line up with pixels, move the corner so that they do.
	if pose.square() && (s.Filter == scene.Nearest || sx == math.Trunc(sx) && sy == math.Trunc(sy)) {
		rx, ry := pose.radii(0)
		dx, dy = exact.Round(dx-rx)+rx, exact.Round(dy-ry)+ry
	}

	x, y := p.At.X.Pixels(), p.At.Y.Pixels()
	if s.Filter == scene.Nearest {
		x, y = exact.Round(x), exact.Round(y)
	}
	pose.CentreX, pose.CentreY = x+dx, y+dy
	if s.Filter == scene.Nearest && pose.square() {
		pose.abut(trueX, trueY)
	}
	return pose
}

// abut moves each edge of a snapped pose to the pixel nearest its true place,
// where a size that is not whole has left it elsewhere. The next tile then
// starts where this one ends. A far edge rounds up a little sooner, since that
// tile's place was rounded too.
func (p *Pose) abut(trueX, trueY float64) {
	const early = 1.0 / 64
	along := func(centre, length *float64, truth float64) {
		size := math.Abs(*length)
		near, far := exact.Round(truth-half(size)), exact.Round(truth+half(size)+early)
		isThere := near == exact.Round(*centre-half(size)) && far-near == math.Ceil(size-0.5)
		if !isThere && size != math.Trunc(size) && far > near {
			*centre, *length = half(near+far), math.Copysign(far-near, *length)
		}
	}
	across, down := &p.Width, &p.Height
	if p.Cos == 0 {
		across, down = down, across
	}
	along(&p.CentreX, across, trueX)
	along(&p.CentreY, down, trueY)
}

// Grow widens the pose by a margin of texels all round a texture that covers it.
func (p *Pose) Grow(texture, margin image.Point) {
	p.Width = exact.Mul(p.Width, float64(texture.X+2*margin.X)) / float64(texture.X)
	p.Height = exact.Mul(p.Height, float64(texture.Y+2*margin.Y)) / float64(texture.Y)
}

func half(v float64) float64 { return exact.Mul(v, 0.5) }

// square reports whether the sides are parallel to the canvas's.
func (p *Pose) square() bool { return p.Sin == 0 || p.Cos == 0 }

// radii returns half the size of the box round the pose, with each side moved
// outwards by margin.
func (p *Pose) radii(margin float64) (rx, ry float64) {
	w, h := half(math.Abs(p.Width))+margin, half(math.Abs(p.Height))+margin
	sin, cos := math.Abs(p.Sin), math.Abs(p.Cos)
	return exact.Mul(w, cos) + exact.Mul(h, sin), exact.Mul(w, sin) + exact.Mul(h, cos)
}

// Bounds returns the pixels of a canvas that the pose can touch.
func (p *Pose) Bounds(canvas image.Point) image.Rectangle {
	// An edge is feathered over half a pixel each way, and a turned one may
	// stray by the rounding of its slope.
	margin := 0.5
	if !p.square() {
		margin += exact.Mul(math.Abs(p.Width)+math.Abs(p.Height)+4, 1/edgeUnit)
	}
	rx, ry := p.radii(margin)
	span := func(centre, radius float64, length int) (int, int) {
		clamp := func(v float64) int { return int(min(max(v, 0), float64(length))) }
		return clamp(math.Floor(centre - radius + 0.5)), clamp(math.Ceil(centre + radius - 0.5))
	}
	x0, x1 := span(p.CentreX, rx, canvas.X)
	y0, y1 := span(p.CentreY, ry, canvas.Y)
	return image.Rect(x0, y0, x1, y1)
}

// Corner returns the pixel where the shape's top-left corner lands when it is
// placed, unturned and unscaled, at (0, 0).
func (s *Shape) Corner() image.Point {
	pose := s.Pose(&scene.Placement{})
	return image.Pt(int(pose.CentreX-half(pose.Width)), int(pose.CentreY-half(pose.Height)))
}
