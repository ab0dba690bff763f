package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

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

// toChroma filters at every pixel of two vectors, and keeps the even ones.
// With opaque pixels pixel.ChromaSum is a plain sum.
func toChroma(a *asm) func() {
	cbs, crs, own := a.stream("Dst", 1), a.stream("Plane", 1), a.stream("Src", 8)
	stride, fourth := a.scalar(a.field("Src.stride")), a.scalar(a.field("ChromaTap"))
	a.LEAQ(mem{Base: own.Base, Index: fourth, Scale: 4}, fourth)
	columns := func(row reg.Register, vector int) (rb, ga vec) {
		at := a.GP64()
		a.LEAQ(mem{Base: row, Index: a.x, Scale: 8, Disp: 4 * a.lanes * vector}, at)
		upper, lower := a.load(mem{Base: at}), a.load(mem{Base: at, Index: stride, Scale: 1})
		return a.add(a.lowBytes(upper), a.lowBytes(lower)), a.add(a.highBytes(upper), a.highBytes(lower))
	}
	filter := func(own, fourth vec) vec {
		next := a.apply(a.VPSHUFD, own, immediate(0b11_11_01_01))
		return a.add(a.add(own, own), a.add(next, fourth))
	}
	evens := func(halves [2]vec) vec {
		v := a.vec()
		a.VSHUFPS(immediate(0b10_00_10_00), halves[1], halves[0], v)
		return a.pairsInOrder(v)
	}
	return func() {
		var rbs, gas [2]vec
		for vector := range 2 {
			ownRB, ownGA := columns(own.Base, vector)
			fourthRB, fourthGA := columns(fourth, vector)
			rbs[vector], gas[vector] = filter(ownRB, fourthRB), filter(ownGA, fourthGA)
		}
		rb, ga := evens(rbs), evens(gas)
		write := func(plane mem, r, g, b int16) {
			a.writeBytes(plane, a.weigh(rb, ga, a.splat(halves(r, b)), a.splat(halves(g, 0)), pixel.WeightBits+pixel.ChromaBits, 128))
		}
		write(cbs, pixel.CbR, pixel.CbG, pixel.CbB)
		write(crs, pixel.CrR, pixel.CrG, pixel.CrB)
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
	bytes := a.GP64()
	a.VMOVQ(packed.AsX(), bytes)
	a.eachLaneOfTail(m, func(_ reg.GPVirtual, to mem) {
		a.MOVB(bytes.As8(), to)
		a.SHRQ(operand.U8(8), bytes)
	})
}
