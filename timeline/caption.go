package timeline

import (
	"image"

	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/media/text"
	"example.com/glview/scene"
)

// Default font sizes, in pixels.
const (
	TextSize  = 32
	LabelSize = 13
)

// A caption is a layer's text, as far as it was last drawn.
type caption struct {
	fontSize float64
	face     *text.Face
	size     image.Point // of the whole text; zero below one pixel

	part      image.Rectangle // of the whole
	matte     *scene.Picture  // of part
	placement [1]scene.Placement
}

func (c *caption) measure(words string, fontSize float64) error {
	if fontSize == c.fontSize {
		return nil
	}
	*c = caption{}
	if fontSize < 1 {
		return nil
	}
	face, err := text.NewFace(fontSize)
	if err != nil {
		return err
	}
	size, err := face.Measure(words)
	if err != nil {
		return err
	}
	*c = caption{fontSize: fontSize, face: face, size: size}
	return nil
}

// setMatte draws the text of a layer that has been placed. Of large text, such
// as a roll of credits, it draws only what is near the canvas.
func (l *playingLayer) setMatte(drawn *scene.Layer) error {
	const largePixels = 1 << 20
	c, p := &l.caption, drawn.Placements[0]
	part := image.Rectangle{Max: c.size}
	onlyShifted := len(drawn.Placements) == 1 && p.Rotate == 0 && p.ScaleX == 0 && p.ScaleY == 0
	if onlyShifted && l.Headings == 0 && c.size.X*c.size.Y > largePixels {
		shape := warp.ShapeOf(drawn, l.canvas)
		corner := cornerOf(shape.Pose(&p))
		const filterReach = 2
		part = visiblePart(c.size, corner.pixels(), l.canvas, filterReach)
		if part.Empty() {
			part = image.Rect(0, 0, 1, 1)
		}
		p.At = scene.Pt(corner.X+float64(part.Min.X), corner.Y+float64(part.Min.Y))
		c.placement[0] = p
		drawn.Size, drawn.Anchor, drawn.Placements = part.Size(), nil, c.placement[:]
	}
	if part != c.part {
		c.part, c.matte = image.Rectangle{}, nil
		matte, err := c.face.Draw(l.Text, part)
		if err != nil {
			return err
		}
		c.part, c.matte = part, matte
	}
	drawn.Mask = c.matte
	return nil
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
