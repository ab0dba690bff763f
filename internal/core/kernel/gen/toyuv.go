package main

import (
	"image"

	"github.com/mmcloughlin/avo/operand"

	"example.com/glview/internal/core/pixel"
)

// halves joins two signed 16-bit numbers.
func halves(low, high int16) uint32 { return uint32(uint16(low)) | uint32(high)<<16 }

// weigh returns the weighted sum of the halves of rb and ga, rounded to a level above base.
func (a *asm) weigh(rb, ga vec, rbWeights, gaWeights op, bits int, base uint32) vec {
	sum := a.add(a.apply(a.VPMADDWD, rb, rbWeights), a.apply(a.VPMADDWD, ga, gaWeights))
	return a.shr(a.add(sum, a.splat(base<<bits+1<<(bits-1))), bits)
}

func toLuma(a *asm) func() {
	dst, src := a.stream("Dst", 1), a.pixels("Src")
	rb, ga := a.load(a.splat(halves(pixel.LumaR, pixel.LumaB))), a.load(a.splat(halves(pixel.LumaG, 0)))
	return func() {
		c := a.read(src)
		a.writeBytes(dst, a.weigh(a.and(c, a.splat(evenBytes)), a.highBytes(c), rb, ga, pixel.WeightBits, 16))
	}
}

// toChroma filters at every pixel and keeps the even ones, each for two lanes:
// one makes Cb and the other Cr. With opaque pixels pixel.ChromaSum is a plain sum.
func toChroma(a *asm) func() {
	dst := a.stream("Dst", 1)
	tap := a.taps("Src")
	alternate := func(name string, weights ...uint32) vec {
		return a.load(a.table(name, func(i int) uint32 { return weights[i%2] }))
	}
	rb := alternate("chromaRB", halves(pixel.CbR, pixel.CbB), halves(pixel.CrR, pixel.CrB))
	ga := alternate("chromaGA", halves(pixel.CbG, 0), halves(pixel.CrG, 0))
	return func() {
		column := func(dx int) (rb, ga vec) {
			upper, lower := tap(image.Pt(dx, 0)), tap(image.Pt(dx, 1))
			return a.add(a.and(upper, a.splat(evenBytes)), a.and(lower, a.splat(evenBytes))), a.add(a.highBytes(upper), a.highBytes(lower))
		}
		filter := func(left, own, right vec) vec {
			return a.apply(a.VPSHUFD, a.add(a.add(left, right), a.add(own, own)), operand.U8(0b10_10_00_00))
		}
		leftRB, leftGA := column(-1)
		ownRB, ownGA := column(0)
		rightRB, rightGA := column(1)
		a.writeBytes(dst, a.weigh(filter(leftRB, ownRB, rightRB), filter(leftGA, ownGA, rightGA), rb, ga, pixel.WeightBits+pixel.ChromaBits, 128))
	}
}

// writeBytes stores each lane as a byte, and never one past the end of the row.
func (a *asm) writeBytes(m mem, v vec) {
	switch {
	case a.masks && a.inTail:
		a.VPMOVDB(v, a.tail, m)
		return
	case a.masks:
		a.VPMOVDB(v, m)
		return
	}
	gathered := a.apply(a.VPSHUFB, v, a.shuffle("lowBytes", func(i int) int { return i % 4 * 4 }))
	packed := a.apply(a.VPERMD, a.load(a.table("firstOfEachHalf", func(i int) uint32 { return uint32(i % 2 * 4) })), gathered)
	if !a.inTail {
		a.VMOVQ(packed.AsX(), m)
		return
	}
	bytes, next := a.GP64(), a.label("byte")
	a.VMOVQ(packed.AsX(), bytes)
	a.Label(string(next))
	a.MOVB(bytes.As8(), m)
	a.SHRQ(operand.U8(8), bytes)
	a.INCQ(a.x)
	a.CMPQ(a.x, a.field("Width"))
	a.JB(next)
}
