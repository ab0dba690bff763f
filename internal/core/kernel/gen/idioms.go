package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/kernel/gen/neon"
)

// These are the few steps for which Arm has a much shorter way than x86's, translated.

// native runs Arm code, in which v1, v2 and so on are the arguments.
func (a *asm) native(code string, arguments ...op) vec {
	v := a.vec()
	a.Instruction(neon.Native(code, v, arguments...))
	return v
}

// armDiv255 adds t/256 to t, and divides by 256. Both shifts round.
func (a *asm) armDiv255(t vec) vec {
	return a.native("ursra v1.8h, v1.8h, #8; urshr v0.8h, v1.8h, #8", t)
}

// armWeigher gives c in each byte of colour, and its complement.
func (a *asm) armWeigher(n int) func(vec) weights {
	colours := a.shuffle(fmt.Sprintf("byte%dInColours", n), func(i int) int { return i&^3 + n | i%4/3*noByte })
	return func(v vec) weights {
		c := a.apply(a.VPSHUFB, v, colours)
		return weights{c, a.native("mvn v0.16b, v1.16b", c)}
	}
}

// armMix widens as it multiplies, and narrows as it divides.
func (a *asm) armMix(s, d vec, w weights) vec {
	return a.native(`umull v5.8h, v1.8b, v3.8b; umull2 v6.8h, v1.16b, v3.16b;
		umlal v5.8h, v2.8b, v4.8b; umlal2 v6.8h, v2.16b, v4.16b;
		urshr v7.8h, v5.8h, #8; urshr v8.8h, v6.8h, #8;
		raddhn v0.8b, v5.8h, v7.8h; raddhn2 v0.16b, v6.8h, v8.8h`, s, d, w[0], w[1])
}

// armBytePairs interleaves two runs of bytes while they are short, and widens them once.
func (a *asm) armBytePairs(low, high mem) vec {
	first, second := a.XMM(), a.XMM()
	a.VMOVQ(low, first)
	a.VMOVQ(high, second)
	a.VPUNPCKLBW(second, first, first)
	return a.convert(a.VPMOVZXBW, first)
}

// armExpander looks bytes up in each half of dense. An index out of range keeps rest's byte.
func (a *asm) armExpander() func(bits reg.GPVirtual, dense, rest vec) vec {
	table := a.GP64()
	a.LEAQ(a.constant("byteRanks", 256*4, func(word int) (bytes uint64) {
		for i := range 8 {
			rank := uint8(ranks(word/4) >> (8 * (word%4*2 + i/4)))
			bytes |= uint64(rank<<2|uint8(i%4)) << (8 * i)
		}
		return bytes
	}), table)
	return func(bits reg.GPVirtual, dense, rest vec) vec {
		row, lower, upper := a.GP64(), a.vec(), a.vec()
		a.LEAQ(mem{Base: table, Index: bits, Scale: 32}, row)
		a.VPERMQ(immediate(0b01_00_01_00), dense, lower)
		a.VPERMQ(immediate(0b11_10_11_10), dense, upper)
		return a.native("tbx v1.16b, {v2.16b}, v4.16b; movi v5.16b, #16; sub v4.16b, v4.16b, v5.16b; tbx v1.16b, {v3.16b}, v4.16b",
			rest, lower, upper, mem{Base: row})
	}
}
