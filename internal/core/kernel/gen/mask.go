package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func copyRows(a *asm) func() {
	write, src := a.writer(), a.reader("Src")
	return func() { write(src()) }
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
	write, under, src := a.writer(), a.reader("Under"), a.pixels("Src")
	stencilBits, opaque := a.stencilBits(), a.load(a.splat(alphaByte))
	return func() { write(a.choose(a.fromBits(stencilBits()), a.or(a.read(src), opaque), under())) }
}

func scatter(a *asm) func() {
	write, under, stencilBits := a.writer(), a.reader("Under"), a.stencilBits()
	next, unpack := mem{Base: a.pixels("Src").Base}, a.unpacker()
	return func() {
		bits, count := stencilBits(), a.GP64()
		a.ANDL(operand.U32(1<<a.lanes-1), bits.As32())
		write(a.expand(bits, unpack(next), under()))
		a.POPCNTL(bits.As32(), count.As32())
		a.LEAQ(mem{Base: count, Index: count, Scale: 2}, count)
		a.ADDQ(count, next.Base)
	}
}

// expand deals the first lanes of dense out to the lanes of rest whose bit is set.
func (a *asm) expand(bits reg.GPVirtual, dense, rest vec) vec {
	if a.masks {
		a.VPEXPANDD(dense, a.fromBits(bits), rest)
		return rest
	}
	// Spread the bits over bytes; multiplying then sums those below each.
	ranks, constant, v := a.GP64(), a.GP64(), a.vec()
	a.MOVQ(operand.U64(0x0101010101010101), constant)
	a.IMULQ(constant, a.spreadBits(bits, constant, ranks))
	a.SHLQ(operand.U8(8), ranks)
	a.VMOVQ(ranks, v.AsX())
	return a.choose(a.fromBits(bits), a.apply(a.VPERMD, a.convert(a.VPMOVZXBD, v.AsX()), dense), rest)
}

// spreadBits puts bit i of eight in byte i of out. ones has 1 in every byte.
// PDEP would do, but takes hundreds of cycles on some processors.
func (a *asm) spreadBits(bits, ones, out reg.GPVirtual) reg.GPVirtual {
	constant := a.GP64()
	a.MOVQ(operand.U64(0x8040201008040201), constant)
	a.MOVL(bits.As32(), out.As32())
	a.IMULQ(constant, out)
	a.SHRQ(operand.U8(7), out)
	a.ANDQ(ones, out)
	a.BSWAPQ(out)
	return out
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

func classify(a *asm) func() {
	src, visible, solid := a.pixels("Src"), a.stream("Plane", 1), a.GP64()
	a.MOVLQSX(a.field("Plane.stride"), solid)
	a.ADDQ(visible.Base, solid)
	return func() {
		alpha, index := a.channel(a.read(src), 3), a.GP64()
		a.RORXQ(operand.U8(3), a.x, index) // x is a multiple of 8
		store := func(row reg.Register, c condition) {
			m, bits := mem{Base: row, Index: index, Scale: 1}, a.GP32()
			if a.masks {
				a.KMOVW(c, m)
				return
			}
			a.VMOVMSKPS(c, bits)
			a.MOVB(bits.As8(), m)
		}
		store(visible.Base, a.greater(alpha, a.splat(0)))
		store(solid, a.equal(alpha, a.splat(255)))
	}
}

func logic(join func(*asm, vec, op) vec) recipe {
	return func(a *asm) func() {
		write, under, src, masks := a.writer(), a.reader("Under"), a.pixels("Src"), a.pixels("AndMask")
		opaque, colour := a.load(a.splat(alphaByte)), a.load(a.splat(^uint32(alphaByte)))
		return func() {
			d, sprite, mask := under(), a.read(src), a.read(masks)
			untouched := a.equal(a.and(a.or(a.xor(mask, colour), sprite), colour), a.splat(0))
			write(a.choose(untouched, d, a.or(join(a, a.and(d, mask), sprite), opaque)))
		}
	}
}
