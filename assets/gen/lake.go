package main

import "example.com/glview/assets/internal/paint"

// lake draws a mountain lake at sunrise.
func lake() paint.Canvas {
	const horizon = 540
	c, dice := paint.NewCanvas(width, height), paint.NewDice(3)
	sun := pt(742, 418)
	c.Wash(paint.Vertical(0, 500, rgb(0x27397a), rgb(0x4d55a0), rgb(0x9370b4), rgb(0xe68fa4), rgb(0xffb68f), rgb(0xffdc9e)))
	c.Wash(paint.Glow(sun, 330, rgb(0xfff0b8).Fade(0.95)))
	c.Fill(rgb(0xfffbe4), paint.Circle(sun, 42))
	for _, cloud := range []struct{ x, y, size float64 }{{140, 215, 2.2}, {560, 290, 1.5}, {1150, 270, 2}, {880, 345, 1.1}, {690, 120, 1.4}} {
		c.Place(pt(cloud.x, cloud.y), cloud.size).Fill(
			paint.Vertical(-22, 3, rgb(0xe9a6c4).Fade(0.2), rgb(0xffcdb4).Fade(0.62)), cloudBank().Scale(1, 0.7))
	}

	far := rock{rgb(0xdf97a6), rgb(0xb485b2), rgb(0xffdcc4), rgb(0xd3a6c6), rgb(0xf9bca2)}
	mountain(c, dice, pt(570, 385), 230, horizon, far)
	mountain(c.Mirror(), dice, pt(-900, 400), 240, horizon, far)
	near := rock{rgb(0xb46c96), rgb(0x54498e), rgb(0xffd9c6), rgb(0xa293cf), rgb(0xdd97a6).Fade(0.9)}
	mountain(c, dice, pt(50, 315), 300, horizon, near)
	mountain(c, dice, pt(290, 262), 370, horizon, near)
	mountain(c.Mirror(), dice, pt(-1270, 330), 280, horizon, near)
	mountain(c.Mirror(), dice, pt(-1090, 372), 270, horizon, near)

	c.Fill(paint.Vertical(470, horizon, rgb(0x7a5a9a), rgb(0xa6729f)), append(
		wooded(dice, paint.Path(0, 492).Curve(200, 480, 400, 530, 660, 540), horizon, 20),
		wooded(dice, paint.Path(830, 540).Curve(980, 530, 1100, 490, 1280, 496), horizon, 20)...)...)
	c.Fill(paint.Vertical(460, horizon, rgb(0x3a3574), rgb(0x54458a)), append(
		wooded(dice, paint.Path(0, 512).Curve(120, 510, 260, 534, 420, 540), horizon, 42),
		wooded(dice, paint.Path(1010, 540).Curve(1100, 534, 1180, 518, 1280, 516), horizon, 42)...)...)

	water(c, dice, horizon, paint.Vertical(horizon, height, rgb(0xf0a8b0).Fade(0.25), rgb(0x33428c).Fade(0.62)))
	c.Fill(paint.Glow(pt(sun.X, 650), 190, rgb(0xffc48c).Fade(0.95)), paint.Rect(0, horizon, width, height))
	for range 34 {
		c.Fill(rgb(0xffeac4).Fade(0.55), paint.Ellipse(dice.Near(pt(sun.X, 620), 80, 76), dice.Between(8, 38), 0.9))
	}
	canoe(c.Place(pt(566, 622), 1))

	shore := rgb(0x191b45)
	c.Fill(shore, wooded(dice, paint.Path(0, 660).Curve(100, 660, 240, 700, 380, 740), 740, 60)...)
	c.Fill(shore, wooded(dice, paint.Path(1000, 745).Curve(1100, 700, 1200, 684, 1280, 680), 745, 56)...)
	c.Fill(shore, pine(dice, pt(34, 680), 290), pine(dice, pt(116, 690), 200), pine(dice, pt(1244, 700), 190))
	return c
}

// canoe draws a boat and its paddler, afloat at the origin.
func canoe(c paint.Canvas) {
	hull := paint.Path(-40, -11).Curve(-20, -5, 20, -5, 40, -11, 38, -3, 34, 0, 28, 0).Line(-28, 0).Curve(-34, 0, -38, -3, -40, -11)
	shapes := []paint.Shape{
		hull, paint.Circle(pt(-7, -27), 3.8),
		paint.Path(-15, -5).Curve(-15, -27, -3, -27, -3, -5),
		paint.Path(-8, -19, 5, -16).Stroke(3.5, 2.5), paint.Path(9, -24, -4, 3).Stroke(1.2, 2.6),
	}
	for _, s := range shapes {
		c.Fill(rgb(0x282558), s)
		c.Fill(rgb(0x282558).Fade(0.25), s.Scale(1, -0.7))
	}
}
