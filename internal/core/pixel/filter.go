package pixel

import "image/color"

// Fixed-point formats of a turned or scaled layer.
const (
	TexelBits = 8  // fraction bits of a position within a picture
	EdgeBits  = 14 // fraction bits of a distance from a layer's edge, in canvas pixels
)

// Nearest returns the texel that holds position u, in a row of this length.
func Nearest(u int64, length int) int { return int(min(max(u>>TexelBits, 0), int64(length-1))) }

// Neighbours returns the two texels whose centres lie either side of position
// u, and the weight of the second in 256ths. Neither is ever outside the row.
func Neighbours(u int64, length int) (first, second int, weight uint32) {
	fromCentre := int(min(max(u-128, 0), int64(length-1)<<TexelBits))
	first = fromCentre >> TexelBits
	return first, min(first+1, length-1), uint32(fromCentre & 255)
}

// Bilinear mixes four samples; fx and fy are the weights of the right and
// lower ones in 256ths. The sum is at most 255*255*65536, which fits 32 bits.
func Bilinear(topLeft, topRight, bottomLeft, bottomRight Sample, fx, fy uint32) Sample {
	w00, w10, w01, w11 := (256-fx)*(256-fy), fx*(256-fy), (256-fx)*fy, fx*fy
	mix := func(a, b, c, d uint16) uint16 {
		return uint16((uint32(a)*w00 + uint32(b)*w10 + uint32(c)*w01 + uint32(d)*w11 + 1<<15) >> 16)
	}
	return Sample{
		mix(topLeft.R, topRight.R, bottomLeft.R, bottomRight.R),
		mix(topLeft.G, topRight.G, bottomLeft.G, bottomRight.G),
		mix(topLeft.B, topRight.B, bottomLeft.B, bottomRight.B),
		mix(topLeft.A, topRight.A, bottomLeft.A, bottomRight.A),
	}
}

// FilterBits is the precision of a resizing filter's weights. With 16-bit samples
// and a filter that overshoots by a quarter twice, sums still fit 31 bits.
const FilterBits = 14

// A Wide texel is a [Sample] with room to overshoot, or a weighted sum of them.
type Wide [4]int32

// Round divides the weights out of a sum.
func (w *Wide) Round() {
	const half = 1 << (FilterBits - 1)
	*w = Wide{(w[0] + half) >> FilterBits, (w[1] + half) >> FilterBits, (w[2] + half) >> FilterBits, (w[3] + half) >> FilterBits}
}

// Narrow returns the straight colour nearest to w.
func (w *Wide) Narrow() color.NRGBA {
	a := w[3]
	alpha := uint8(Div255(uint32(min(max(a, 0), 255*255))))
	switch {
	case alpha == 0:
		return color.NRGBA{}
	case a == 255*255: // the same as below, but a constant divides faster
		channel := func(v int32) uint8 { return uint8(Div255(uint32(min(max(v, 0), a)))) }
		return color.NRGBA{R: channel(w[0]), G: channel(w[1]), B: channel(w[2]), A: 255}
	}
	channel := func(v int32) uint8 { return uint8((255*uint32(min(max(v, 0), a)) + uint32(a)/2) / uint32(a)) }
	return color.NRGBA{R: channel(w[0]), G: channel(w[1]), B: channel(w[2]), A: alpha}
}

// Edges are the distances from a pixel's centre to a layer's four sides,
// positive inwards.
type Edges struct{ Left, Right, Top, Bottom int64 }

// Inside reports whether the pixel's centre is within the layer.
func (e Edges) Inside() bool { return e.Left >= 0 && e.Right > 0 && e.Top >= 0 && e.Bottom > 0 }

// Feather scales opacity by the share of the pixel that lies within the layer.
// Measuring that in canvas pixels keeps the outline of an enlarged picture sharp.
func (e Edges) Feather(opacity uint8) uint8 {
	return uint8((uint32(opacity)*overlap(e.Left, e.Right)*overlap(e.Top, e.Bottom) + 1<<15) >> 16)
}

// overlap returns how many 256ths of a pixel lie between two opposite sides.
func overlap(near, far int64) uint32 {
	within := func(distance int64) int64 { return min(max(distance>>(EdgeBits-8)+128, 0), 256) }
	return uint32(max(within(near)+within(far)-256, 0))
}
