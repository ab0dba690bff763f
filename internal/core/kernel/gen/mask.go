package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func copyRows(a *asm) func() {
	write, src := a.writer(), a.reader("Src")
	return func() { write(src()) }
}

// stencilAt returns where the vector in hand begins in a row of bits.
func (a *asm) stencilAt(row reg.Register) mem {
	index := a.GP64()
	a.RORXQ(operand.U8(3), a.x, index) // x is a multiple of 8
	return mem{Base: row, Index: index, Scale: 1}
}

// stencilBits returns a function that loads the stencil for the vector in
// hand, with other pixels' bits above it.
func (a *asm) stencilBits() func() reg.GPVirtual {
	row, first := a.stream("Plane", 1).Base, a.GP64()
	a.MOVQ(a.field("FirstBit"), first)
	return func() reg.GPVirtual {
		bits := a.GP64()
		a.SHRXL(first.As32(), a.stencilAt(row), bits.As32())
		return bits
	}
}

// stencilLanes returns a function that tells which lanes of the vector in hand are visible.
func (a *asm) stencilLanes() func() condition {
	if a.masks {
		bits := a.stencilBits()
		return func() condition { return a.toMask(bits()) }
	}
	row := a.stream("Plane", 1).Base
	own := a.apply(a.VPSLLVD, a.load(a.table("laneBits", func(i int) uint32 { return 1 << i })), a.number("FirstBit", 0))
	return func() condition { return a.equal(a.and(a.spread(a.stencilAt(row)), own), own) }
}

func stencil(a *asm) func() {
	write, under, src := a.writer(), a.reader("Under"), a.source()
	visible := a.stencilLanes()
	return func() { write(a.choose(visible(), a.or(src(), a.splat(alphaByte)), under())) }
}

func scatter(a *asm) func() {
	write, under, stencilBits := a.writer(), a.reader("Under"), a.stencilBits()
	next, expand := mem{Base: a.pixels("Src").Base}, a.expander()
	return func() {
		bits := stencilBits()
		a.ANDL(operand.U32(1<<a.lanes-1), bits.As32())
		write(expand(bits, a.unpack(next, 0), under()))
		a.POPCNTL(bits.As32(), bits.As32())
		a.LEAQ(mem{Base: bits, Index: bits, Scale: 2}, bits)
		a.ADDQ(bits, next.Base)
	}
}

// expander returns a function that deals the first lanes of dense out to the
// lanes of rest whose bit is set.
func (a *asm) expander() func(bits reg.GPVirtual, dense, rest vec) vec {
	if a.arm {
		return a.armExpander()
	}
	if a.masks {
		return func(bits reg.GPVirtual, dense, rest vec) vec {
			a.VPEXPANDD(dense, a.toMask(bits), rest)
			return rest
		}
	}
	table := a.GP64()
	a.LEAQ(a.constant("ranks", 256, ranks), table)
	return func(bits reg.GPVirtual, dense, rest vec) vec {
		from := a.convert(a.VPMOVSXBD, mem{Base: table, Index: bits, Scale: 8})
		return a.choose(from, rest, a.apply(a.VPERMD, from, dense))
	}
}

// ranks has a byte for each of eight bits: how many set bits come before it, or -1 if it is clear.
func ranks(bits int) (bytes uint64) {
	rank := uint64(0)
	for i := range 8 {
		if bits>>i&1 == 0 {
			bytes |= 0xff << (8 * i)
		} else {
			bytes |= rank << (8 * i)
			rank++
		}
	}
	return bytes
}

func stencilInPlace(a *asm) func() {
	dst, src, stencil := a.pixels("Dst"), a.pixels("Src"), a.stencilLanes()
	a.drawsSprites = true
	return func() {
		visible, s := stencil(), a.or(a.read(src), a.splat(alphaByte))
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
		alpha := a.channel(a.read(src), 3)
		store := func(row reg.Register, c condition) {
			m, bits := a.stencilAt(row), a.GP32()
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
