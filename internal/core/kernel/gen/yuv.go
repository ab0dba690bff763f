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
	luma, alphas               mem
	column, row                reg.GPVirtual
	left, fx, fy, restX, restY vec
}

func (a *asm) yuvReader() yuvReader {
	r := yuvReader{asm: a, luma: a.stream("luma", 1), alphas: a.stream("alpha", 1)}
	var phase vec
	r.column, phase = a.chromaPlace("X", "Across", 0)
	r.row, r.fy = a.chromaPlace("Y", "Down", 1)
	at := a.add(a.mul(a.number("Across.Step", 0), a.laneNumbers()), phase)
	r.left, r.fx = a.shr(at, 2), a.and(at, a.splat(3))
	r.restX, r.restY = a.sub(a.load(a.splat(4)), r.fx), a.sub(a.load(a.splat(4)), r.fy)
	return r
}

// samples returns luma, and chroma in 16ths, from planes with samples of this many bytes.
func (r yuvReader) samples(bytes uint8) (y, cb, cr vec) {
	load := func(m mem) vec {
		if bytes == 1 {
			return r.convert(r.VPMOVZXBD, m)
		}
		return r.and(r.convert(r.VPMOVZXWD, m), r.splat(pixel.DeepMax))
	}
	first := r.scalar(r.field("Across.Step"))
	r.IMULQ(r.x, first)
	r.SHRQ(operand.U8(2), first)
	r.ADDQ(r.column, first)
	chroma := func(plane string) vec {
		upper, stride := r.GP64(), r.scalar(r.field(plane+".stride"))
		r.MOVQ(stride, upper)
		r.IMULQ(r.row, upper)
		r.ADDQ(r.field(plane+".corner"), upper)
		r.LEAQ(mem{Base: upper, Index: first, Scale: bytes}, upper)
		column := func(dx int, weight vec) vec {
			top, bottom := load(mem{Base: upper, Disp: dx}), load(mem{Base: upper, Disp: dx, Index: stride, Scale: 1})
			return r.mul16(r.apply(r.VPERMD, r.left, r.add(r.mul16(top, r.restY), r.mul16(bottom, r.fy))), weight)
		}
		return r.add(column(0, r.restX), column(int(bytes), r.fx))
	}
	cb, cr = chroma("cb"), chroma("cr")
	return load(r.luma.Idx(r.x, bytes)), cb, cr
}

// decode is pixel.YUVDecoder's, from chroma that still has its neutral level.
func (r yuvReader) decode(y, cb, cr vec, neutral, white uint32) rgb {
	cb, cr = r.sub(cb, r.splat(neutral*16)), r.sub(cr, r.splat(neutral*16))
	y = r.add(r.mul(y, r.number("Decoder.Luma", 0)), r.number("Decoder.Offset", 0))
	return each(func(i int) vec {
		sum := r.add(y, r.add(r.mul(cb, r.number("Decoder.Cb", i)), r.mul(cr, r.number("Decoder.Cr", i))))
		return r.clamp(r.sar(sum, pixel.YUVBits), r.splat(white))
	})
}

func (r yuvReader) alpha() vec {
	alpha := r.load(r.splat(255))
	r.ifSet("HasAlpha", func() { r.VPMOVZXBD(r.alphas, alpha) }, func() {})
	return alpha
}

var _ = forPass("yuv", func(a *asm) func() {
	dst, frame := a.pixels("Dst"), a.yuvReader()
	return func() {
		y, cb, cr := frame.samples(1)
		a.write(dst, a.pack(frame.decode(y, cb, cr, 128, 255), frame.alpha()))
	}
})
