package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vec has one 32-bit lane for each pixel. Operations whose name ends in 16
// treat each lane as two halves.
type vec = reg.VecVirtual

// A condition is true or false in each lane: a mask register, or a vec of all
// ones and all zeros.
type condition = reg.Register

func (a *asm) vec() vec {
	if a.masks {
		return a.ZMM()
	}
	return a.YMM()
}

func (a *asm) move(from, to op) {
	if a.masks {
		a.VMOVDQU32(from, to)
	} else {
		a.VMOVDQU(from, to)
	}
}

func (a *asm) load(from op) vec {
	v := a.vec()
	a.move(from, v)
	return v
}

// constant returns so many 64-bit words, of which word i is value(i).
func (a *asm) constant(name string, words int, value func(i int) uint64) mem {
	if _, made := a.constants[name]; !made {
		a.constants[name] = a.StaticGlobal(name)
		a.DataAttributes(attr.RODATA | attr.NOPTR)
		for i := range words {
			a.AppendDatum(operand.U64(value(i)))
		}
	}
	return a.constants[name]
}

// table returns a constant whose lane i is value(i).
func (a *asm) table(name string, value func(i int) uint32) mem {
	return a.constant(name, a.lanes/2, func(i int) uint64 { return uint64(value(2*i)) | uint64(value(2*i+1))<<32 })
}

// splat returns a constant with v in every lane.
func (a *asm) splat(v uint32) mem {
	return a.table(fmt.Sprintf("x%08x", v), func(int) uint32 { return v })
}

func (a *asm) laneNumbers() mem { return a.table("lanes", func(i int) uint32 { return uint32(i) }) }

// spread copies 32 bits from memory or a register to every lane.
func (a *asm) spread(from op) vec {
	v := a.vec()
	if r, inRegister := from.(reg.GPVirtual); inRegister {
		a.VMOVD(r.As32(), v.AsX())
		from = v.AsX()
	}
	a.VPBROADCASTD(from, v)
	return v
}

// spreadByte copies a byte from memory to every lane.
func (a *asm) spreadByte(from mem) vec {
	r := a.GP32()
	a.MOVBLZX(from, r)
	return a.spread(r)
}

// apply returns instruction(x, y), hiding Go assembly's reversed operands.
func (a *asm) apply(instruction func(...op), x vec, y op) vec {
	v := a.vec()
	instruction(y, x, v)
	return v
}

func (a *asm) convert(instruction func(...op), x op) vec {
	v := a.vec()
	instruction(x, v)
	return v
}

func (a *asm) bitwise(wide func(...op), narrow func(op, op, op), x vec, y op) vec {
	if a.masks {
		return a.apply(wide, x, y)
	}
	return a.apply(func(o ...op) { narrow(o[0], o[1], o[2]) }, x, y)
}

func (a *asm) and(x vec, y op) vec   { return a.bitwise(a.VPANDD, a.VPAND, x, y) }
func (a *asm) or(x vec, y op) vec    { return a.bitwise(a.VPORD, a.VPOR, x, y) }
func (a *asm) xor(x vec, y op) vec   { return a.bitwise(a.VPXORD, a.VPXOR, x, y) }
func (a *asm) add(x vec, y op) vec   { return a.apply(a.VPADDD, x, y) }
func (a *asm) sub(x vec, y op) vec   { return a.apply(a.VPSUBD, x, y) }
func (a *asm) mul(x vec, y op) vec   { return a.apply(a.VPMULLD, x, y) }
func (a *asm) min(x vec, y op) vec   { return a.apply(a.VPMINSD, x, y) }
func (a *asm) max(x vec, y op) vec   { return a.apply(a.VPMAXSD, x, y) }
func (a *asm) add16(x vec, y op) vec { return a.apply(a.VPADDW, x, y) }
func (a *asm) mul16(x vec, y op) vec { return a.apply(a.VPMULLW, x, y) }
func (a *asm) shl(x vec, n int) vec  { return a.apply(a.VPSLLD, x, operand.U8(n)) }
func (a *asm) shr(x vec, n int) vec  { return a.apply(a.VPSRLD, x, operand.U8(n)) }
func (a *asm) sar(x vec, n int) vec  { return a.apply(a.VPSRAD, x, operand.U8(n)) }

// splat16 returns a constant with v in both halves of every lane.
func (a *asm) splat16(v uint16) mem { return a.splat(uint32(v)<<16 | uint32(v)) }

// lowBytes returns the lower byte of each half.
func (a *asm) lowBytes(x vec) vec { return a.and(x, a.splat(evenBytes)) }

// highBytes returns the upper byte of each half.
func (a *asm) highBytes(x vec) vec { return a.apply(a.VPSRLW, x, operand.U8(8)) }

// both copies the low half of each lane to its high half, which must be 0.
func (a *asm) both(x vec) vec { return a.or(x, a.shl(x, 16)) }

// channel returns byte n of each pixel.
func (a *asm) channel(x vec, n int) vec {
	switch n {
	case 0:
		return a.and(x, a.splat(255))
	case 3:
		return a.shr(x, 24)
	}
	return a.and(a.shr(x, 8*n), a.splat(255))
}

func (a *asm) compare(instruction func(...op), x vec, y op) condition {
	if !a.masks {
		return a.apply(instruction, x, y)
	}
	k := a.K()
	instruction(y, x, k)
	return k
}

func (a *asm) equal(x vec, y op) condition   { return a.compare(a.VPCMPEQD, x, y) }
func (a *asm) greater(x vec, y op) condition { return a.compare(a.VPCMPGTD, x, y) }

// firstLanes is true in the first n lanes.
func (a *asm) firstLanes(n reg.GPVirtual) condition { return a.greater(a.spread(n), a.laneNumbers()) }

// toMask is true in the lanes whose bit is set. It needs mask registers.
func (a *asm) toMask(bits reg.GPVirtual) condition {
	k := a.K()
	a.KMOVW(bits.As32(), k)
	return k
}

// choose returns yes where c holds, and no elsewhere.
func (a *asm) choose(c condition, yes op, no vec) vec {
	v := a.vec()
	if a.masks {
		a.VPBLENDMD(yes, no, c, v)
	} else {
		a.VPBLENDVB(c, yes, no, v)
	}
	return v
}

// unlessAll runs the code of then, except when c holds in every lane.
func (a *asm) unlessAll(c condition, then func()) {
	skip := a.label("all")
	if a.masks {
		a.KORTESTW(c, c)
	} else {
		a.VPTEST(a.splat(0xffffffff), c)
	}
	a.JCS(skip)
	then()
	a.Label(string(skip))
}

// insert puts 128 bits in one part of v.
func (a *asm) insert(bits reg.Register, v vec, part int) {
	if a.masks {
		a.VINSERTI32X4(immediate(part), bits, v, v)
	} else {
		a.VINSERTI128(immediate(part), bits, v, v)
	}
}

// gather returns base[index] in each lane.
func (a *asm) gather(base reg.Register, index vec) vec {
	// Clearing the result first breaks its dependence on an earlier gather.
	v, address := a.xor(index, index), mem{Base: base, Index: index, Scale: 4}
	if all := a.equal(v, v); a.masks {
		a.VPGATHERDD(address, all, v)
	} else {
		a.VPGATHERDD(all, address, v)
	}
	return v
}

// shuffle returns a constant that picks bytes within each 16 of a vector.
func (a *asm) shuffle(name string, from func(i int) int) mem {
	return a.table(name, func(lane int) (v uint32) {
		for i := range 4 {
			v |= uint32(from((4*lane+i)%16)) << (8 * i)
		}
		return v
	})
}
