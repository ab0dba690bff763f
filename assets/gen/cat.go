package main

import "example.com/glview/assets/internal/paint"

// fluffyCat draws a long-haired ginger cat that sits at the origin.
func fluffyCat(c paint.Canvas, dice paint.Dice) {
	ginger, cream := []paint.Color{rgb(0xffc070), rgb(0xee8c3c), rgb(0xa84c28)}, []paint.Color{rgb(0xfff8ec), rgb(0xf4d8b4)}
	tail := paint.Path(-90, -40).Curve(-230, -20, -270, -130, -222, -270)
	for i := 1.0; i <= 14; i++ {
		coat{paint.Linear(pt(-170, -330), pt(-230, 30), cream[0], ginger[0], ginger[1], ginger[2]), tail.Along(i/14 - 0.12), 42, 260}.grow(c, dice, tail.Along(i/14), 24, 24)
	}
	coat{paint.Radial(pt(60, -220), 260, ginger...), pt(0, -330), 36, 3000}.grow(c, dice, pt(0, -140), 136, 128)
	for _, x := range []float64{-38, 50} {
		coat{paint.Vertical(-150, -10, ginger[1], ginger[0], cream[0]), pt(x, -300), 12, 400}.grow(c, dice, pt(x, -70), 28, 62)
		coat{paint.Vertical(-30, 6, cream...), pt(x, -40), 6, 160}.grow(c, dice, pt(x, -14), 33, 15)
	}
	coat{paint.Radial(pt(30, -250), 230, ginger...), pt(6, -370), 44, 1800}.grow(c, dice, pt(6, -260), 108, 80)
	coat{paint.Vertical(-170, -330, cream...), pt(10, -380), 40, 1100}.grow(c, dice, pt(10, -240), 62, 76)

	head := c.Place(pt(12, -384), 1)
	for _, side := range []paint.Canvas{head, head.Mirror()} {
		side.Fill(paint.Vertical(-160, -50, ginger[2], ginger[1]), paint.Path(24, -76).Curve(46, -116, 74, -146, 96, -156, 112, -120, 112, -70, 100, -30))
		side.Fill(rgb(0xf8b0a0), paint.Path(48, -72).Curve(60, -100, 76, -122, 91, -132, 100, -106, 100, -76, 94, -46))
		coat{cream[0], pt(52, -48), 40, 50}.grow(side, dice, pt(72, -74), 8, 8)
	}
	coat{paint.Radial(pt(16, 0), 200, ginger...), pt(0, -6), 34, 2600}.grow(head, dice, pt(0, 0), 108, 84)
	for _, x := range []float64{-24, 0, 24} {
		coat{rgb(0xc4602c), pt(0, 60), 14, 60}.grow(head, dice, pt(x, -56), 3, 18)
	}
	coat{paint.Vertical(20, 90, cream...), pt(0, 22), 16, 600}.grow(head, dice, pt(0, 44), 42, 26)
	halfFace(head, 1)
	halfFace(head.Mirror(), -1)
}

// A coat is fur whose hairs point away from a parting.
type coat struct {
	ink     paint.Ink
	parting paint.Point
	length  float64
	hairs   int
}

// grow covers an ellipse.
func (f coat) grow(c paint.Canvas, dice paint.Dice, centre paint.Point, rx, ry float64) {
	c.Fill(f.ink, paint.Ellipse(centre, rx, ry))
	for range f.hairs {
		root := dice.Near(centre, rx, ry)
		away := root.Sub(f.parting)
		reach := dice.Between(0.4, 1.2) / (away.Length() / f.length)
		tip := dice.Near(root.Add(away.Scale(reach, reach)), f.length/4, f.length/4)
		bend := dice.Near(root.Toward(tip, 0.5), f.length/6, f.length/6)
		shade := f.ink.At(root).Mix(dice.Pick(rgb(0xfff0d8), rgb(0xffe0b0), rgb(0xb85c30)), dice.Between(0, 0.25))
		c.Fill(shade, paint.Shape{root}.Curve(bend.X, bend.Y, bend.X, bend.Y, tip.X, tip.Y).Stroke(2.8, 0.3))
	}
}

// halfFace draws the side where x is positive. Both eyes look to the right, which
// is the way of gaze.
func halfFace(c paint.Canvas, gaze float64) {
	dark, eye := rgb(0x38181c), pt(46, -6)
	pupil := eye.Add(pt(4, -3).Scale(gaze, 1))
	c.Fill(dark, paint.Ellipse(eye, 24, 22))
	c.Fill(paint.Vertical(-24, 14, rgb(0x3c5cb0), rgb(0x9cc0f8)), paint.Ellipse(eye.Add(pt(0, 1)), 21, 19))
	c.Fill(rgb(0x140c1c), paint.Ellipse(pupil, 12, 15))
	c.Fill(paint.Grey(1), paint.Circle(pupil.Add(pt(6, -6).Scale(gaze, 1)), 4.5))
	c.Fill(dark, paint.Path(0, 34).Curve(0, 52, 16, 56, 26, 46).Stroke(2.4, 1))
	c.Fill(rgb(0xe87880), paint.Path(-1, 22).Curve(16, 20, 16, 26, -1, 38))
	for _, whisker := range []paint.Shape{
		paint.Path(32, 36).Curve(80, 18, 140, 10, 196, 20),
		paint.Path(34, 42).Curve(86, 34, 146, 40, 200, 62),
		paint.Path(32, 48).Curve(80, 50, 130, 68, 176, 102),
	} {
		c.Fill(paint.Grey(1), whisker.Stroke(2.2, 0.6))
	}
}
