package main

import (
	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// chart draws an invented strait, with the routes of its traffic.
func chart() paint.Canvas {
	c := paint.NewCanvas(width, height)
	band := func(from float64, hex uint32) paint.Band { return paint.Band{From: from, Color: rgb(hex)} }
	c.Wash(terrain().Contours(
		band(-1000, 0x123c66), band(-105, 0x154873), band(-68, 0x195883), band(-40, 0x206e96), band(-20, 0x2f8dab), band(-8, 0x58b7c0),
		band(0, 0xf0e0b0), band(4, 0x7cb874), band(26, 0x5ca369), band(52, 0x458e62), band(80, 0x357a5c),
		band(108, 0x5c8468), band(132, 0x8b9880), band(154, 0xbfc0ae), band(174, 0xf2f2ea)))

	white := paint.Grey(1)
	for at := 80.0; at < width; at += 160 {
		c.Fill(white.Fade(0.08), paint.Rect(at, 0, at+1, height), paint.Rect(0, at-40, width, at-39))
	}
	for _, r := range voyages() {
		dashes(c, r.course, rgb(0xa8e4ec).Fade(0.3))
	}
	for _, r := range flights() {
		c.Fill(rgb(0xfff0c0).Fade(0.2), r.course.Stroke(1.2, 1.2))
	}
	compass(c.Place(pt(1180, 250), 1))
	return c
}

// terrain returns the height of the land, which is roughly the distance
// inland: round masses, ruffled at every scale.
func terrain() paint.Field {
	masses := []struct{ x, y, radius float64 }{
		{90, 50, 215}, {330, 0, 170}, {540, -10, 115}, {-20, 260, 110}, {740, -40, 90},
		{1190, 720, 210}, {960, 720, 150}, {1320, 540, 120}, {760, 760, 110},
		{400, 290, 44}, {900, 470, 42}, {200, 630, 62}, {290, 670, 40}, {950, 90, 36}, {1020, 50, 22}, {540, 620, 20}, {690, 540, 14},
	}
	dice := paint.NewDice(8)
	coves, points, rocks, grit := dice.Swell(90), dice.Swell(42), dice.Swell(19), dice.Swell(8)
	return func(p paint.Point) float64 {
		inland := -500.0
		for _, m := range masses {
			inland = max(inland, m.radius-p.Sub(pt(m.x, m.y)).Length())
		}
		ruffle := exact.Mul(coves(p), 24) + exact.Mul(points(p), 17) + exact.Mul(rocks(p), 7) + exact.Mul(grit(p), 2)
		return inland + exact.Mul(ruffle, 1+max(inland, 0)/200)
	}
}

func dashes(c paint.Canvas, course paint.Shape, ink paint.Ink) {
	for at, length := 0.0, course.Length(); at+7 < length; at += 14 {
		c.Fill(ink, paint.Shape{course.Along(at / length), course.Along((at + 7) / length)}.Stroke(1.2, 1.2))
	}
}

// compass draws a rose about the origin.
func compass(c paint.Canvas) {
	cream, blue := rgb(0xf0e0b0), rgb(0x58a0c0)
	ring := paint.Circle(pt(0, 0), 34)
	c.Fill(blue, append(ring, ring[0]).Stroke(1.4, 1.4))
	half := paint.Path(0, 0, 0, -52, 8, -8)
	for _, angle := range []float64{45, 135, 225, 315} {
		c.Fill(blue, half.Scale(0.6, 0.6).Turn(angle), half.Scale(-0.6, 0.6).Turn(angle))
	}
	for _, angle := range []float64{0, 90, 180, 270} {
		c.Fill(cream, half.Turn(angle))
		c.Fill(blue, half.Scale(-1, 1).Turn(angle))
	}
	c.Fill(rgb(0xf0684e), half)
}
