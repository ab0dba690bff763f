package main

import "example.com/glview/assets/internal/paint"

// The cells of the two sheets.
const (
	airliner, freighter, lightPlane = 0, 1, 2
	containerShip, ferry            = 0, 1
)

// symmetric completes the right half of an outline.
func symmetric(half paint.Shape) paint.Shape { return half.Back(half.Scale(-1, 1)) }

// aircraft draws a sheet of 56×56 cells, with noses up.
func aircraft() paint.Canvas {
	c := paint.NewCanvas(3*56, 56)
	cell := func(i int) paint.Canvas { return c.Place(pt(float64(56*i+28), 28), 1) }
	swept := paint.Path(0, -8, 3, -7, 22, 6, 22, 9, 8, 4, 0, 4)
	plane(cell(airliner), swept, rgb(0xffffff), rgb(0xf0483e))
	plane(cell(freighter).Place(pt(0, 0), 1.1), swept, rgb(0xffcb48), rgb(0x1e4a7c))
	plane(cell(lightPlane).Place(pt(0, 0), 0.7), paint.Path(0, -10, 25, -8, 26, -3, 0, -1), rgb(0xff8468), rgb(0xffffff))
	return c
}

func plane(c paint.Canvas, wing paint.Shape, skin, trim paint.Color) {
	body := symmetric(paint.Path(0, -22).Curve(3, -21, 3.2, -16, 3.2, -12, 3.2, 6, 3.4, 12, 0.6, 22))
	wings, tail := symmetric(wing), symmetric(paint.Path(0, 13, 9, 19.5, 9, 22, 0, 19.5))
	for _, part := range []paint.Shape{wings, tail, body} {
		c.Fill(rgb(0x0c2440).Fade(0.6), part.Stroke(2, 2))
	}
	c.Fill(trim, tail, paint.Ellipse(pt(-9, -4), 1.8, 3.6), paint.Ellipse(pt(9, -4), 1.8, 3.6))
	c.Fill(skin.Mix(rgb(0x6080a8), 0.16), wings)
	c.Fill(skin, body)
	c.Fill(rgb(0x1e4a7c), symmetric(paint.Path(0, -18.5, 2, -17, 2, -15.5, 0, -16.6)))
}

// ships draws a sheet of 72×72 cells, with bows up and wakes behind.
func ships() paint.Canvas {
	c, dice := paint.NewCanvas(2*72, 72), paint.NewDice(9)
	cell := func(i int) paint.Canvas { return c.Place(pt(float64(72*i+36), 36), 1) }
	white := paint.Grey(1)

	big := cell(containerShip)
	hull(big, rgb(0xe85a44), rgb(0x303c54))
	for y := -13.0; y < 8; y += 6 {
		for _, x := range []float64{-4, 0.3} {
			big.Fill(dice.Pick(rgb(0xffbb38), rgb(0x3cc8c0), rgb(0xf08060), rgb(0xe4eefa)), paint.Rect(x, y, x+3.7, y+5.2))
		}
	}
	big.Fill(white, paint.Rect(-6, 12, 6, 16))

	small := cell(ferry).Place(pt(0, 0), 0.8)
	hull(small, white, rgb(0xe6c08c))
	small.Fill(rgb(0x1e4a7c), paint.Ellipse(pt(0, -8), 4.4, 5))
	small.Fill(white, paint.Rect(-4.4, -8, 4.4, 13))
	small.Fill(rgb(0xf0483e), paint.Ellipse(pt(0, 4), 2.4, 3.6))
	return c
}

func hull(c paint.Canvas, side, planks paint.Color) {
	c.Fill(paint.Vertical(-20, 34, paint.Grey(1).Fade(0.6), paint.Color{}), symmetric(paint.Path(0, -24, 7, -12, 15, 32, 6, 12, 4, 35, 0, 35)))
	outline := symmetric(paint.Path(0, -24).Curve(5, -20, 6.5, -15, 6.5, -10, 6.5, 14, 7, 18, 4, 20))
	c.Fill(side, outline)
	c.Fill(planks, outline.Scale(0.74, 0.9))
}
