package main

import "example.com/glview/assets/internal/paint"

// penguins draws an emperor penguin and its chick. Their heads are pure black,
// like the backdrop they are stored on: a key would cut holes in them.
func penguins() paint.Canvas {
	c := paint.NewCanvas(380, 440)
	emperor(c)
	chick(c.Place(pt(308, 436), 1))
	return c
}

func emperor(c paint.Canvas) {
	c.Fill(rgb(0x1a2038), paint.Path(84, 416).Curve(76, 438, 100, 436, 146, 436, 146, 426, 126, 424, 118, 416),
		paint.Path(136, 410).Curve(130, 432, 150, 431, 192, 431, 190, 421, 172, 420, 166, 410))
	c.Fill(paint.Grey(0), paint.Path(186, 38).Curve(212, 50, 236, 72, 250, 98, 230, 82, 206, 74, 178, 70))
	c.Fill(rgb(0xff8f5c), paint.Path(190, 62).Curve(206, 66, 222, 75, 235, 86, 220, 78, 204, 73, 188, 70))

	body := paint.Path(140, 14).Curve(
		172, 12, 196, 32, 200, 56, 198, 74, 180, 78, 174, 94, 176, 122, 214, 160, 218, 250,
		222, 340, 200, 406, 158, 420, 120, 428, 86, 424, 66, 414, 48, 424, 26, 430, 6, 428,
		36, 400, 36, 360, 34, 300, 30, 210, 62, 150, 82, 110, 92, 84, 84, 20, 140, 14)
	c.Decorate(body, plumage)
}

func plumage(c paint.Canvas) {
	black := paint.Grey(0)
	c.Wash(paint.Vertical(90, 330, black, rgb(0x27385c), rgb(0x141c38)))
	c.Fill(paint.Vertical(104, 330, rgb(0x4fb8b8).Fade(0.6), paint.Color{}), paint.Path(84, 104).Curve(60, 150, 28, 210, 35, 330).Stroke(2, 18))

	front := c.Inside(paint.Path(180, 96).Curve(
		160, 104, 146, 92, 140, 74, 134, 52, 106, 56, 106, 82, 106, 104, 128, 114, 122, 136,
		100, 190, 96, 250, 88, 310, 82, 360, 78, 400, 84, 440).Line(240, 440, 240, 96))
	front.Wash(paint.Linear(pt(80, 330), pt(200, 280), rgb(0x9fb6de), rgb(0xe4eefa), rgb(0xffffff)))
	front.Wash(paint.Vertical(56, 200, rgb(0xff9420), rgb(0xffd558), rgb(0xfff0b0).Fade(0.6), paint.Color{}))
	front.Wash(paint.Vertical(350, 430, paint.Color{}, rgb(0x6f8cc8).Fade(0.55)))

	flipper := paint.Path(98, 146).Curve(126, 170, 122, 270, 84, 346, 76, 356, 70, 348, 69, 334, 60, 270, 60, 176, 98, 146)
	c.Fill(rgb(0x4a66a8).Fade(0.28), flipper.Move(pt(9, 8)))
	c.Fill(paint.Linear(pt(62, 0), pt(116, 0), rgb(0x31486f), rgb(0x0c1228)), flipper)
	c.Fill(rgb(0x56668c), paint.Ellipse(pt(172, 46), 5, 4.4))
	c.Fill(black, paint.Circle(pt(172.5, 46.5), 3.4))
	c.Fill(paint.Grey(1), paint.Circle(pt(173.5, 45), 1.4))
}

// chick draws one that stands at the origin and looks up to the left.
func chick(c paint.Canvas) {
	black := paint.Grey(0)
	c.Fill(rgb(0x1a2038), paint.Ellipse(pt(-24, -5), 19, 5), paint.Ellipse(pt(16, -4), 19, 5))
	c.Fill(rgb(0x8797bc), paint.Path(-36, -112).Curve(-56, -104, -72, -80, -72, -62, -60, -64, -46, -76, -36, -84))
	c.Fill(paint.Radial(pt(-20, -84), 92, rgb(0xeef2fa), rgb(0xc2cde4), rgb(0x7688b6)),
		paint.Path(-32, -128).Curve(-48, -100, -62, -60, -52, -30, -42, 2, 46, 2, 56, -30, 62, -64, 46, -104, 30, -132))
	c.Fill(rgb(0x7485b0), paint.Path(30, -110).Curve(52, -100, 68, -68, 64, -44, 44, -52, 26, -84, 30, -110))

	head := c.Place(pt(-3, -146), 1)
	head.Fill(black, paint.Ellipse(pt(0, 0), 38, 35), paint.Path(-32, -14, -54, -15, -35, 0))
	head.Fill(paint.Vertical(-10, 36, paint.Grey(1), rgb(0xdae2f2)), paint.Path(-30, 4).Curve(
		-24, -2, -28, -20, -10, -21, 10, -22, 24, -4, 21, 14, 18, 34, -4, 38, -18, 32, -28, 26, -35, 14, -30, 4))
	head.Fill(black, paint.Circle(pt(-11, -6), 4.4))
	head.Fill(paint.Grey(1), paint.Circle(pt(-12.5, -7.5), 1.4))
}
