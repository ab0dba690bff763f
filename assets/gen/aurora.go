package main

import (
	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// aurora draws an ice shelf under the southern lights.
func aurora() paint.Canvas {
	const horizon = 500
	c, dice := paint.NewCanvas(width, height), paint.NewDice(8)
	c.Wash(paint.Vertical(0, horizon, rgb(0x0a1236), rgb(0x13265a), rgb(0x1c4c80), rgb(0x3f92ac), rgb(0xb4e6dc)))
	for range 260 {
		star := pt(dice.Between(0, width), dice.Between(0, 360))
		c.Fill(rgb(0xeaf6ff).Fade(dice.Between(0.25, 0.95)), paint.Circle(star, dice.Between(0.5, 1.4)))
	}
	curtain(c, dice, paint.Path(-10, 150).Curve(200, 60, 340, 230, 600, 160, 820, 100, 1000, 40, 1290, 120), 150, 0.42)
	curtain(c, dice, paint.Path(-10, 250).Curve(160, 350, 330, 330, 500, 270, 760, 180, 900, 340, 1290, 200), 230, 0.85)

	ice := rock{rgb(0x6fb0cc), rgb(0x2f5c98), rgb(0xe6fbf8), rgb(0x82aede), rgb(0x8ccfd8).Fade(0.85)}
	for _, peak := range []struct{ x, y, spread float64 }{{700, 440, 170}, {1240, 372, 230}, {860, 398, 200}, {1040, 330, 270}, {50, 400, 220}} {
		mountain(c, dice, pt(peak.x, peak.y), peak.spread, horizon, ice)
	}
	water(c, dice, horizon, paint.Vertical(horizon, height, rgb(0x1c5c8c).Fade(0.4), rgb(0x0a1a48).Fade(0.85)))
	for _, p := range []struct{ x, y, size float64 }{{760, 526, 0.35}, {1180, 540, 0.5}, {930, 572, 0.7}, {1130, 650, 1.25}, {90, 530, 0.5}} {
		floe(c.Place(pt(p.x, p.y), p.size), dice.Roughen(paint.Path(-90, 0, -40, -10, 50, -9, 95, 1, 30, 12, -50, 10, -90, 0), 0.06, 1), 9)
	}
	floe(c, dice.Roughen(paint.Path(-20, 580, 240, 562, 600, 578, 800, 622, 880, 664, 740, 690, 660, 740, -20, 740), 0.05, 2), 24)
	for _, shadow := range []paint.Shape{paint.Ellipse(pt(368, 654), 128, 15), paint.Ellipse(pt(566, 656), 84, 11)} {
		c.Fill(rgb(0x3f68a8).Fade(0.38), shadow)
	}
	return c
}

// curtain draws rays of light that rise from a hem.
func curtain(c paint.Canvas, dice paint.Dice, hem paint.Shape, tall, strength float64) {
	const ray = 2
	light := []paint.Color{{}, rgb(0x8a4fe0).Fade(0.16), rgb(0x5a7ce0).Fade(0.32), rgb(0x22c8b8).Fade(0.52), rgb(0x8cffc4)}
	for i := range light {
		light[i] = light[i].Fade(strength)
	}
	rise := 0.8
	for x := 0.0; x < width; x += ray {
		rise = exact.Lerp(rise, dice.Between(0.1, 1.6), 0.1)
		y := hem.Level(x)
		top := y - exact.Mul(tall, rise)
		c.Fill(paint.Vertical(top, y, light...), paint.Rect(x, top, x+ray, exact.Round(y)))
		c.Fill(paint.Vertical(y, y+22, light[4], light[3].Fade(0.5), light[0]), paint.Rect(x, exact.Round(y), x+ray, y+22))
	}
}

// floe draws a slab of ice with the given top.
func floe(c paint.Canvas, top paint.Shape, thick float64) {
	c.Fill(rgb(0x5ad0dc).Fade(0.2), top.Move(pt(0, thick).Scale(1, 1.7)))
	for y := thick; y > 0; y-- {
		c.Fill(rgb(0x74b8dc).Mix(rgb(0x3574b0), y/thick), top.Move(pt(0, y)))
	}
	c.Fill(paint.Vertical(top[0].Y-20, top[0].Y+150, rgb(0xdcf8f2), rgb(0xb4d8ee), rgb(0x86a8dc)), top)
}
