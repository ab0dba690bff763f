package timeline

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/scene"
)

// A textView is all that decides the pixels of a caption's picture.
type textView struct {
	block     *typeset.Block
	transform typeset.Transform
	area      image.Rectangle
	isMatte   bool // and has no paint, so one serves every colour
	paint     typeset.Paint
}

func (v *textView) draw() (*scene.Picture, error) {
	if v.isMatte {
		return v.block.Matte(v.transform, v.area)
	}
	img, err := v.block.Draw(v.transform, v.area, v.paint)
	if err != nil {
		return nil, err
	}
	return scene.Adopt(img), nil
}

// largePixels is the area beyond which text is drawn only near the canvas.
const largePixels = 1 << 20

// drawText gives its letters to a layer that has been placed.
func (l *playingLayer) drawText(drawn *scene.Layer, time float64) (err error) {
	c := &l.caption
	paint := l.TextStyle.paintAt(time, l.Color.At(time), l.TextOutlineColor(time))
	isMasked := drawn.Mask != nil || l.MaskGroup != nil
	view := textView{block: c.block, isMatte: paint.Outline == 0 && paint.Box.A == 0 && !c.block.HasColor && !isMasked}
	margin := paint.Margin(c.layout.Padding)
	if drawn.Effects.Blur > 0 && drawn.Effects.Radius == 0 && !isMasked {
		margin++ // a blur spreads only past edges that are clear
	}
	if !isMasked && l.suitsCanvasPixels(drawn) {
		l.viewOnCanvas(&view, drawn, margin)
	} else {
		c.viewUpright(&view, drawn, margin)
	}
	if !view.isMatte {
		view.paint = paint
	}
	if view != c.view {
		c.view, c.picture = textView{}, nil
		if c.picture, err = view.draw(); err != nil {
			return err
		}
		c.view = view
	}
	if view.isMatte {
		drawn.Mask = c.picture
	} else {
		drawn.Picture, drawn.Color = c.picture, color.NRGBA{}
	}
	return nil
}

func onlyShifts(p *scene.Placement) bool { return p.Rotate == 0 && p.ScaleX == 0 && p.ScaleY == 0 }

// suitsCanvasPixels reports whether text gains by being drawn as it is to be
// seen, and may be: rounded corners would not turn with it.
func (l *playingLayer) suitsCanvasPixels(drawn *scene.Layer) bool {
	p, size := &drawn.Placements[0], l.caption.size
	if len(drawn.Placements) > 1 || l.Headings != 0 {
		return false
	}
	if onlyShifts(p) {
		return size.X*size.Y > largePixels
	}
	isTurned := p.Rotate != 0 || p.ScaleX < 0 || p.ScaleY < 0
	return drawn.Filter != scene.Nearest && (!isTurned || drawn.Effects.Radius == 0)
}

// viewOnCanvas turns and scales the outlines of the letters, and not their
// pixels, so they stay sharp. Of a roll of credits it takes what is near the canvas.
func (l *playingLayer) viewOnCanvas(view *textView, drawn *scene.Layer, margin int) {
	c, p := &l.caption, drawn.Placements[0]
	shape := warp.ShapeOf(drawn, l.canvas)
	pose := shape.Pose(&p)
	t, origin := transformOf(pose, c.size)
	drawn.Effects.Shadow.Offset = turned(drawn.Effects.Shadow.Offset, pose)
	// Text that only travels is drawn once, and the renderer moves it between pixels.
	if !onlyShifts(&p) && (!l.Moves() || l.Scale.varies() || l.Rotate.varies()) {
		whole := vecOf(origin.pixels())
		t.X, t.Y, origin = origin.X-whole.X, origin.Y-whole.Y, whole
	}
	area := t.Bounds(image.Rectangle{Max: c.size}.Inset(-margin))
	if area.Dx()*area.Dy() > largePixels || scene.CheckSize(area.Size()) != nil {
		const filterReach = 2
		spread := prepare.ShapeOf(&scene.Layer{Picture: clearPixel, Effects: drawn.Effects}, image.Point{}).Margin
		reach := filterReach + max(spread.X, spread.Y) + drawn.Effects.Radius.Round()
		if drawn.Effects.Blur > 0 && drawn.Effects.Radius == 0 { // the edges of a part are not clear
			area = area.Inset(-reach)
		}
		area = visiblePart(area.Size(), origin.pixels().Add(area.Min), l.canvas, reach).Add(area.Min)
	}
	if area.Empty() {
		area, origin, p.Fade = image.Rect(0, 0, 1, 1), Vec{}, 255
	}
	p.At, p.Rotate, p.ScaleX, p.ScaleY = scene.Pt(origin.X+float64(area.Min.X), origin.Y+float64(area.Min.Y)), 0, 0, 0
	c.placements = append(c.placements[:0], p)
	drawn.Size, drawn.Anchor, drawn.Placements = area.Size(), nil, c.placements
	view.transform, view.area = t, area
}

// transformOf returns how a pose turns and scales a block, and where its top-left corner lands.
func transformOf(pose warp.Pose, size image.Point) (typeset.Transform, Vec) {
	t := scaledAndTurned(pose.Width/float64(size.X), pose.Height/float64(size.Y), pose)
	toCentreX, toCentreY := t.Apply(exact.Mul(float64(size.X), 0.5), exact.Mul(float64(size.Y), 0.5))
	snap := func(v float64) float64 {
		return exact.Mul(exact.Round(exact.Mul(v, float64(scene.Pixel))), 1/float64(scene.Pixel))
	}
	return t, Vec{snap(pose.CentreX - toCentreX), snap(pose.CentreY - toCentreY)}
}

func scaledAndTurned(x, y float64, by warp.Pose) typeset.Transform {
	return typeset.Transform{A: exact.Mul(x, by.Cos), B: exact.Mul(x, by.Sin), C: -exact.Mul(y, by.Sin), D: exact.Mul(y, by.Cos)}
}

// turned returns an offset mirrored and turned as a pose is, and within the limit of a shadow's.
func turned(offset scene.Point, by warp.Pose) scene.Point {
	const limit = 4096
	x, y := scaledAndTurned(math.Copysign(1, by.Width), math.Copysign(1, by.Height), by).Apply(offset.X.Pixels(), offset.Y.Pixels())
	return scene.Pt(min(max(x, -limit), limit), min(max(y, -limit), limit))
}

// viewUpright draws all the text, with enough pixels for its largest placement.
func (c *caption) viewUpright(view *textView, drawn *scene.Layer, margin int) {
	box := image.Rectangle{Max: c.size}.Inset(-margin)
	zoom := zoomFor(drawn, box.Size())
	view.transform, view.area = typeset.Scaled(float64(zoom), float64(zoom)), image.Rectangle{box.Min.Mul(zoom), box.Max.Mul(zoom)}
	view.isMatte = view.isMatte && zoom == 1 // a pane has no more texels than pixels
	drawn.Size = box.Size()
	if margin == 0 {
		return
	}
	if drawn.Anchor != nil {
		c.anchor = scene.Point{X: drawn.Anchor.X + scene.Px(float64(margin)), Y: drawn.Anchor.Y + scene.Px(float64(margin))}
		drawn.Anchor = &c.anchor
		return
	}
	c.placements = append(c.placements[:0], drawn.Placements...)
	for i := range c.placements {
		p := &c.placements[i]
		p.At.X -= scene.Px(exact.Mul(float64(margin), math.Abs(p.ScaleX.Ratio())))
		p.At.Y -= scene.Px(exact.Mul(float64(margin), math.Abs(p.ScaleY.Ratio())))
	}
	drawn.Placements = c.placements
}

// zoomFor returns how many times larger than its size text is worth drawing.
func zoomFor(drawn *scene.Layer, size image.Point) int {
	if drawn.Filter == scene.Nearest {
		return 1
	}
	largest := 1.0
	for i := range drawn.Placements {
		p := &drawn.Placements[i]
		largest = max(largest, math.Abs(p.ScaleX.Ratio()), math.Abs(p.ScaleY.Ratio()))
	}
	const mostPixels = 16 << 20
	most := min(int(math.Sqrt(mostPixels/float64(size.X*size.Y))), scene.MaxSide/max(size.X, size.Y))
	return max(min(int(math.Ceil(largest)), most), 1)
}

// visiblePart returns the part of a picture at corner that is within margin of
// the canvas. It is rounded outwards, so that moving text is seldom drawn again.
func visiblePart(size, corner, canvas image.Point, margin int) image.Rectangle {
	const step = 256
	whole := image.Rectangle{Max: size}
	part := image.Rectangle{Max: canvas}.Sub(corner).Inset(-margin).Intersect(whole)
	part.Min = part.Min.Div(step).Mul(step)
	part.Max = part.Max.Add(image.Pt(step-1, step-1)).Div(step).Mul(step)
	return part.Intersect(whole)
}
