package pixel

import "image/color"

// The weights from RGB to limited-range BT.709, which is what video is written
// in. They have WeightBits of precision. Each chroma's sum to 0, so grey stays grey.
const (
	WeightBits = 15

	LumaR = 5983
	LumaG = 20127
	LumaB = 2032

	CbR = -3298
	CbG = -11094
	CbB = 14392

	CrR = 14392
	CrG = -13072
	CrB = -1320
)

// ChromaBits is the precision of the sum that [ToChroma] takes: eight colours.
const ChromaBits = 3

// ToLuma returns a colour's luma, with extra bits beyond 8.
func ToLuma(c color.NRGBA, extra int) int32 {
	return roundOff(LumaR*int32(c.R)+LumaG*int32(c.G)+LumaB*int32(c.B), WeightBits-extra) + 16<<extra
}

// ToChroma returns the chroma of a sum of colours, with extra bits beyond 8.
func ToChroma(sum RGB, extra int) (cb, cr int32) {
	bits, neutral := WeightBits+ChromaBits-extra, int32(128)<<extra
	return roundOff(CbR*sum[0]+CbG*sum[1]+CbB*sum[2], bits) + neutral, roundOff(CrR*sum[0]+CrG*sum[1]+CrB*sum[2], bits) + neutral
}

func roundOff(v int32, bits int) int32 { return (v + 1<<(bits-1)) >> bits }

// ChromaTap returns where chroma's fourth tap lies, from the first of a sample's
// two columns. The others are on that column, twice, and on the next.
func ChromaTap(centred bool) int {
	if centred {
		return 1
	}
	return -1
}

// ChromaSum filters two rows for the chroma sample of columns x and x+1, given
// its [ChromaTap]. Pixels count by their alpha, so that the colour of clear
// ones does not bleed into an edge.
func ChromaSum(upper, lower []color.NRGBA, x, tap int) (sum RGB) {
	var total int32
	last := len(upper) - 1
	for _, at := range [...]int{x, x, min(x+1, last), min(max(x+tap, 0), last)} {
		for _, c := range [...]color.NRGBA{upper[at], lower[at]} {
			a := int32(c.A)
			sum, total = RGB{sum[0] + a*int32(c.R), sum[1] + a*int32(c.G), sum[2] + a*int32(c.B)}, total+a
		}
	}
	for i := range sum {
		sum[i] = (sum[i]<<ChromaBits + total/2) / max(total, 1)
	}
	return sum
}
