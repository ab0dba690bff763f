package paint

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/exact"
)

// recolor returns a new canvas, with f applied to every pixel.
func (c Canvas) recolor(f func(Color) Color) Canvas {
	out := NewCanvas(c.bounds.Dx(), c.bounds.Dy())
	for i, pixel := range c.pixels {
		out.pixels[i] = f(pixel)
	}
	return out
}

// Cutout returns the picture with a hard edge, on a backdrop. No pixel mixes
// the two, so keying the backdrop out leaves no fringe.
func (c Canvas) Cutout(backdrop Color) Canvas {
	return c.recolor(func(p Color) Color {
		if !p.solid() {
			return backdrop
		}
		return p.opaque()
	})
}

// Silhouette returns the shape of the Cutout, black on white.
func (c Canvas) Silhouette() Canvas {
	return c.recolor(func(p Color) Color {
		if !p.solid() {
			return Grey(1)
		}
		return Grey(0)
	})
}

// Colors returns the picture without its opacity, and black where it is clear.
func (c Canvas) Colors() Canvas { return c.recolor(Color.opaque) }

// Opacity returns the picture's opacity as grey levels.
func (c Canvas) Opacity() Canvas { return c.recolor(func(p Color) Color { return Grey(p.a) }) }

// Before returns the picture as a camera sees it before an opaque backdrop of
// its size: where both show, they mix as light does, not as stored values.
func (c Canvas) Before(backdrop Canvas) Canvas {
	const gamma = 2.2
	out := backdrop.Colors()
	for i, p := range c.pixels {
		if p.a == 0 {
			continue
		}
		mix := func(back, front float64) float64 {
			return exact.Pow(exact.Lerp(exact.Pow(back, gamma), exact.Pow(front, gamma), p.a), 1/gamma)
		}
		back, front := out.pixels[i], p.opaque()
		out.pixels[i] = Color{mix(back.r, front.r), mix(back.g, front.g), mix(back.b, front.b), 1}
	}
	return out
}

// Image returns the pixels at eight bits, in one channel if all are opaque greys.
func (c Canvas) Image() image.Image {
	level := func(v float64) uint8 { return uint8(exact.Round(exact.Mul(min(max(v, 0), 1), 255))) }
	full, grey, allGrey := image.NewNRGBA(c.bounds), image.NewGray(c.bounds), true
	for i, pixel := range c.pixels {
		straight := pixel.opaque()
		p := color.NRGBA{R: level(straight.r), G: level(straight.g), B: level(straight.b), A: level(pixel.a)}
		full.SetNRGBA(i%c.bounds.Dx(), i/c.bounds.Dx(), p)
		grey.Pix[i] = p.R
		allGrey = allGrey && p.R == p.G && p.G == p.B && p.A == 255
	}
	if allGrey {
		return grey
	}
	return full
}
