package main

import "example.com/glview/assets/internal/paint"

// A relief paints a picture and its depth together, so that they line up.
type relief struct{ picture, depth paint.Canvas }

func (r relief) fill(ink, distance paint.Ink, shapes ...paint.Shape) {
	r.picture.Fill(ink, shapes...)
	r.depth.Fill(distance, shapes...)
}

// sinking is a distance that grows downhill, so that fog pools in the hollows.
func sinking(top, bottom, near, far float64) paint.Ink {
	return paint.Vertical(top, bottom, paint.Grey(near), paint.Grey(far))
}

// valley draws wooded ridges and a viaduct in clear air, and their depth.
func valley() (picture, depth paint.Canvas) {
	r, dice := relief{paint.NewCanvas(width, height), paint.NewCanvas(width, height)}, paint.NewDice(5)
	sun := pt(850, 168)
	r.picture.Wash(paint.Vertical(0, 300, rgb(0x2f8fae), rgb(0x86c2bc), rgb(0xffc98a)))
	r.picture.Wash(paint.Glow(sun, 260, rgb(0xffe2a0)))
	r.depth.Wash(sinking(0, 340, 0.3, 0.8))
	r.fill(rgb(0xfffdf0), paint.Grey(0.3), paint.Circle(sun, 46))

	r.fill(rgb(0x3c6aa0), sinking(150, 340, 0.58, 1),
		dice.Roughen(paint.Path(0, 220, 130, 170, 230, 205, 390, 118, 540, 215, 640, 196, 780, 262, 980, 232, 1130, 160, 1280, 215), 0.12, 4).Down(height))
	r.fill(rgb(0x1f6688), sinking(230, 400, 0.5, 0.95),
		dice.Roughen(paint.Path(0, 290, 190, 238, 400, 300, 560, 280, 740, 330, 1010, 262, 1280, 300), 0.1, 4).Down(height))
	r.fill(rgb(0x12607a), sinking(310, 470, 0.44, 0.9),
		wooded(dice, paint.Path(0, 320).Curve(200, 300, 380, 400, 620, 384, 860, 370, 1020, 310, 1280, 350), height, 22)...)
	r.fill(rgb(0x0d5868), sinking(420, 640, 0.46, 0.9),
		wooded(dice, paint.Path(0, 400).Curve(240, 420, 420, 540, 660, 520, 900, 500, 1060, 420, 1280, 410), height, 34)...)
	viaduct(r)
	train(r)
	r.fill(rgb(0x0a4452), sinking(400, 700, 0.2, 0.66), append(
		wooded(dice, paint.Path(0, 400).Curve(160, 390, 280, 450, 380, 540, 460, 610, 560, 660, 700, 700), height, 60),
		wooded(dice, paint.Path(660, 710).Curve(840, 650, 920, 560, 1020, 490, 1100, 436, 1200, 420, 1280, 424), height, 60)...)...)
	r.fill(rgb(0x08343f), sinking(540, 760, 0.12, 0.36),
		wooded(dice, paint.Path(0, 570).Curve(220, 590, 420, 730, 660, 740, 900, 740, 1060, 610, 1280, 590), 760, 100)...)
	r.fill(rgb(0x06212c), paint.Grey(0.04),
		paint.Path(0, 670).Curve(120, 660, 240, 690, 360, 724).Down(730), paint.Path(1020, 724).Curve(1100, 696, 1200, 680, 1280, 680).Down(730),
		pine(dice, pt(50, 690), 440), pine(dice, pt(166, 700), 290), pine(dice, pt(1230, 700), 370), pine(dice, pt(1130, 716), 210))
	birds(r.picture, dice, pt(600, 130), rgb(0x0a3442))
	return r.picture, r.depth
}

// deck is the level of the viaduct's rails.
const deck = 452

func viaduct(r relief) {
	distance := sinking(deck, 670, 0.24, 0.8)
	arch := paint.Path(0, height, 5, deck+52).Curve(5, deck+8, 71, deck+8, 71, deck+52).Line(76, height)
	wall := paint.Path(1150, height, 1150, deck, 220, deck, 220, height)
	for x := 240.0; x < 1100; x += 84 {
		wall = append(wall, arch.Move(pt(x, 0))...)
		r.fill(rgb(0x2c3640), distance, paint.Path(x+4, deck+30, x+14, deck+30, x+9, height, x-1, height))
	}
	r.fill(rgb(0x75584e), distance, wall)
	r.fill(rgb(0x3e3a40), distance, paint.Rect(220, deck, 1150, deck+5))
}

func train(r relief) {
	distance, iron := paint.Grey(0.16), rgb(0x14242e)
	for x := 470.0; x < 720; x += 66 {
		r.fill(rgb(0xd8321e), distance, paint.Rect(x, deck-22, x+62, deck-4))
		r.fill(iron, distance, paint.Path(x-1, deck-22, x+3, deck-26, x+59, deck-26, x+63, deck-22), paint.Rect(x, deck-6, x+66, deck-4),
			paint.Ellipse(pt(x+13, deck-3), 7, 3), paint.Ellipse(pt(x+49, deck-3), 7, 3))
		for window := x + 5; window < x+56; window += 11 {
			r.picture.Fill(rgb(0xffe6a0), paint.Rect(window, deck-19, window+7, deck-13))
		}
	}
	engine := paint.Path(0, -4, 0, -26, -2, -29, 20, -29, 18, -21, 28, -21, 30, -26, 35, -26, 37, -21, 46, -21, 44, -32, 53, -32, 51, -21, 57, -19, 58, -8, 64, -2)
	r.fill(iron, distance, engine.Move(pt(736, deck)), paint.Circle(pt(748, deck-6), 6), paint.Circle(pt(763, deck-6), 6), paint.Circle(pt(784, deck-4), 4))
	r.picture.Fill(rgb(0xffe6a0), paint.Rect(741, deck-25, 750, deck-17))
	steam := paint.Path(785, deck-37).Curve(770, deck-66, 700, deck-62, 610, deck-76)
	for i, puff := range steam {
		share := float64(i) / float64(len(steam))
		r.picture.Fill(paint.Grey(1).Fade(0.9).Fade(1-share), paint.Circle(puff.Add(paint.Polar(share, float64(i*140)).Scale(8, 8)), 4+float64(i)/1.7))
	}
}
