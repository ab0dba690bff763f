package main

import (
	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// garden draws a lawn in spring, with a path that winds to a gate.
func garden() paint.Canvas {
	c, dice := paint.NewCanvas(width, height), paint.NewDice(4)
	c.Wash(paint.Vertical(40, 360, rgb(0x3f9fe0), rgb(0x8fd2f0), rgb(0xf2f8dc)))
	for _, cloud := range []struct{ x, y, size float64 }{{915, 165, 1.05}, {760, 262, 0.6}, {1010, 250, 0.7}} {
		c.Place(pt(cloud.x, cloud.y), cloud.size).Fill(paint.Vertical(-20, 6, paint.Grey(1), rgb(0xdceefa)), cloudBank().Scale(1, 1.5))
	}
	c.Fill(rgb(0xa2d2c4), paint.Path(0, 310).Curve(300, 260, 500, 340, 700, 306, 900, 270, 1050, 290, 1280, 330).Down(height))
	c.Fill(rgb(0x9ccf8c), paint.Path(0, 330).Curve(300, 350, 560, 300, 780, 340, 950, 366, 1100, 320, 1280, 330).Down(height))

	leaves := [3]paint.Color{rgb(0x2a7a58), rgb(0x449a5a), rgb(0x7cbf60)}
	for _, x := range []float64{905, 945, 990} {
		poplar := paint.Path(0, 0).Curve(-34, -10, -14, -110, 0, -130, 14, -110, 34, -10, 0, 0)
		c.Place(pt(x, 390), dice.Between(0.85, 1.25)).Fill(paint.Linear(pt(-16, 0), pt(16, 0), leaves[0], leaves[1], leaves[2]), poplar)
	}
	for x := 20.0; x < width; x += 70 {
		if x < 700 || x > 860 {
			foliage(c, dice, pt(x, 384), 50, 24, leaves)
		}
	}
	c.Fill(paint.Vertical(400, 600, rgb(0xb6dc6c), rgb(0x74bb50), rgb(0x3f9650)), paint.Rect(0, 402, width, height))
	c.Fill(rgb(0xe6ecbc), paint.Path(778, 403).Curve(800, 380, 750, 372, 784, 342).Stroke(44, 2))
	c.Fill(paint.Vertical(400, 600, rgb(0xfaecc4), rgb(0xe6c08c)), paint.Path(756, 402).Curve(730, 440, 830, 446, 770, 490, 720, 524, 600, 560, 560, 720).
		Line(860, 720).Curve(800, 600, 880, 530, 876, 480, 872, 436, 780, 430, 800, 402))
	fence(c)
	cherry(c, dice)

	for _, bush := range paint.Path(270, 530, 380, 560, 500, 570, 1010, 500, 950, 560, 1060, 550, 650, 540) {
		foliage(c, dice, bush, 74, 40, leaves)
		petals := dice.Pick(rgb(0xff6f61), rgb(0xffd24a), rgb(0xffffff))
		for range 14 {
			flower(c.Place(dice.Near(bush.Add(pt(0, -14)), 66, 34), dice.Between(0.6, 1)), petals)
		}
	}
	for _, foot := range paint.Path(560, 590, 584, 600, 606, 596, 866, 600, 888, 590, 668, 540, 648, 548, 452, 570, 428, 560) {
		lupin(c.Place(foot, dice.Between(0.8, 1.15)), dice.Pick(rgb(0x7a5ce0), rgb(0xb06ae0), rgb(0xf078b4)))
	}
	return c
}

// foliage draws a mass of leaves in three tones, dark to light, lit from the upper right.
func foliage(c paint.Canvas, dice paint.Dice, centre paint.Point, rx, ry float64, tones [3]paint.Color) {
	for _, tone := range tones {
		c.Fill(tone, paint.Ellipse(centre, rx, ry))
		for angle := 0.0; angle < 360; angle += 20 {
			tuft := centre.Add(paint.Polar(dice.Between(0.8, 1), angle).Scale(rx, ry))
			c.Fill(tone, paint.Circle(tuft, dice.Between(6, 13)))
		}
		centre = centre.Add(pt(rx, ry).Scale(0.12, -0.24))
		rx, ry = exact.Mul(rx, 0.68), exact.Mul(ry, 0.6)
	}
}

// fence draws white pickets, with an arch over the path.
func fence(c paint.Canvas) {
	white := paint.Vertical(340, 410, paint.Grey(1), rgb(0xe2ecec))
	c.Fill(white, paint.Rect(0, 382, 748, 385), paint.Rect(0, 396, 748, 399), paint.Rect(808, 382, width, 385), paint.Rect(808, 396, width, 399))
	for x := 4.0; x < width; x += 12 {
		if x < 740 || x > 806 {
			c.Fill(white, paint.Path(0, 407, 0, 376, 3, 371, 6, 376, 6, 407).Move(pt(x, 0)))
		}
	}
	arch := paint.Path(748, 406, 748, 350).Curve(748, 304, 808, 304, 808, 350).Line(808, 406)
	c.Fill(white, arch.Stroke(6, 6))
	for i := 1; i < len(arch)-1; i += 2 {
		c.Fill(rgb(0x3c9058), paint.Circle(arch[i].Add(paint.Polar(3, float64(i*70))), 7))
		c.Fill(rgb(0xf2506c), paint.Circle(arch[i].Add(paint.Polar(5, float64(i*110))), 3))
	}
}

// cherry draws a tree in blossom, with a swing.
func cherry(c paint.Canvas, dice paint.Dice) {
	bark := rgb(0x6a4040)
	c.Fill(rgb(0x2a7a58).Fade(0.3), paint.Ellipse(pt(430, 474), 170, 20))
	c.Fill(rgb(0xf4e6c8), paint.Rect(522, 270, 524, 436), paint.Rect(562, 250, 564, 436))
	c.Fill(rgb(0xc8553c), paint.Rect(514, 434, 572, 441))
	c.Fill(bark, paint.Path(410, 474).Curve(424, 400, 396, 340, 430, 200).Stroke(38, 12),
		paint.Path(414, 360).Curve(440, 290, 520, 290, 620, 220).Stroke(20, 6),
		paint.Path(410, 350).Curve(390, 300, 340, 290, 300, 230).Stroke(17, 6))
	blossom := [3]paint.Color{rgb(0xe2709c), rgb(0xf79fbb), rgb(0xffd0dc)}
	for _, bough := range paint.Path(420, 110, 310, 160, 540, 130, 720, 110, 650, 176, 420, 196, 280, 236, 540, 214) {
		foliage(c, dice, bough, 78, 42, blossom)
	}
	for range 70 {
		c.Fill(rgb(0xfff0f4), paint.Circle(dice.Near(pt(450, 170), 230, 90), dice.Between(1.5, 3)))
		c.Fill(blossom[2], paint.Ellipse(dice.Near(pt(460, 474), 190, 30), 2.6, 1.3))
	}
}

func flower(c paint.Canvas, petals paint.Color) {
	for angle := 0.0; angle < 360; angle += 72 {
		c.Fill(petals, paint.Circle(paint.Polar(4.6, angle), 3.6))
	}
	c.Fill(rgb(0xf09a28), paint.Circle(pt(0, 0), 2.4))
}

func lupin(c paint.Canvas, petals paint.Color) {
	c.Fill(rgb(0x236a4c), paint.Path(0, 0, 0, -100).Stroke(3, 2))
	for i := range 10 {
		floret := c.Place(pt(0, float64(-44-7*i)), float64(16-i)/15)
		floret.Fill(petals, paint.Ellipse(pt(-5, 0), 6, 5))
		floret.Fill(petals.Mix(paint.Grey(1), 0.3), paint.Ellipse(pt(5, -1), 6, 5))
	}
}
