package main

import "example.com/glview/assets/internal/paint"

// livery is a balloon's colouring: alternate panels, and zigzags from the top down.
type livery struct {
	panels  [2]paint.Color
	zigzags []paint.Color
}

// balloons draws four sizes of balloon side by side. key.yaml crops them out.
func balloons() paint.Canvas {
	c := paint.NewCanvas(540, 360)
	cream, coral, gold := rgb(0xfff1d6), rgb(0xf0483e), rgb(0xffbb38)
	teal, navy := rgb(0x17a5a8), rgb(0x1e4a7c)
	balloon(c.Place(pt(140, 4), 1.32), livery{[2]paint.Color{coral, rgb(0xff6a45)}, []paint.Color{gold, cream, teal, navy}})
	balloon(c.Place(pt(350, 4), 0.64), livery{panels: [2]paint.Color{teal, cream}})
	balloon(c.Place(pt(460, 4), 0.34), livery{[2]paint.Color{gold, rgb(0xffa030)}, []paint.Color{cream, coral}})
	balloon(c.Place(pt(520, 4), 0.17), livery{panels: [2]paint.Color{rgb(0xe8606c), rgb(0xffd9c6)}})
	return c
}

// balloon draws one that is 200 wide and 266 tall, hanging from the origin.
func balloon(c paint.Canvas, colours livery) {
	rope := rgb(0x45284a)
	c.Fill(rope, paint.Path(-17, 224, -12, 250).Stroke(2.6, 2.6), paint.Path(17, 224, 12, 250).Stroke(2.6, 2.6))
	c.Fill(paint.Vertical(226, 244, rgb(0xff9a30), rgb(0xfff6c0)), paint.Path(-4, 222).Curve(-11, 248, 11, 248, 4, 222))
	c.Fill(paint.Linear(pt(-14, 0), pt(14, 0), rgb(0xd8924e), rgb(0x7a4238)), paint.Path(-14, 249, 14, 249, 12, 266, -12, 266))
	c.Fill(rope, paint.Rect(-15.5, 247, 15.5, 251))
	c.Fill(rope.Fade(0.3), paint.Rect(-13, 255, 13, 256), paint.Rect(-12, 260, 12, 261))
	c.Fill(paint.Linear(pt(-20, 0), pt(20, 0), rgb(0x6a3050), rgb(0xe8803c), rgb(0x45284a)), paint.Path(-22, 214, 22, 214, 17, 227, -17, 227))

	c.Decorate(seam(0).Back(seam(panels)), func(c paint.Canvas) { envelope(c, colours) })
}

const panels = 12

// seam returns the line between two panels, counted from the right.
func seam(i int) paint.Shape {
	profile := paint.Path(0, 0).Curve(58, 0, 100, 36, 100, 88, 100, 142, 48, 178, 21, 216)
	return profile.Scale(paint.Polar(1, float64(i*180/panels)).X, 1)
}

func envelope(c paint.Canvas, colours livery) {
	shade := rgb(0x33205e)
	c.Wash(colours.panels[0])
	for i := range panels {
		right, left := seam(i), seam(i+1)
		c.Fill(colours.panels[i%2], right.Back(left))
		for band, colour := range colours.zigzags {
			r, l := 21+3*band+2*(i%2), 23+3*band-2*(i%2)
			c.Fill(colour, right[r:r+4].Back(left[l:l+4]))
		}
		c.Fill(shade.Fade(0.16), right.Stroke(0.9, 0.9))
	}
	c.Wash(paint.Radial(pt(-42, 72), 170, rgb(0xfff0c8).Fade(0.3), paint.Color{}, shade.Fade(0.2), shade.Fade(0.62)))
	c.Wash(paint.Glow(pt(0, 216), 80, rgb(0xffd060).Fade(0.9)))
}
