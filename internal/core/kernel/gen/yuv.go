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

var _ = forPass("yuv", func(a *asm) func() {
	dst, luma, alphas := a.pixels("Dst"), a.stream("luma", 1), a.stream("alpha", 1)
	column, phase := a.chromaPlace("X", "Across", 0)
	row, fy := a.chromaPlace("Y", "Down", 1)
	at := a.add(a.mul(a.number("Across.Step", 0), a.laneNumbers()), phase)
	left, fx := a.shr(at, 2), a.and(at, a.splat(3))
	restX, restY := a.sub(a.load(a.splat(4)), fx), a.sub(a.load(a.splat(4)), fy)
	return func() {
		first := a.scalar(a.field("Across.Step"))
		a.IMULQ(a.x, first)
		a.SHRQ(operand.U8(2), first)
		a.ADDQ(column, first)
		chroma := func(plane string) vec {
			upper, stride := a.GP64(), a.scalar(a.field(plane+".stride"))
			a.MOVQ(stride, upper)
			a.IMULQ(row, upper)
			a.ADDQ(a.field(plane+".corner"), upper)
			a.ADDQ(first, upper)
			column := func(dx int, weight vec) vec {
				top, bottom := a.convert(a.VPMOVZXBD, mem{Base: upper, Disp: dx}), a.convert(a.VPMOVZXBD, mem{Base: upper, Disp: dx, Index: stride, Scale: 1})
				return a.mul16(a.apply(a.VPERMD, left, a.add(a.mul16(top, restY), a.mul16(bottom, fy))), weight)
			}
			return a.sub(a.add(column(0, restX), column(1, fx)), a.splat(128*16))
		}
		cb, cr := chroma("cb"), chroma("cr")
		y := a.add(a.mul(a.convert(a.VPMOVZXBD, luma), a.number("Decoder.Luma", 0)), a.number("Decoder.Offset", 0))
		c := each(func(i int) vec {
			sum := a.add(y, a.add(a.mul(cb, a.number("Decoder.Cb", i)), a.mul(cr, a.number("Decoder.Cr", i))))
			return a.clamp(a.sar(sum, pixel.YUVBits), a.splat(255))
		})
		alpha := a.load(a.splat(255))
		a.ifSet("HasAlpha", func() { a.VPMOVZXBD(alphas, alpha) }, func() {})
		a.write(dst, a.pack(c, alpha))
	}
})
