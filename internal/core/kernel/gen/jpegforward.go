package main

import (
	"math"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	sampleBits = 4   // of fraction, in samples and frequencies
	pairBytes  = 256 // two blocks side by side, of which a unit has three
)

// loadUnit is jpegkernel.Unit.load. It takes two rows in each step.
func loadUnit(a *asm) {
	unit, src, stride := a.argument("u"), mem{Base: a.elements("src", 1).Base}, a.argument("stride")
	a.SHLQ(immediate(2), stride)
	lumaRB, lumaG, grey := a.load(a.factors(9798, 3735)), a.load(a.factors(19235, 0)), a.load(a.splat16(128<<sampleBits))
	inOrder := a.load(a.table("chromaOrder", func(i int) uint32 { return uint32(i%2*4 + i/2) }))
	weigh := func(rb, ga vec, rbFactors, gFactors op, bits int) vec {
		return a.sar(a.add(a.apply(a.VPMADDWD, rb, rbFactors), a.apply(a.VPMADDWD, ga, gFactors)), bits-sampleBits)
	}
	row := func(to mem) (rb, ga [2]vec) {
		var lumas [2]vec
		for i := range lumas {
			pixels := a.load(src.Offset(32 * i))
			rb[i], ga[i] = a.lowBytes(pixels), a.highBytes(pixels)
			lumas[i] = weigh(rb[i], ga[i], lumaRB, lumaG, 15)
		}
		a.move(a.apply(a.VPSUBW, a.packedInOrder(a.apply(a.VPACKSSDW, lumas[0], lumas[1])), grey), to)
		a.ADDQ(stride, src.Base)
		return rb, ga
	}
	squares := func(upper, lower [2]vec) vec {
		sums := a.vec()
		a.VPHADDD(a.add16(upper[1], lower[1]), a.add16(upper[0], lower[0]), sums)
		return sums
	}
	a.upTo(operand.U32(pairBytes), 32, func() {
		lumas, chromas := mem{Base: unit, Index: a.x, Scale: 2}, mem{Base: unit, Index: a.x, Scale: 1, Disp: 2 * pairBytes}
		upperRB, upperGA := row(lumas)
		lowerRB, lowerGA := row(lumas.Offset(32))
		rb, ga := squares(upperRB, lowerRB), squares(upperGA, lowerGA)
		cb, cr := weigh(rb, ga, a.factors(-5529, 16384), a.factors(-10855, 0), 17), weigh(rb, ga, a.factors(16384, -2664), a.factors(-13720, 0), 17)
		a.move(a.apply(a.VPERMD, inOrder, a.apply(a.VPACKSSDW, cb, cr)), chromas)
	})
}

// forward transforms and quantises a pair in each step, with a row in each vector.
func forward(a *asm) {
	pair, reciprocals, gather, nonzero := a.argument("u"), a.argument("q"), a.argument("gather"), a.GP64()
	a.LEAQ(mem{Base: pair, Disp: 3 * pairBytes}, nonzero)
	a.repeat(3, func() {
		var rows [8]vec
		for i := range rows {
			rows[i] = a.load(mem{Base: pair, Disp: 32 * i})
		}
		rows = a.forwardPass(a.transposeBlocks(a.forwardPass(rows)))
		for i := range rows {
			rows[i] = a.quantise(rows[i], mem{Base: reciprocals, Disp: 32 * i})
			a.move(rows[i], mem{Base: pair, Disp: 32 * i})
		}
		a.markNonzero(rows, gather, nonzero)
		a.ADDQ(operand.U32(pairBytes), pair)
		a.ADDQ(operand.U32(pairBytes), reciprocals)
		a.ADDQ(immediate(16), nonzero)
	})
}

// forwardPass is forwardColumn, for sixteen columns.
func (a *asm) forwardPass(v [8]vec) (f [8]vec) {
	halfCos := func(sixteenths float64) float64 { return math.Cos(sixteenths*math.Pi/16) / 2 }
	times := func(x vec, factor float64) vec {
		return a.apply(a.VPMULHRSW, x, a.splat16(uint16(math.Round(factor*(1<<15)))))
	}
	butterfly := func(x, y vec) (sum, difference vec) { return a.add16(x, y), a.apply(a.VPSUBW, x, y) }
	rotate := func(x, y vec, sixteenths float64) (vec, vec) {
		cos, sin := halfCos(sixteenths), halfCos(8-sixteenths)
		return a.add16(times(x, cos), times(y, sin)), a.apply(a.VPSUBW, times(x, sin), times(y, cos))
	}
	var s, d [4]vec
	for i := range s {
		s[i], d[i] = butterfly(v[i], v[7-i])
	}
	outer, outerSlope := butterfly(s[0], s[3])
	inner, innerSlope := butterfly(s[1], s[2])
	f[0], f[4] = butterfly(times(outer, halfCos(4)), times(inner, halfCos(4)))
	f[2], f[6] = rotate(outerSlope, innerSlope, 2)

	sum, difference := butterfly(d[1], d[2])
	x1, x5 := butterfly(d[0], times(sum, math.Sqrt2/2))
	y1, y5 := butterfly(d[3], times(difference, math.Sqrt2/2))
	f[1], f[7] = rotate(x1, y1, 1)
	f[5], f[3] = rotate(x5, y5, 5)
	return f
}

// transposeBlocks turns the eight by eight 16-bit numbers in each 128 bits.
func (a *asm) transposeBlocks(rows [8]vec) [8]vec {
	for apart := 1; apart < 8; apart *= 2 {
		var next [8]vec
		for pair := range 4 {
			first := pair/apart*2*apart + pair%apart
			next[2*pair], next[2*pair+1] = a.zip(2*apart, rows[first], rows[first+apart])
		}
		rows = next
	}
	return rows
}

func (a *asm) quantise(row vec, reciprocals mem) vec {
	size := a.apply(a.VPMULHUW, a.convert(a.VPABSW, row), reciprocals)
	signed := a.vec()
	a.VPSIGNW(row, a.apply(a.VPMULHRSW, size, a.splat16(1<<(16-sampleBits))), signed)
	return signed
}

// markNonzero stores a bit for each frequency of each block. The shuffles at gather put them in order.
func (a *asm) markNonzero(rows [8]vec, gather, to reg.Register) {
	var bytes, zeros [4]vec
	for i := range bytes {
		bytes[i] = a.apply(a.VPACKSSWB, rows[2*i], rows[2*i+1])
	}
	for quarter := range zeros {
		from := func(i int) vec { return a.apply(a.VPSHUFB, bytes[i], mem{Base: gather, Disp: 128*quarter + 32*i}) }
		zeros[quarter] = a.apply(a.VPCMPEQB, a.or(a.or(from(0), from(1)), a.or(from(2), from(3))), a.splat(0))
	}
	var low, high [2]vec // of the left block, and of the right
	low[0], low[1] = a.regroup(zeros[0], zeros[1])
	high[0], high[1] = a.regroup(zeros[2], zeros[3])
	for block := range 2 {
		bits, highBits := a.GP64(), a.GP64()
		a.VPMOVMSKB(low[block], bits.As32())
		a.VPMOVMSKB(high[block], highBits.As32())
		a.SHLQ(immediate(32), highBits)
		a.ORQ(highBits, bits)
		a.NOTQ(bits)
		a.MOVQ(bits, mem{Base: to, Disp: 8 * block})
	}
}
