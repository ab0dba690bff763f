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

// Weigh adds a row of texels, as samples, times a weight to running totals:
// a row each of red, green, blue and alpha.
func Weigh(totals []int32, texels []color.NRGBA, weight int32) {
	n := len(texels)
	r, g, b, a := totals[:n], totals[n:][:n], totals[2*n:][:n], totals[3*n:][:n]
	for x, texel := range texels {
		share := weight * int32(texel.A)
		r[x] += share * int32(texel.R)
		g[x] += share * int32(texel.G)
		b[x] += share * int32(texel.B)
		a[x] += share * 255
	}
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
