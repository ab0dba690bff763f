package main

import (
	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// rock is the colouring of a mountain range. Haze hides its foot.
type rock struct{ lit, shade, litSnow, shadedSnow, haze paint.Color }

// mountain draws a peak that reaches `spread` to each side at the level
// `foot`. It is lit from the right.
func mountain(c paint.Canvas, dice paint.Dice, peak paint.Point, spread, foot float64, colours rock) {
	rise := foot - peak.Y
	at := func(xy ...float64) paint.Shape { return paint.Path(xy...).Scale(spread, rise).Move(peak) }
	outline := dice.Roughen(at(-1, 1, -0.46, 0.52, -0.3, 0.33, 0, 0, 0.24, 0.3, 0.36, 0.36, 1, 1), 0.12, 3)
	spine := dice.Roughen(at(0, 0, -0.05, 0.2, 0.07, 0.38, -0.08, 0.62, 0.12, 1), 0.2, 2)
	sunny := spine.Back(at(0, -0.1, 1.1, -0.1, 1.1, 1))
	snow := dice.Roughen(at(-0.6, 0.4, -0.33, 0.5, -0.2, 0.33, -0.19, 0.52, -0.06, 0.36, 0.06, 0.5,
		0.11, 0.32, 0.26, 0.54, 0.26, 0.38, 0.6, 0.5), 0.16, 2).Down(peak.Y - 9)
	gully := dice.Roughen(at(0.24, 0.3, 0.36, 0.6, 0.58, 1, 0.32, 0.78, 0.22, 0.52, 0.24, 0.3), 0.16, 2)
	buttress := dice.Roughen(at(-0.3, 0.36, -0.28, 0.6, -0.2, 0.75, -0.45, 1, -0.4, 0.6, -0.3, 0.36), 0.16, 2)

	c.Decorate(outline, func(c paint.Canvas) {
		c.Wash(colours.shade)
		c.Fill(colours.lit.Fade(0.25), buttress)
		c.Fill(colours.shadedSnow, snow)
		c.Decorate(sunny, func(c paint.Canvas) {
			c.Wash(colours.lit)
			c.Fill(colours.shade.Fade(0.4), gully)
			c.Fill(colours.litSnow, snow)
		})
		c.Wash(paint.Vertical(exact.Lerp(peak.Y, foot, 0.35), foot, paint.Color{}, colours.haze))
	})
}

// pine returns the outline of a conifer that stands at a point.
func pine(dice paint.Dice, foot paint.Point, tall float64) paint.Shape {
	tiers := float64(min(3+int(tall)/16, 15))
	side := func(sign float64) paint.Shape {
		s := paint.Path(0, -1)
		for i := 1.0; i <= tiers; i++ {
			y := exact.Lerp(-1, -0.1, (i+dice.Between(-0.15, 0.15))/tiers)
			reach := exact.Mul(exact.Lerp(0.02, 0.22, i/tiers), dice.Between(0.8, 1.15))
			s = s.Line(exact.Mul(reach, 0.6), y-0.3/tiers, reach, y, exact.Mul(reach, 0.42), y-0.08/tiers)
		}
		return s.Line(0.015, -0.1, 0.018, 0.12).Scale(sign, 1)
	}
	return side(-1).Back(side(1)).Scale(tall, tall).Move(foot)
}

// wooded returns a hill and the pines along its crest, which are up to `tall`.
func wooded(dice paint.Dice, crest paint.Shape, bottom, tall float64) []paint.Shape {
	shapes := []paint.Shape{crest.Down(bottom)}
	for x := crest[0].X; x < crest[len(crest)-1].X; x += exact.Mul(tall, dice.Between(0.1, 0.34)) {
		size := exact.Mul(tall, dice.Between(0.5, 1))
		shapes = append(shapes, pine(dice, pt(x, crest.Level(x)+size/6), size))
	}
	return shapes
}

// cloudBank returns a long, flat cloud, 200 wide about the origin.
func cloudBank() paint.Shape {
	return paint.Path(-100, 0).Curve(
		-85, -4, -72, -3, -62, -6, -56, -14, -44, -14, -37, -11, -32, -25, -10, -27, -2, -16,
		6, -21, 20, -19, 25, -11, 34, -14, 44, -11, 50, -6, 65, -4, 85, -3, 100, 0, 50, 4, -50, 4, -100, 0)
}

// birds draws a small flock.
func birds(c paint.Canvas, dice paint.Dice, centre paint.Point, ink paint.Ink) {
	bird := paint.Path(-10, -3).Curve(-6, -6, -2, -4, 0, -1, 2, -5, 6, -7, 11, -5, 6, -4, 3, -2, 0, 2, -3, -2, -6, -3, -10, -3)
	for _, p := range paint.Path(0, 0, 34, -16, 52, 10, 84, -4, -32, 18, 112, -26) {
		c.Place(centre.Add(p), dice.Between(0.6, 1.1)).Fill(ink, bird.Turn(dice.Between(-20, 14)))
	}
}

// water fills the picture below the horizon, mirroring what is above it.
func water(c paint.Canvas, dice paint.Dice, horizon float64, tint paint.Ink) {
	for y := horizon; y < height; y += 2 {
		sway := exact.Mul(dice.Between(-1, 1), 1+(y-horizon)/30)
		mirrored := paint.InkFunc(func(p paint.Point) paint.Color { return c.At(pt(p.X+sway, horizon-(y-horizon)-1)) })
		c.Fill(mirrored, paint.Rect(0, y, width, y+2))
	}
	c.Fill(tint, paint.Rect(0, horizon, width, height))
}
