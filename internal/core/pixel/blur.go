package pixel

import "image/color"

// A Deep texel is half a [Sample]: colour times alpha in 15 bits, which leaves
// SIMD a sign bit. Blurs work on these, so clear texels lend no colour.
type Deep [4]uint16

// Premultiply returns a texel as a Deep one.
func Premultiply(c color.NRGBA) Deep {
	s := Cover(c, 255)
	return Deep{s.R >> 1, s.G >> 1, s.B >> 1, s.A >> 1}
}

// Unpremultiply is the way back. Rounding may have left an opaque alpha a
// little off, so that is not divided by.
func Unpremultiply(d Deep) color.NRGBA {
	level := func(v uint16) uint8 { return uint8(min(Div255(2*uint32(v)), 255)) }
	switch level(d[3]) {
	case 0:
		return color.NRGBA{}
	case 255:
		return color.NRGBA{R: level(d[0]), G: level(d[1]), B: level(d[2]), A: 255}
	}
	a := uint32(d[3])
	channel := func(v uint16) uint8 { return uint8(min((255*uint32(v)+a/2)/a, 255)) }
	return color.NRGBA{R: channel(d[0]), G: channel(d[1]), B: channel(d[2]), A: level(d[3])}
}

// Mean returns the mean of two texels.
func Mean(a, b Deep) Deep {
	for i := range a {
		a[i] = (a[i] + b[i] + 1) >> 1
	}
	return a
}

// Quarter goes a quarter of the way from near to far. That doubles a picture's size.
func Quarter(near, far Deep) Deep {
	for i := range near {
		near[i] = uint16((3*uint32(near[i]) + uint32(far[i]) + 2) >> 2)
	}
	return near
}

// Binomial weighs four texels in a row by 1, 3, 3 and 1. That halves a picture's size.
func Binomial(a, b, c, d Deep) Deep { return Quarter(Mean(b, c), Mean(a, d)) }

// AddShare adds a share of a texel, in 32,768ths, to a sum.
func AddShare(sum, texel Deep, share int32) Deep {
	for i := range sum {
		sum[i] += uint16((int32(texel[i])*share + 1<<14) >> 15)
	}
	return sum
}
