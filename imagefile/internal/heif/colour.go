package heif

import (
	"image"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// convert makes one picture of the samples of the colours and, if it is there, the alpha.
func (f *File) convert(sources []*source) image.Image {
	colour, crop := sources[0], f.crop()
	size := crop.Size()
	var shallow *image.NRGBA
	var deep *image.NRGBA64
	if colour.depth == 8 {
		shallow, _ = raster.New(size)
	} else {
		deep = image.NewNRGBA64(image.Rectangle{Max: size})
	}
	parallel.Bands(size, func(y0, y1 int) {
		row := make([][4]uint16, size.X)
		for y := y0; y < y1; y++ {
			colour.readColours(row, crop.Min.X, crop.Min.Y+y)
			if len(sources) > 1 {
				sources[1].readAlpha(row, crop.Min.X, crop.Min.Y+y, colour.size)
			}
			if f.premultiplied {
				straighten(row)
			}
			if deep != nil {
				putDeep(deep.Pix[y*deep.Stride:], row)
			} else {
				putShallow(shallow.Pix[y*shallow.Stride:], row)
			}
		}
	})
	if deep != nil {
		return deep
	}
	return shallow
}

func putShallow(dst []byte, row [][4]uint16) {
	narrow := func(v uint16) byte { return byte((uint32(v) + 128) / 257) }
	for x := range row {
		p, out := &row[x], dst[4*x:][:4]
		out[0], out[1], out[2], out[3] = narrow(p[0]), narrow(p[1]), narrow(p[2]), narrow(p[3])
	}
}

func putDeep(dst []byte, row [][4]uint16) {
	for x, p := range row {
		for i, v := range p {
			dst[8*x+2*i], dst[8*x+2*i+1] = byte(v>>8), byte(v)
		}
	}
}

func straighten(row [][4]uint16) {
	for x, p := range row {
		alpha := uint32(p[3])
		for i, v := range p[:3] {
			row[x][i] = uint16((min(uint32(v), alpha)*0xffff + alpha/2) / max(alpha, 1))
		}
	}
}

// white is a full 16-bit level, with 16 bits of fraction.
const white = 0xffff << 16

func level(v int64) uint16 { return uint16((min(max(v, 0), white) + 1<<15) >> 16) }

// ranges returns the sample that is black, and the spans of luma and of chroma.
func (f format) ranges() (black, luma, chroma int64) {
	if f.fullRange {
		return 0, 1<<f.depth - 1, 1<<f.depth - 1
	}
	return 16 << (f.depth - 8), 219 << (f.depth - 8), 224 << (f.depth - 8)
}

// weights returns what red, green and blue each take from a sixteenth of Cb and of Cr.
func (f format) weights() (w [3][2]int64) {
	const whole, ycgco = 10_000, 8
	_, _, span := f.ranges()
	step := white / (16 * span)
	if f.matrix == ycgco {
		return [3][2]int64{{-step, step}, {step, 0}, {-step, -step}}
	}
	shares, known := map[uint8][2]int64{1: {2126, 722}, 4: {3000, 1100}, 7: {2120, 870}, 9: {2627, 593}}[f.matrix]
	if !known {
		shares = [2]int64{2990, 1140} // BT.601
	}
	red, blue := shares[0], shares[1]
	green := whole - red - blue
	w[0][1], w[2][0] = 2*(whole-red)*step/whole, 2*(whole-blue)*step/whole
	w[1] = [2]int64{-w[2][0] * blue / green, -w[0][1] * red / green}
	return w
}

// readColours fills row with opaque pixels from (left, y) on.
func (s *source) readColours(row [][4]uint16, left, y int) {
	black, span, _ := s.ranges()
	step, luma := white/span, s.samples[0].row(y)[left:][:len(row)]
	if identity := s.matrix == 0 && s.shift == (image.Point{}); identity || s.planes == 1 {
		// The planes are green, blue and red, or one serves for all.
		blue, red := s.samples[1%s.planes].row(y)[left:], s.samples[2%s.planes].row(y)[left:]
		scale := func(v uint16) uint16 { return level((int64(v) - black) * step) }
		for x, green := range luma {
			row[x] = [4]uint16{scale(red[x]), scale(green), scale(blue[x]), 0xffff}
		}
		return
	}
	// Where chroma is halved, a pixel lies a quarter of the way from its own sample to another.
	other := func(at, shift, length int) int { return min(max(at+shift*(at&1*2-1), 0), length-1) >> shift }
	near, far := y>>s.shift.Y, other(y, s.shift.Y, s.size.Y)
	nearB, farB, nearR, farR := s.samples[1].row(near), s.samples[1].row(far), s.samples[2].row(near), s.samples[2].row(far)
	w, neutral, shift, width := s.weights(), int64(16)<<(s.depth-1), s.shift.X&1, s.size.X
	for x, v := range luma {
		x0, x1 := (left+x)>>shift, other(left+x, shift, width)
		cb := 9*int64(nearB[x0]) + 3*int64(nearB[x1]+farB[x0]) + int64(farB[x1]) - neutral
		cr := 9*int64(nearR[x0]) + 3*int64(nearR[x1]+farR[x0]) + int64(farR[x1]) - neutral
		grey := (int64(v) - black) * step
		p := &row[x]
		p[0], p[1], p[2] = level(grey+w[0][0]*cb+w[0][1]*cr), level(grey+w[1][0]*cb+w[1][1]*cr), level(grey+w[2][0]*cb+w[2][1]*cr)
		p[3] = 0xffff
	}
}

// readAlpha stretches the alpha over colours of that size.
func (s *source) readAlpha(row [][4]uint16, left, y int, size image.Point) {
	black, span, _ := s.ranges()
	step, alpha := white/span, s.samples[0].row(y*s.size.Y/size.Y)
	for x := range row {
		row[x][3] = level((int64(alpha[(left+x)*s.size.X/size.X]) - black) * step)
	}
}
