package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/pixel"
)

// chromaPlace returns where the row's first pixel lies in the chroma planes
// along an axis: whole samples from where they point, and quarters more.
func (a *asm) chromaPlace(position, name string, axis int) (samples reg.GPVirtual, quarters vec) {
	samples = a.scalar(a.field(position))
	a.IMULQ(a.scalar(a.field(name+".Step")), samples)
	a.SUBQ(a.scalar(a.field(name+".Lag")), samples)
	quarters = a.and(a.spread(samples), a.splat(3))
	a.SARQ(operand.U8(2), samples)
	a.SUBQ(a.scalar(a.at(1, axis)), samples)
	return samples, quarters
}

// A yuvReader reads the planes of a video frame, for the vector in hand.
type yuvReader struct {
	*asm
	luma, alphas         mem
	column, row          reg.GPVirtual
	left                 vec
	fx, fy, restX, restY func() vec // in both halves
}

func (a *asm) yuvReader() yuvReader {
	r := yuvReader{asm: a, luma: a.stream("luma", 1), alphas: a.stream("alpha", 1)}
	var phase, fy vec
	r.column, phase = a.chromaPlace("X", "Across", 0)
	r.row, fy = a.chromaPlace("Y", "Down", 1)
	at := a.add(a.mul(a.number("Across.Step", 0), a.laneNumbers()), phase)
	shares := func(second vec) (share, rest func() vec) {
		return a.park(a.both(second)), a.park(a.both(a.from(4, second)))
	}
	r.left = a.shr(at, 2)
	r.fx, r.restX = shares(a.and(at, a.splat(3)))
	r.fy, r.restY = shares(fy)
	return r
}

// widen returns samples of this many bytes, one to a lane.
func (a *asm) widen(m mem, bytes uint8) vec {
	if bytes == 1 {
		return a.convert(a.VPMOVZXBD, m)
	}
	return a.and(a.convert(a.VPMOVZXWD, m), a.splat(pixel.DeepMax))
}

// samplePairs returns two runs of samples, in the halves of each lane.
func (a *asm) samplePairs(low, high mem, bytes uint8) vec {
	if a.arm && bytes == 1 {
		return a.armBytePairs(low, high)
	}
	return a.or(a.widen(low, bytes), a.shl(a.widen(high, bytes), 16))
}

// samples returns luma, and Cb and Cr as halves in 16ths from neutral, from
// planes with samples of this many bytes.
func (r yuvReader) samples(bytes uint8) (luma, chroma vec) {
	first := r.scalar(r.field("Across.Step"))
	r.IMULQ(r.x, first)
	r.SHRQ(operand.U8(2), first)
	r.ADDQ(r.column, first)
	rows := func(plane string) (upper, lower mem) {
		row, stride := r.GP64(), r.scalar(r.field(plane+".stride"))
		r.MOVQ(stride, row)
		r.IMULQ(r.row, row)
		r.ADDQ(r.field(plane+".corner"), row)
		r.LEAQ(mem{Base: row, Index: first, Scale: bytes}, row)
		return mem{Base: row}, mem{Base: row, Index: stride, Scale: 1}
	}
	upperCb, lowerCb := rows("cb")
	upperCr, lowerCr := rows("cr")
	columns := r.add(r.mul16(r.samplePairs(upperCb, upperCr, bytes), r.restY()), r.mul16(r.samplePairs(lowerCb, lowerCr, bytes), r.fy()))
	right := r.and(r.add(r.left, r.splat(1)), r.int(int32(r.lanes-1))) // one past the vector has no share
	chroma = r.add(r.mul16(r.apply(r.VPERMD, r.left, columns), r.restX()), r.mul16(r.apply(r.VPERMD, right, columns), r.fx()))
	neutral := [...]uint16{1: pixel.Neutral, 2: pixel.DeepNeutral}[bytes]
	return r.widen(r.luma.Idx(r.x, bytes), bytes), r.apply(r.VPSUBW, chroma, r.splat16(16*neutral))
}

// either returns the samples of deep planes, or those of bytes with so many bits added.
func (r yuvReader) either(extra int) (luma, chroma vec) {
	luma, chroma = r.vec(), r.vec()
	read := func(bytes uint8, extra int) func() {
		return func() {
			y, c := r.samples(bytes)
			if extra > 0 {
				y, c = r.shl(y, extra), r.apply(r.VPSLLW, c, immediate(extra))
			}
			r.move(y, luma)
			r.move(c, chroma)
		}
	}
	r.ifSet("Deep", read(2, 0), read(1, extra))
	return luma, chroma
}

// decode is pixel.YUVDecoder's before it clamps, given each channel's product with chroma.
func (r yuvReader) decode(luma vec, product func(channel int) vec) rgb {
	luma = r.add(r.mul(luma, r.number("Decoder.Luma", 0)), r.number("Decoder.Offset", 0))
	return each(func(i int) vec { return r.sar(r.add(luma, product(i)), pixel.YUVBits) })
}

func (r yuvReader) alpha() vec {
	alpha := r.load(r.splat(255))
	r.ifSet("HasAlpha", func() { r.VPMOVZXBD(r.alphas, alpha) }, func() {})
	return alpha
}

// For 8-bit pixels, chroma's coefficients fit 16 bits. Packing clamps.
var _ = forPass("yuv", func(a *asm) func() {
	dst, frame := a.pixels("Dst"), a.yuvReader()
	var gains [3]func() vec
	for i := range gains {
		gains[i] = a.park(a.or(a.and(a.number("Decoder.Cb", i), a.splat(0xffff)), a.shl(a.number("Decoder.Cr", i), 16)))
	}
	return func() {
		luma, chroma := frame.either(0)
		c := frame.decode(luma, func(i int) vec { return a.apply(a.VPMADDWD, chroma, gains[i]()) })
		planar := a.apply(a.VPACKUSWB, a.apply(a.VPACKSSDW, c[0], c[1]), a.apply(a.VPACKSSDW, c[2], frame.alpha()))
		a.write(dst, a.apply(a.VPSHUFB, planar, a.shuffle("planarToPixels", func(i int) int { return i%4*4 + i/4 })))
	}
})
