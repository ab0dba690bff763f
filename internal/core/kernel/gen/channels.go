package main

import (
	"image"

	"github.com/mmcloughlin/avo/operand"
)

type rgb [3]vec

func each(channel func(i int) vec) (c rgb) {
	for i := range c {
		c[i] = channel(i)
	}
	return c
}

func (a *asm) int(v int32) mem { return a.splat(uint32(v)) }

// park keeps a value on the stack if registers are few, and returns a way to get it back.
func (a *asm) park(v vec) func() vec {
	if a.masks || a.arm {
		return func() vec { return v }
	}
	slot := a.AllocLocal(4 * a.lanes)
	a.move(v, slot)
	return func() vec { return a.load(slot) }
}

// div divides numbers below 2^24. As floats, a quotient that is not whole lies
// too far from the next whole number to round to it.
func (a *asm) div(n, d vec) vec {
	return a.convert(a.VCVTTPS2DQ, a.apply(a.VDIVPS, a.convert(a.VCVTDQ2PS, n), a.convert(a.VCVTDQ2PS, d)))
}

// ifSet runs the code of then if a 32-bit field is not 0.
func (a *asm) ifSet(field string, then, otherwise func()) {
	a.CMPL(a.field(field), operand.U8(0))
	a.branch(a.JEQ, then, otherwise)
}

func (a *asm) grey(v vec) vec {
	rb := a.apply(a.VPMADDWD, a.and(v, a.splat(evenBytes)), a.splat(29<<16|77))
	return a.shr(a.add(a.add(rb, a.apply(a.VPMADDWD, a.highBytes(v), a.splat(150))), a.int(128)), 8)
}

// taps returns a function that loads a neighbour of the vector in hand.
func (a *asm) taps(field string) func(image.Point) vec {
	own := a.pixels(field)
	return func(way image.Point) vec {
		m := own.Offset(4 * way.X)
		if way.Y != 0 {
			row := a.GP64()
			a.MOVLQSX(a.field(field+".stride"), row)
			a.IMUL3Q(operand.I8(way.Y), row, row)
			a.ADDQ(own.Base, row)
			m.Base = row
		}
		return a.read(m)
	}
}

// number spreads entry i of one of the Block's 32-bit fields.
func (a *asm) number(field string, i int) vec { return a.spread(a.field(field).Offset(4 * i)) }

// pack joins four channels into pixels.
func (a *asm) pack(c rgb, alpha vec) vec {
	return a.or(a.or(c[0], a.shl(c[1], 8)), a.or(a.shl(c[2], 16), a.shl(alpha, 24)))
}

// withAlpha gives pixels another alpha.
func (a *asm) withAlpha(pixels, alpha vec) vec {
	return a.or(a.and(pixels, a.splat(^uint32(alphaByte))), a.shl(alpha, 24))
}

// root is pixel.Root, for numbers below 2^22.
func (a *asm) root(v vec) vec {
	return a.convert(a.VCVTTPS2DQ, a.convert(a.VSQRTPS, a.convert(a.VCVTDQ2PS, v)))
}

func immediate(n int) op { return operand.U8(n) }
