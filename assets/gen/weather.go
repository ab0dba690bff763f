package main

import "example.com/glview/assets/internal/paint"

// weather draws a forecast's symbols, in cells of 128 pixels: sun, sun behind cloud, and rain.
func weather() paint.Canvas {
	c := paint.NewCanvas(384, 128)
	sunSymbol(c.Place(pt(64, 64), 1))
	sunSymbol(c.Place(pt(210, 48), 0.74))
	cloudSymbol(c.Place(pt(186, 100), 1), rgb(0xffffff), rgb(0xd4e2f4))
	for _, x := range []float64{298, 322, 346} {
		drop := paint.Path(0, -13).Curve(12, 4, 6, 9, 0, 9, -6, 9, -12, 4, 0, -13).Turn(14)
		c.Fill(paint.Vertical(92, 114, rgb(0xc8f0ff), rgb(0x58c0ff)), drop.Move(pt(x, 104)))
	}
	cloudSymbol(c.Place(pt(320, 82), 1), rgb(0xe4ecf8), rgb(0x94a8c8))
	return c
}

// sunSymbol draws one about the origin.
func sunSymbol(c paint.Canvas) {
	for ray := range 12 {
		c.Fill(rgb(0xffc838), paint.Ellipse(pt(47, 0), 9, 3.6).Turn(float64(30*ray)))
	}
	c.Fill(paint.Vertical(-32, 32, rgb(0xffe870), rgb(0xffa428)), paint.Circle(pt(0, 0), 32))
}

// cloudSymbol draws one that rests on the origin.
func cloudSymbol(c paint.Canvas, top, bottom paint.Color) {
	c.Fill(paint.Vertical(-50, 0, top, bottom), paint.Rect(-32, -24, 30, 0),
		paint.Circle(pt(-32, -19), 19), paint.Circle(pt(-4, -35), 28), paint.Circle(pt(30, -22), 22))
}
