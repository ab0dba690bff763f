package main

import "example.com/glview/assets/internal/paint"

// trail draws a level path through birches in autumn, below mountains.
func trail() paint.Canvas {
	c, dice := paint.NewCanvas(width, height), paint.NewDice(6)
	c.Wash(paint.Vertical(0, 430, rgb(0x3c8cc8), rgb(0x94cce0), rgb(0xfdf0cc)))
	for _, cloud := range []struct{ x, y, size float64 }{{470, 120, 1.2}, {900, 170, 0.9}} {
		c.Place(pt(cloud.x, cloud.y), cloud.size).Fill(rgb(0xf4f8f8), cloudBank().Scale(1, 1.2))
	}
	peaks := rock{rgb(0x9cb0d0), rgb(0x6c86b8), rgb(0xfffaf0), rgb(0xc4d4ee), rgb(0xd4dcdc)}
	mountain(c, dice, pt(930, 250), 320, 480, peaks)
	mountain(c, dice, pt(340, 270), 330, 480, peaks)
	mountain(c, dice, pt(660, 170), 400, 480, peaks)
	c.Fill(rgb(0x7ca4a8), wooded(dice, paint.Path(0, 420).Curve(300, 430, 500, 480, 760, 470, 960, 460, 1100, 420, 1280, 410), height, 34)...)
	c.Fill(rgb(0xecc468), paint.Path(0, 490).Curve(300, 460, 560, 520, 820, 510, 1000, 500, 1150, 480, 1280, 490).Down(height))
	c.Fill(rgb(0xdca448), paint.Path(0, 560).Curve(300, 570, 600, 530, 860, 546, 1040, 560, 1160, 560, 1280, 544).Down(height))
	for _, foot := range paint.Path(300, 520, 336, 528, 990, 532, 1024, 526) {
		c.Fill(rgb(0x3c7470), pine(dice, foot, dice.Between(90, 140)))
	}
	birch(c.Place(pt(210, 584), 0.8), dice, [3]paint.Color{rgb(0xe08c28), rgb(0xf4b034), rgb(0xffd460)})
	birch(c.Place(pt(70, 600), 1.1), dice, [3]paint.Color{rgb(0xc04c2c), rgb(0xe4742e), rgb(0xf8a040)})
	birch(c.Place(pt(1170, 596), 1), dice, [3]paint.Color{rgb(0xd87428), rgb(0xf09c30), rgb(0xffc850)})

	c.Fill(rgb(0xf6dfb0), paint.Path(0, 612).Curve(400, 604, 800, 616, 1280, 608).Down(height))
	verge := paint.Path(0, 672).Curve(400, 690, 800, 676, 1280, 680)
	grass := rgb(0x9a5a2c)
	c.Fill(grass, verge.Down(height))
	for range 60 {
		x := dice.Between(0, width)
		for _, lean := range []float64{-7, 1, 8} {
			c.Fill(grass, paint.Path(0, 3, lean, dice.Between(-20, -9)).Stroke(4, 0).Move(pt(x, verge.Level(x))))
		}
		leaf := paint.Ellipse(pt(0, 0), 5, 2).Turn(dice.Between(-25, 25))
		c.Fill(dice.Pick(rgb(0xe4742e), rgb(0xf4b034)), leaf.Move(pt(dice.Between(0, width), dice.Between(590, 716))))
	}
	return c
}

// birch draws one that stands at the origin.
func birch(c paint.Canvas, dice paint.Dice, leaves [3]paint.Color) {
	trunk := paint.Path(0, 0).Curve(8, -100, -8, -220, 4, -380)
	c.Fill(rgb(0xfaf2e4), trunk.Stroke(20, 9), paint.Path(0, -180, 56, -280).Stroke(8, 4), paint.Path(0, -210, -50, -290).Stroke(7, 4))
	for i, p := range trunk[1:16] {
		c.Fill(rgb(0x54403c), paint.Ellipse(p.Add(pt(float64(i%2*6-3), 0)), dice.Between(2, 5), 1.4))
	}
	for _, bough := range paint.Path(4, -420, -40, -366, 48, -356, -56, -300, 62, -286) {
		foliage(c, dice, bough, 56, 40, leaves)
	}
}
