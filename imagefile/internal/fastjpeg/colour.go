package fastjpeg

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// A stack is a picture in parts, from the top down. All but the last are of one
// height.
type stack []*image.YCbCr

// smoothable returns img if its chroma is whole or halved. Other readers do not
// smooth chroma that is coarser still.
func smoothable(img image.Image) (*image.YCbCr, bool) {
	planes, ok := img.(*image.YCbCr)
	if !ok || planes.SubsampleRatio == image.YCbCrSubsampleRatio411 || planes.SubsampleRatio == image.YCbCrSubsampleRatio410 {
		return nil, false
	}
	return planes, true
}

// toRGB converts the picture, taking each pixel's chroma three parts from the
// nearest sample to one from the next, in each direction that is halved.
// Repeating samples instead would leave steps along every coloured edge.
func (s stack) toRGB() *image.NRGBA {
	partHeight, ratio := s[0].Rect.Dy(), s[0].SubsampleRatio
	size := s[len(s)-1].Rect.Size().Add(image.Pt(0, (len(s)-1)*partHeight))
	halfWide := ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio422
	halfHigh := ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio440
	samples := size.X
	if halfWide {
		samples = (size.X + 1) / 2
	}
	img, dst := raster.New(size)
	parallel.Bands(size, func(y0, y1 int) {
		row, wide := make([]chroma, samples), make([]chroma, 2*samples)
		for y := y0; y < y1; y++ {
			next := y
			if halfHigh {
				next = min(max(y-1+y&1*2, 0), size.Y-1)
			}
			near, far := s[y/partHeight], s[next/partHeight]
			n, f := near.COffset(0, y%partHeight), far.COffset(0, next%partHeight)
			mixRows(row, near.Cb[n:], near.Cr[n:], far.Cb[f:], far.Cr[f:])
			full := row
			if halfWide {
				full = wide
				double(wide, row)
			}
			convert(dst.Row(y), near.Y[near.YOffset(0, y%partHeight):], full, rounding(ratio, y))
		}
	})
	return img
}

// A chroma holds 16 times Cb in its low half and 16 times Cr in its high half,
// so that one sum serves both.
type chroma uint32

const bothHalves chroma = 0x10001

func mixRows(dst []chroma, nearB, nearR, farB, farR []byte) {
	nearB, nearR, farB, farR = nearB[:len(dst)], nearR[:len(dst)], farB[:len(dst)], farR[:len(dst)]
	for x := range dst {
		dst[x] = 12*(chroma(nearB[x])|chroma(nearR[x])<<16) + 4*(chroma(farB[x])|chroma(farR[x])<<16)
	}
}

// double makes two samples of each. The sums are multiples of 4, so dividing
// spills nothing from one half to the other.
func double(dst, src []chroma) {
	left := src[0]
	for x, c := range src {
		right := src[min(x+1, len(src)-1)]
		dst[2*x], dst[2*x+1] = (3*c+left)/4, (3*c+right)/4
		left = c
	}
}

// rounding returns what is added to the chroma of row y's even and odd pixels.
// Ties go up and down by turns, in the pattern that libjpeg uses.
func rounding(ratio image.YCbCrSubsampleRatio, y int) [2]chroma {
	const up, down = 8 * bothHalves, 7 * bothHalves
	turns := [2]chroma{down, up}
	switch ratio {
	case image.YCbCrSubsampleRatio422:
		return turns
	case image.YCbCrSubsampleRatio440:
		return [2]chroma{turns[y&1], turns[y&1]}
	default:
		return [2]chroma{up, down}
	}
}

// convert applies JFIF's matrix, in 16-bit fixed point.
func convert(dst []color.NRGBA, luma []byte, chromas []chroma, round [2]chroma) {
	luma, chromas = luma[:len(dst)], chromas[:len(dst)]
	for x := range dst {
		c := chromas[x] + round[x&1]
		y, cb, cr := int32(luma[x])<<16+1<<15, int32(c>>4&0xff)-128, int32(c>>20)-128
		r, g, b := y+91881*cr, y-22554*cb-46802*cr, y+116130*cb
		if uint32(r|g|b) >= 1<<24 {
			r, g, b = clamp(r), clamp(g), clamp(b)
		}
		dst[x] = color.NRGBA{R: uint8(r >> 16), G: uint8(g >> 16), B: uint8(b >> 16), A: 255}
	}
}

func clamp(v int32) int32 { return min(max(v, 0), 1<<24-1) }
