package main

import "example.com/glview/assets/internal/paint"

// The window's opening. Its left half is glazed and its right half stands open.
const openLeft, openMiddle, openRight, openTop, openBottom = 250, 640, 1030, 70, 590

// room draws a wall with a window in it. The canvas stays clear where the
// window is open, and partly clear where there is glass.
func room() paint.Canvas {
	c := paint.NewCanvas(width, height)
	wall := c.Inside(ring(paint.Rect(0, 0, width, height), paint.Rect(openLeft, openTop, openRight, openBottom)))
	wall.Wash(paint.Vertical(0, height, rgb(0x1b4552), rgb(0x2a6670), rgb(0x1b4552)))
	for x := 8.0; x < width; x += 48 {
		wall.Fill(paint.Grey(1).Fade(0.035), paint.Rect(x, 0, x+20, height))
	}
	wall.Fill(rgb(0x0a2430).Fade(0.35), paint.Rect(214, 44, 1066, 668))
	wall.Fill(rgb(0xf6ecda), paint.Rect(220, 40, 1060, 600))
	wall.Fill(rgb(0xd6c6ae), paint.Rect(240, 60, 1040, 600))

	casement(c, paint.Rect(openLeft, openTop, openMiddle, openBottom), rgb(0xfff8ea))
	c.Fill(rgb(0xd6c6ae), paint.Rect(openMiddle, openTop, openMiddle+7, openBottom))
	c.Fill(rgb(0xd9a441), paint.Circle(pt(629, 322), 6), paint.Path(629, 322, 629, 360).Stroke(5, 7))

	c.Fill(paint.Vertical(openBottom, 630, rgb(0xfffaf0), rgb(0xf0e0c4)), paint.Path(220, openBottom, 1060, openBottom, 1096, 630, 184, 630))
	c.Fill(rgb(0xc9b79e), paint.Rect(184, 630, 1096, 648))
	curtain := paint.Path(-10, 14, 236, 14).Curve(230, 200, 170, 360, 96, 440, 130, 520, 150, 620, 146, 730).Line(-10, 730)
	drape(c, curtain)
	drape(c.Place(pt(width, 0), 1).Mirror(), curtain)
	c.Fill(paint.Vertical(8, 20, rgb(0xf0c468), rgb(0x9a6a28)), paint.Rect(0, 8, width, 20))

	c.Fill(rgb(0xb8a68e), paint.Path(1122, 28, 1132, 30, 1132, 660, 1122, 662))
	casement(c, paint.Path(openRight, openTop, 1122, 28, 1122, 662, openRight, openBottom), rgb(0xefe3cd))
	potPlant(c.Place(pt(330, 616), 1))
	cat(c.Place(pt(948, 614), 0.92))
	return c
}

// ring returns the area between two shapes that run the same way round.
func ring(outer, inner paint.Shape) paint.Shape {
	return outer.Line(outer[0].X, outer[0].Y).Back(inner.Line(inner[0].X, inner[0].Y))
}

// casement draws six panes in a frame, given its corners clockwise from the top left.
func casement(c paint.Canvas, corners paint.Shape, wood paint.Color) {
	part := func(unit paint.Shape) (placed paint.Shape) {
		for _, p := range unit {
			placed = append(placed, corners[0].Toward(corners[1], p.X).Toward(corners[3].Toward(corners[2], p.X), p.Y))
		}
		return placed
	}
	c.Fill(rgb(0xcdeef8).Fade(0.2), corners)
	c.Fill(paint.Grey(1).Fade(0.2), part(paint.Path(0.5, 0, 0.82, 0, 0, 0.66, 0, 0.4)),
		part(paint.Path(0.88, 0, 0.94, 0, 0, 0.76, 0, 0.71)), part(paint.Path(1, 0.5, 1, 0.64, 0.55, 1, 0.38, 1)))
	bars := []paint.Shape{
		ring(part(paint.Rect(0, 0, 1, 1)), part(paint.Rect(0.055, 0.04, 0.945, 0.955))),
		part(paint.Rect(0.487, 0, 0.513, 1)), part(paint.Rect(0, 0.33, 1, 0.348)), part(paint.Rect(0, 0.642, 1, 0.66)),
	}
	for _, bar := range bars {
		c.Inside(corners).Fill(wood.Mix(rgb(0x6a5a50), 0.35), bar.Move(pt(2, 3)))
	}
	c.Fill(wood, bars...)
}

// drape draws a curtain, tied back to the left.
func drape(c paint.Canvas, outline paint.Shape) {
	cloth := c.Inside(outline)
	c.Fill(rgb(0x0a2430).Fade(0.22), outline.Move(pt(8, 6)))
	cloth.Wash(paint.Vertical(0, height, rgb(0xe8913c), rgb(0xf7b955), rgb(0xd97c36)))
	for share := 0.12; share < 1; share += 0.19 {
		fold := outline[1:len(outline)-1].Scale(share, 1)
		cloth.Fill(rgb(0xa8482c).Fade(0.32), fold.Stroke(18, 9))
		cloth.Fill(rgb(0xffe29a).Fade(0.3), fold.Move(pt(14, 0)).Stroke(8, 3))
	}
	c.Fill(rgb(0xa8402c), paint.Path(-6, 424).Curve(30, 444, 70, 448, 102, 440).Stroke(16, 16))
}

func potPlant(c paint.Canvas) {
	leaf := paint.Path(0, 0).Curve(-26, -14, -18, -46, 0, -62, 18, -46, 26, -14, 0, 0)
	for i, angle := range []float64{-62, 58, -34, 30, -4, -48, 44, 10} {
		base, green := pt(0, -66).Add(paint.Polar(float64(62-i/5*40), angle-90)), rgb(0x14503f).Mix(rgb(0x35905a), float64(i)/7)
		c.Fill(green, paint.Shape{pt(0, -56), base}.Stroke(3, 3), leaf.Turn(angle).Move(base))
		c.Fill(rgb(0xb6dc6c).Fade(0.4), paint.Path(0, 0, 0, -52).Stroke(2, 0.5).Turn(angle).Move(base))
	}
	clay := paint.Linear(pt(-36, 0), pt(36, 0), rgb(0xa8482c), rgb(0xe88456))
	c.Fill(rgb(0x6a5a50).Fade(0.25), paint.Ellipse(pt(-8, 2), 42, 8))
	c.Fill(clay, paint.Path(-34, -52, 34, -52, 25, 0).Curve(12, 4, -12, 4, -25, 0), paint.Rect(-39, -66, 39, -51))
	c.Fill(rgb(0x5a2418).Fade(0.3), paint.Path(-34, -51, 34, -51, 33, -46, -33, -46))
}

// cat draws one that sits at the origin, seen from behind.
func cat(c paint.Canvas) {
	body := paint.Path(-42, 0).Curve(-74, -14, -62, -76, -36, -108, -28, -120, -28, -130, -30, -136, -42, -148, -40, -166, -34, -176).
		Line(-34, -208, -10, -189).Curve(-2, -191, 6, -191, 14, -188).Line(38, -205, 36, -172).
		Curve(42, -160, 40, -146, 28, -134, 28, -122, 32, -114, 38, -104, 62, -70, 70, -14, 42, 0, 20, 5, -20, 5, -42, 0)
	fur := rgb(0x262438)
	c.Fill(rgb(0x6a5a50).Fade(0.25), paint.Ellipse(pt(-10, 4), 72, 10))
	c.Fill(fur, paint.Path(14, -8).Curve(56, 10, 44, 44, 40, 62, 36, 88, 66, 96, 78, 76).Stroke(19, 12), paint.Circle(pt(78, 76), 6))
	c.Fill(rgb(0x6a6484), body)
	c.Inside(body).Fill(fur, body.Move(pt(-4, 2)))
	c.Inside(body).Fill(rgb(0xe8503c), paint.Path(-34, -135).Curve(-14, -126, 14, -126, 34, -135).Stroke(6, 6))
}
