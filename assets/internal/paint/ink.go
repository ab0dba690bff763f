package paint

import "example.com/glview/internal/base/exact"

// An Ink gives the colour to paint at each point.
type Ink interface{ At(Point) Color }

// InkFunc makes an Ink of a function.
type InkFunc func(Point) Color

// At calls f.
func (f InkFunc) At(p Point) Color { return f(p) }

// A Color is premultiplied, with channels from 0 to 1. The zero value is clear.
type Color struct{ r, g, b, a float64 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{float64(hex>>16) / 255, float64(hex>>8&0xff) / 255, float64(hex&0xff) / 255, 1}
}

// Grey returns an opaque grey, from 0 (black) to 1 (white).
func Grey(level float64) Color { return Color{level, level, level, 1} }

// At makes a Color a flat Ink.
func (c Color) At(Point) Color { return c }

// Fade returns c at the given opacity.
func (c Color) Fade(opacity float64) Color { return Color{}.Mix(c, opacity) }

// Mix returns the colour a share t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	return Color{exact.Lerp(c.r, d.r, t), exact.Lerp(c.g, d.g, t), exact.Lerp(c.b, d.b, t), exact.Lerp(c.a, d.a, t)}
}

func (c Color) over(d Color) Color {
	d = d.Fade(1 - c.a)
	return Color{c.r + d.r, c.g + d.g, c.b + d.b, c.a + d.a}
}

func (c Color) solid() bool { return c.a >= 0.5 }

func (c Color) opaque() Color {
	if c.a == 0 {
		return Grey(0)
	}
	return Color{c.r / c.a, c.g / c.a, c.b / c.a, 1}
}

// Linear returns a gradient through evenly spaced colours.
func Linear(from, to Point, stops ...Color) Ink {
	axis := to.Sub(from)
	return InkFunc(func(p Point) Color { return ramp(stops, p.Sub(from).dot(axis)/axis.dot(axis)) })
}

// Vertical returns a Linear gradient between two levels.
func Vertical(top, bottom float64, stops ...Color) Ink {
	return Linear(Point{Y: top}, Point{Y: bottom}, stops...)
}

// Radial returns a gradient through evenly spaced colours, from the centre out.
func Radial(centre Point, radius float64, stops ...Color) Ink {
	return InkFunc(func(p Point) Color { return ramp(stops, p.Sub(centre).Length()/radius) })
}

// Glow returns a light that dies away, with no visible rim, at the radius.
func Glow(centre Point, radius float64, light Color) Ink {
	return InkFunc(func(p Point) Color {
		left := max(1-p.Sub(centre).Length()/radius, 0)
		return light.Fade(exact.Mul(left, left))
	})
}

func ramp(stops []Color, t float64) Color {
	last := len(stops) - 1
	position := exact.Mul(min(max(t, 0), 1), float64(last))
	i := int(position)
	return stops[i].Mix(stops[min(i+1, last)], position-float64(i))
}
