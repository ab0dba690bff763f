package main

import "example.com/glview/assets/internal/paint"

// studio photographs what a keyer finds hard, which is fur, glass and motion
// blur, before a green screen that one lamp lights badly.
func studio() paint.Canvas {
	dice := paint.NewDice(6)
	cloth, folds := paint.NewCanvas(width, height), dice.Swell(90)
	cloth.Wash(paint.Radial(pt(800, 230), 960, rgb(0x3cc866), rgb(0x22a84e), rgb(0x0e6630)))
	cloth.Wash(paint.InkFunc(func(p paint.Point) paint.Color {
		return paint.Grey(0).Fade((folds(p.Scale(1, 0.15)) + 1) / 18)
	}))

	set := paint.NewCanvas(width, height)
	set.Fill(paint.Vertical(650, 720, rgb(0x9a6248), rgb(0x6b3c38)), paint.Rect(0, 650, width, height))
	set.Fill(paint.Vertical(690, 720, rgb(0x4a2630), rgb(0x301a2a)), paint.Rect(0, 690, width, height))
	set.Fill(rgb(0x301a2a).Fade(0.45), paint.Ellipse(pt(390, 674), 190, 12), paint.Ellipse(pt(900, 671), 96, 8))
	fluffyCat(set.Place(pt(400, 672), 1), dice)
	fishBowl(set.Place(pt(900, 540), 1))
	hummingbird(set.Place(pt(800, 190), 1.25))
	return set.Before(cloth)
}

// fishBowl draws a glass globe about the origin.
func fishBowl(c paint.Canvas) {
	white := paint.Grey(1)
	glass := c.Inside(paint.Circle(pt(0, 0), 140)).Inside(paint.Rect(-150, -108, 150, 130))
	glass.Fill(rgb(0xdce4ff).Fade(0.1), paint.Rect(-150, -56, 150, 130))
	glass.Fill(white.Fade(0.16), paint.Ellipse(pt(0, -56), 128, 10))

	fish := glass.Place(pt(-8, 34), 1)
	fish.Fill(paint.Linear(pt(20, 0), pt(88, 0), rgb(0xff6a20), rgb(0xffb890).Fade(0.45)),
		paint.Path(26, 0).Curve(44, -10, 56, -40, 86, -36, 80, -16, 66, -6, 68, 2, 70, 12, 84, 24, 82, 42, 56, 40, 44, 12, 26, 0))
	fish.Fill(rgb(0xff7a30).Fade(0.8), paint.Path(-18, -20).Curve(-8, -46, 14, -42, 24, -34).Line(18, -12))
	fish.Fill(paint.Vertical(-24, 24, rgb(0xf04a18), rgb(0xff8a28), rgb(0xffd8a0)), paint.Ellipse(pt(-6, 0), 42, 25))
	fish.Fill(white, paint.Circle(pt(-31, -5), 6))
	fish.Fill(paint.Grey(0.08), paint.Circle(pt(-32, -5), 3.6))
	glass.Fill(white.Fade(0.45), paint.Circle(pt(-62, 4), 4), paint.Circle(pt(-70, -16), 6), paint.Circle(pt(-62, -36), 3))

	haze := white.Fade(0.05)
	glass.Wash(paint.Radial(pt(0, 0), 140, haze, haze, haze, haze, haze, haze, haze, white.Fade(0.1), white.Fade(0.2), white.Fade(0.6)))
	glass.Fill(white.Fade(0.8), paint.Path(-84, -78).Curve(-112, -52, -122, -16, -116, 20).Stroke(12, 2))
	c.Fill(white.Fade(0.75), paint.Ellipse(pt(0, -110), 92, 10).Line(92, -110).Stroke(4, 4))
}

// hummingbird draws one that faces left, with its wings a blur.
func hummingbird(c paint.Canvas) {
	const exposures = 40
	wing := paint.Path(0, 0).Curve(20, -16, 70, -16, 104, -4, 80, 10, 30, 16, 0, 0)
	for i := range exposures {
		c.Fill(rgb(0xe8c8f0).Fade(0.06), wing.Turn(float64(2*i-96)).Move(pt(6, -2)))
	}
	c.Fill(rgb(0x48206c), paint.Path(30, 34, 78, 66, 58, 62, 62, 84, 22, 46))
	c.Fill(rgb(0x201428), paint.Path(-34, -16, -84, -6).Stroke(5, 1))
	c.Fill(paint.Linear(pt(14, -8), pt(-12, 22), rgb(0x5a2a9c), rgb(0x9a3cb4), rgb(0xffe4ec)),
		paint.Path(-24, -26).Curve(-4, -24, 26, 0, 40, 48, 4, 46, -28, 24, -32, -8))
	c.Fill(paint.Vertical(-30, 2, rgb(0x5a2a9c), rgb(0xb02c90), rgb(0xff3c64)), paint.Circle(pt(-22, -15), 16))
	c.Fill(paint.Grey(0.05), paint.Circle(pt(-27, -19), 3.2))
	c.Fill(paint.Grey(1), paint.Circle(pt(-28, -20), 1))
}
