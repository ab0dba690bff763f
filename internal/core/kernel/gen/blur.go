package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/prepare"
)

// A pixel.Deep takes two lanes. Rows of them have slack, and are read without a mask.

// widener returns a function that spreads the bytes of pixels over a vector of
// the pass's wider texels.
func (a *asm) widener(instruction func(...op)) func(mem) vec {
	rest := a.GP64()
	a.MOVQ(a.field("Width"), rest)
	a.ANDQ(operand.I8(a.lanes/a.words()-1), rest)
	last := a.firstLanes(rest)
	return func(m mem) vec {
		if !a.inTail {
			return a.convert(instruction, m)
		}
		tail := a.tail
		a.tail = last
		v := a.read(m)
		a.tail = tail
		if a.masks && a.words() == 2 {
			return a.convert(instruction, v.AsY())
		}
		return a.convert(instruction, v.AsX())
	}
}

// pairsInOrder undoes what an instruction did that took 64 bits from each of two vectors in turn.
func (a *asm) pairsInOrder(v vec) vec {
	pairs := a.lanes / 2
	order := a.table("pairsInOrder", func(i int) uint32 { return uint32((i/2*2%pairs+i/2*2/pairs)*2 + i%2) })
	return a.apply(a.VPERMD, a.load(order), v)
}

func (a *asm) mean(x vec, y op) vec { return a.apply(a.VPAVGW, x, y) }

func (a *asm) quarter(near, far vec) vec {
	return a.add16(near, a.apply(a.VPMULHRSW, a.apply(a.VPSUBW, far, near), a.splat16(1<<13)))
}

// rowAt returns a pointer to a row of the level, so many from its own.
func (a *asm) rowAt(rows op) reg.GPVirtual {
	row := a.GP64()
	a.MOVQ(rows, row)
	a.IMULQ(a.scalar(a.field("level.stride")), row)
	a.ADDQ(a.field("level.corner"), row)
	return row
}

var _ = forPass("premultiply", func(a *asm) func() {
	dst, picture, widen := a.pixels("Dst"), a.stream("picture", 2), a.widener(a.VPMOVZXBW)
	ahead := a.rowsAhead("picture", picture)
	alphas, solid := a.load(a.shuffle("deepAlphas", func(i int) int { return i&8 + 6 + i&1 })), a.load(a.table("deepSolid", func(i int) uint32 { return uint32(i%2) * 255 << 16 }))
	return func() {
		a.PREFETCHT0(ahead)
		c := widen(picture)
		a.write(dst, a.apply(a.VPSRLW, a.mul16(a.or(c, solid), a.apply(a.VPSHUFB, c, alphas)), immediate(1)))
	}
})

var _ = forPass("unpremultiply", func(a *asm) func() {
	dst, level := a.pixels("Dst"), a.stream("level", 8)
	return func() {
		first, second := a.load(level), a.load(level.Offset(4*a.lanes))
		result := a.apply(a.VPACKUSWB, a.div255(a.add16(first, first)), a.div255(a.add16(second, second)))
		alpha := a.channel(result, 3)
		opaque := a.equal(alpha, a.int(255))
		a.unlessAll(opaque, func() {
			rg, ba := a.vec(), a.vec()
			a.VSHUFPS(immediate(0b10_00_10_00), second, first, rg)
			a.VSHUFPS(immediate(0b11_01_11_01), second, first, ba)
			straight := a.weightedMean(func(n int) vec {
				channel := a.shr(rg, 16)
				if n != 1 {
					channel = a.and([...]vec{0: rg, 2: ba}[n], a.splat(0xffff))
				}
				return a.apply(a.VPMADDWD, channel, a.int(255))
			}, a.shr(ba, 16), alpha)
			a.move(a.choose(opaque, result, a.choose(a.equal(alpha, a.int(0)), a.int(0), straight)), result)
		})
		a.write(dst, a.pairsInOrder(result))
	}
})

var _ = forPass("halve", func(a *asm) func() {
	dst := a.pixels("Dst")
	var rows [4]mem
	for i := range rows {
		rows[i] = mem{Base: a.rowAt(operand.I32(i - 1)), Index: a.x, Scale: 8}
	}
	binomial := func(at func(i int) vec) vec { return a.quarter(a.mean(at(1), at(2)), a.mean(at(0), at(3))) }
	return func() {
		var columns [4]vec
		for pair := range 2 {
			column := func(bytes int) vec {
				return binomial(func(i int) vec { return a.load(rows[i].Offset(16*pair - 8 + bytes)) })
			}
			first, second := column(0), column(4*a.lanes)
			columns[2*pair], columns[2*pair+1] = a.apply(a.VPUNPCKLQDQ, first, second), a.apply(a.VPUNPCKHQDQ, first, second)
		}
		a.write(dst, a.pairsInOrder(binomial(func(i int) vec { return columns[i] })))
	}
})

var _ = forPass("enlarge", func(a *asm) func() {
	dst, side := a.pixels("Dst"), a.scalar(a.field("Y"))
	a.ANDQ(operand.U8(1), side)
	a.LEAQ(mem{Base: side, Index: side, Scale: 1, Disp: -1}, side)
	own, other := mem{Base: a.rowAt(operand.I32(0)), Index: a.x, Scale: 2, Disp: -8}, mem{Base: a.rowAt(side), Index: a.x, Scale: 2, Disp: -8}
	// The lanes of each texel's two sources, in a vector that starts a texel early.
	at := a.add(a.shr(a.load(a.laneNumbers()), 1), a.and(a.number("X", 0), a.int(1)))
	near := a.add(a.and(at, a.int(^1)), a.add(a.and(a.load(a.laneNumbers()), a.int(1)), a.int(2)))
	far := a.add(near, a.sub(a.shl(a.and(at, a.int(1)), 2), a.int(2)))
	return func() {
		columns := a.quarter(a.load(own), a.load(other))
		a.write(dst, a.quarter(a.apply(a.VPERMD, near, columns), a.apply(a.VPERMD, far, columns)))
	}
})

var _ = forPass("convolve", func(a *asm) func() {
	dst, level := a.pixels("Dst"), a.pixels("level")
	step := a.scalar(a.field("Step").Offset(4))
	a.IMULQ(a.scalar(a.field("level.stride")), step)
	a.LEAQ(mem{Base: step, Index: a.scalar(a.field("Step")), Scale: 8}, step)
	var weights [1 + prepare.BlurRadius]func() vec
	for i := range weights {
		weights[i] = a.park(a.both(a.number("Weights", prepare.BlurRadius-i)))
	}
	return func() {
		before, after := a.GP64(), a.GP64()
		a.LEAQ(level, before)
		a.MOVQ(before, after)
		sum := a.apply(a.VPMULHRSW, weights[0](), level)
		for _, weight := range weights[1:] {
			a.SUBQ(step, before)
			a.ADDQ(step, after)
			sum = a.add16(sum, a.apply(a.VPMULHRSW, a.mean(a.load(mem{Base: before}), mem{Base: after}), weight()))
		}
		a.write(dst, sum)
	}
})
