package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func copyRows(a *asm) func() {
	dst, src := a.pixels("Dst"), a.pixels("Src")
	return func() { a.write(dst, a.read(src)) }
}

// stencilBits returns a function that loads the stencil for the vector in
// hand, with other pixels' bits above it.
func (a *asm) stencilBits() func() reg.GPVirtual {
	row, first := a.stream("Plane", 1).Base, a.GP64()
	a.MOVQ(a.field("FirstBit"), first)
	return func() reg.GPVirtual {
		bits := a.GP64()
		a.RORXQ(operand.U8(3), a.x, bits) // x is a multiple of 8
		a.SHRXL(first.As32(), mem{Base: row, Index: bits, Scale: 1}, bits.As32())
		return bits
	}
}

func stencil(a *asm) func() {
	dst, under, src := a.pixels("Dst"), a.pixels("Under"), a.pixels("Src")
	stencilBits, opaque := a.stencilBits(), a.load(a.splat(alphaByte))
	return func() {
		// Memory is the limit, so what is wholly clear or hidden is not read:
		// its address is swapped for the other's, without a branch to guess.
		bits, above, below := stencilBits(), src, under
		above.Base, below.Base = a.GP64(), a.GP64()
		a.MOVQ(src.Base, above.Base)
		a.MOVQ(under.Base, below.Base)
		all := operand.U32(1<<a.lanes - 1)
		a.ANDL(all, bits.As32())
		a.CMOVQEQ(under.Base, above.Base)
		a.CMPL(bits.As32(), all)
		a.CMOVQEQ(src.Base, below.Base)
		a.write(dst, a.choose(a.fromBits(bits), a.or(a.read(above), opaque), a.read(below)))
	}
}

func stencilInPlace(a *asm) func() {
	dst, src := a.pixels("Dst"), a.pixels("Src")
	stencilBits, opaque := a.stencilBits(), a.load(a.splat(alphaByte))
	return func() {
		visible, s := a.fromBits(stencilBits()), a.or(a.read(src), opaque)
		if !a.masks { // AVX2's masked store is slower than reading the canvas
			a.write(dst, a.choose(visible, s, a.read(dst)))
			return
		}
		if a.inTail {
			a.KANDW(a.tail, visible, visible)
		}
		a.VMOVDQU32(s, visible, dst)
	}
}

func logic(join func(*asm, vec, op) vec) recipe {
	return func(a *asm) func() {
		dst, under, src, masks := a.pixels("Dst"), a.pixels("Under"), a.pixels("Src"), a.pixels("AndMask")
		opaque, colour := a.load(a.splat(alphaByte)), a.load(a.splat(^uint32(alphaByte)))
		return func() {
			d, sprite, mask := a.read(under), a.read(src), a.read(masks)
			untouched := a.equal(a.and(a.or(a.xor(mask, colour), sprite), colour), a.splat(0))
			a.write(dst, a.choose(untouched, d, a.or(join(a, a.and(d, mask), sprite), opaque)))
		}
	}
}
