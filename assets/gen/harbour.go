package main

import (
	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// waterline is where the harbour's sky ends. fireworks.yaml mirrors the sparks in it.
const waterline = 560

// harbour draws a city and its bridge at night, across the water.
func harbour() paint.Canvas {
	c, dice := paint.NewCanvas(width, height), paint.NewDice(12)
	c.Wash(paint.Vertical(0, waterline, rgb(0x04061a), rgb(0x080d2c), rgb(0x111848), rgb(0x262262), rgb(0x6a3878)))
	for range 150 {
		star := pt(dice.Between(0, width), dice.Between(0, 400))
		c.Fill(rgb(0xdce6ff).Fade(dice.Between(0.15, 0.6)), paint.Circle(star, dice.Between(0.5, 1.1)))
	}
	c.Fill(rgb(0x33266a), paint.Path(0, 500).Curve(200, 460, 330, 520, 560, 526, 800, 530, 1000, 456, 1280, 490).Down(waterline))
	skyline(c, dice, paint.Path(-10, 490, 230, 432, 470, 500, 640, 540), rgb(0x221d56), 0.3)
	skyline(c, dice, paint.Path(-10, 520, 260, 470, 480, 524, 680, 548), rgb(0x0d0f30), 0.9)
	bridge(c, rgb(0x0d0f30))
	water(c, dice, waterline, paint.Vertical(waterline, height, rgb(0x141848).Fade(0.4), rgb(0x04061a).Fade(0.85)))
	c.Fill(rgb(0x080a24), paint.Rect(0, waterline-3, width, waterline+1))
	return c
}

// skyline draws buildings whose roofs lie about a line, and lights some of their windows.
func skyline(c paint.Canvas, dice paint.Dice, roofs paint.Shape, wall paint.Color, light float64) {
	const across, down = 6, 8 // from one window to the next
	for left := roofs[0].X; left < roofs[len(roofs)-1].X; {
		right := left + 3 + exact.Mul(across, exact.Round(dice.Between(3, 7)))
		top := exact.Round(exact.Lerp(waterline, roofs.Level(left), dice.Between(0.55, 1.3)))
		c.Fill(wall, paint.Rect(left, top, right, waterline))
		if waterline-top > 85 {
			c.Fill(wall, paint.Rect(left+6, top-7, right-6, top), paint.Path((left+right)/2, top, (left+right)/2, top-34).Stroke(4, 0.6))
		}
		for y := top + 5; y < waterline-down; y += down {
			for x := left + 3; x < right-3; x += across {
				lamp := dice.Pick(rgb(0xffd488), rgb(0xffb860).Fade(0.6), rgb(0xa8d0ff).Fade(0.5), wall, wall, wall, wall)
				c.Fill(lamp.Fade(light), paint.Rect(x, y, x+3, y+4))
			}
		}
		left = right + exact.Round(dice.Between(0, 5))
	}
}

// bridge draws a suspension bridge, with a lamp at the top of each hanger.
func bridge(c paint.Canvas, steel paint.Color) {
	const deck, top = 534, 440
	cable := paint.Path(660, deck).Curve(730, 524, 790, 490, 830, top, 910, 550, 1070, 550, 1150, top, 1190, 490, 1240, 520, 1300, 530)
	c.Fill(steel, cable.Stroke(2, 2), paint.Rect(640, deck, width, deck+5))
	for _, x := range []float64{830, 1150} {
		c.Fill(steel, paint.Path(x, waterline, x, top-8).Stroke(13, 7))
	}
	for x := 670.0; x < width; x += 16 {
		lamp := pt(x, cable.Level(x))
		c.Fill(steel, paint.Path(x, lamp.Y, x, deck).Stroke(1, 1))
		c.Fill(paint.Glow(lamp, 8, rgb(0xffb860).Fade(0.7)), paint.Circle(lamp, 8))
		c.Fill(rgb(0xfff0c8), paint.Circle(lamp, 1.3))
	}
}
