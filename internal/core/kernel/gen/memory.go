package main

import (
	"github.com/mmcloughlin/avo/operand"

	"example.com/glview/internal/core/kernel"
)

// read loads pixels, and never one past the end of the row.
func (a *asm) read(m mem) vec {
	v := a.vec()
	switch {
	case !a.inTail:
		return a.load(m)
	case a.masks:
		a.VMOVDQU32_Z(m, a.tail, v)
	default:
		a.VPMASKMOVD(m, a.tail, v)
	}
	return v
}

// write stores pixels, and never one past the end of the row.
func (a *asm) write(m mem, v vec) {
	switch {
	case !a.inTail:
		a.move(v, m)
	case a.masks:
		a.VMOVDQU32(v, a.tail, m)
	default:
		a.VPMASKMOVD(v, a.tail, m)
	}
}

// branch writes the code of then for when the flags make jump fall through, and
// that of otherwise for when it jumps.
func (a *asm) branch(jump func(op), then, otherwise func()) {
	other, end := a.label("else"), a.label("end")
	jump(other)
	then()
	a.JMP(end)
	a.Label(string(other))
	otherwise()
	a.Label(string(end))
}

// unpack loads kernel.Packed pixels: twelve bytes go to each group of four
// lanes, and are spread within it. Some bits may be flipped, at no cost.
func (a *asm) unpack(m mem, flips uint32) vec {
	a.prefetch(m)
	spread := func(lead int) mem {
		return a.table("packedBytes", func(i int) uint32 { return noByte<<24 | 0x020100 + 0x010101*uint32(lead*(1-i/4)+i%4*3) })
	}
	var colours vec
	if a.masks {
		groups := a.load(a.table("packedGroups", func(i int) uint32 { return uint32(i/4*3 + i%4) }))
		colours = a.apply(a.VPSHUFB, a.apply(a.VPERMD, groups, m), spread(0))
	} else { // starting early puts twelve bytes on each side of the middle
		colours = a.apply(a.VPSHUFB, a.load(m.Offset(-kernel.PackedLead)), spread(kernel.PackedLead))
	}
	return a.xor(colours, a.splat(alphaByte^flips))
}

// flip is xor, unless that would change nothing.
func (a *asm) flip(v vec, bits uint32) vec {
	if bits == 0 {
		return v
	}
	return a.xor(v, a.splat(bits))
}

// prefetch asks for what a long row will read next. The processor's own
// prefetcher starts too late, most of all when several layers take turns.
func (a *asm) prefetch(m mem) {
	if a.long && !a.inTail {
		a.PREFETCHT0(m.Offset(6 << 10))
	}
}

// rowsAhead returns the address a few rows below m. A tile's rows are too short
// for the processor to see where the next lies.
func (a *asm) rowsAhead(field string, m mem) mem {
	row := a.scalar(a.field(field + ".stride"))
	a.LEAQ(mem{Base: m.Base, Index: row, Scale: 2}, row)
	m.Base = row
	return m
}

// source returns a function that loads whole pixels from Src.
func (a *asm) source() func() vec {
	m := a.pixels("Src")
	return func() vec {
		a.prefetch(m)
		return a.read(m)
	}
}

// reader returns a function that loads pixels which may be packed.
func (a *asm) reader(field string) func() vec { return a.flippingReader(field, 0) }

// flippingReader is a reader that flips some bits of each pixel.
func (a *asm) flippingReader(field string, flips uint32) func() vec {
	m := a.pixels(field)
	isWhole := a.newFork(func() { a.CMPL(a.field(field+".size"), operand.U8(4)) })
	a.mayBePacked = append(a.mayBePacked, field)
	return func() vec {
		if !a.long {
			return a.flip(a.read(m), flips)
		}
		v := a.vec()
		a.either(isWhole, func() { a.move(a.flip(a.read(m), flips), v) }, func() {
			thrice := a.GP64()
			a.LEAQ(mem{Base: a.x, Index: a.x, Scale: 2}, thrice)
			a.move(a.unpack(mem{Base: m.Base, Index: thrice, Scale: 1}, flips), v)
		})
		return v
	}
}

// writer returns a function that stores to Dst, past the cache where
// Block.Stream asks for that and the row is aligned for it.
func (a *asm) writer() func(vec) {
	m, obstacles := a.pixels("Dst"), a.GP64()
	a.drawsSprites = true
	if a.arm { // whose cores see for themselves when to do that
		return func(v vec) { a.write(m, v) }
	}
	a.MOVBQZX(a.field("Stream"), obstacles)
	a.DECQ(obstacles)
	a.ORQ(operand.I8(4*a.lanes-1), obstacles) // all bits, or only those that misalign
	streams := a.newFork(func() { a.TESTQ(obstacles, m.Base) })
	return func(v vec) {
		if a.inTail || !a.long {
			a.write(m, v)
			return
		}
		a.either(streams, func() { a.VMOVNTDQ(v, m) }, func() { a.write(m, v) })
	}
}

func fence(a *asm) func() { return a.SFENCE }
