package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
)

// firstWeight is how many bytes of a filter say where its samples start.
const firstWeight = 4

// planeFilter returns the address of the filter for a texel, and overwrites that.
func (a *asm) planeFilter(texel, filterBytes reg.GPVirtual) mem {
	a.IMULQ(filterBytes, texel)
	a.ADDQ(a.field("filters.corner"), texel)
	return mem{Base: texel}
}

func (a *asm) planeFilterBytes() reg.GPVirtual {
	bytes := a.scalar(a.field("Pairs"))
	a.INCQ(bytes)
	a.SHLQ(immediate(2), bytes)
	return bytes
}

// eachOffset writes a loop over the offsets of a filter's weights, so many bytes at a time.
func (a *asm) eachOffset(from int, filterBytes reg.GPVirtual, step int, body func(offset reg.GPVirtual)) {
	offset, next := a.GP64(), a.label("taps")
	a.MOVQ(operand.U32(from), offset)
	a.Label(string(next))
	body(offset)
	a.ADDQ(immediate(step), offset)
	a.CMPQ(offset, filterBytes)
	a.JB(next)
}

var _ = forPass("planeColumns", func(a *asm) func() {
	dst, filterBytes := a.stream("Dst", 2), a.planeFilterBytes()
	filter := a.planeFilter(a.scalar(a.field("Y")), filterBytes)
	stride, top := a.scalar(a.field("plane.stride")), a.scalar(filter)
	a.SUBQ(a.scalar(a.at(0, 1)), top)
	a.IMULQ(stride, top)
	a.ADDQ(a.field("plane.corner"), top)
	return func() {
		sum := a.load(a.int(0))
		total := func(bytes uint8) {
			row := a.GP64()
			a.LEAQ(mem{Base: top, Index: a.x, Scale: bytes}, row)
			a.eachOffset(firstWeight, filterBytes, 4, func(offset reg.GPVirtual) {
				pair := a.samplePairs(mem{Base: row}, mem{Base: row, Index: stride, Scale: 1}, bytes)
				a.VPADDD(a.apply(a.VPMADDWD, pair, a.spread(filter.Idx(offset, 1))), sum, sum)
				a.LEAQ(mem{Base: row, Index: stride, Scale: 2}, row)
			})
		}
		a.ifSet("Deep", func() { total(2) }, func() {
			total(1)
			a.move(a.shl(sum, 2), sum)
		})
		a.writeShorts(dst, a.roundTo(sum, pixel.FilterBits-pixel.ColumnBits, pixel.ColumnMax))
	}
})

var _ = forPass("planeRows", func(a *asm) func() {
	dst, filterBytes, row := a.stream("Dst", 2), a.planeFilterBytes(), a.scalar(a.at(0, 0))
	a.NEGQ(row)
	a.ADDQ(row, row)
	a.ADDQ(a.field("plane.corner"), row)

	// filterOf steps from the vector's first filter, but in the tail, which has fewer.
	firstFilter := a.AllocLocal(8) // as the registers are all taken
	filterOf := func(lane int) mem {
		if a.inTail {
			return a.planeFilter(a.texelOf(lane), filterBytes)
		}
		filter := a.GP64()
		a.IMUL3Q(operand.I8(lane), filterBytes, filter)
		a.ADDQ(firstFilter, filter)
		return mem{Base: filter}
	}
	weigh := func(samples, weights mem) vec {
		term := a.XMM()
		a.VMOVDQU(samples, term)
		a.VPMADDWD(weights, term, term)
		return term
	}
	// partial returns four sums in each 128 bits, which make one texel of every four.
	partial := func(first int) vec {
		const step = 2 * prepare.PlaneRowTaps
		filters, starts, sums := make([]mem, a.lanes/4), make([]reg.GPVirtual, a.lanes/4), make([]vec, a.lanes/4)
		for k := range filters {
			filters[k] = filterOf(first + 4*k)
			starts[k] = a.scalar(filters[k])
			sums[k] = weigh(mem{Base: row, Index: starts[k], Scale: 2}, filters[k].Offset(firstWeight))
		}
		done := a.label("weighed")
		a.CMPQ(filterBytes, immediate(firstWeight+step))
		a.JEQ(done)
		for _, start := range starts {
			a.LEAQ(mem{Base: row, Index: start, Scale: 2, Disp: -firstWeight}, start)
		}
		a.eachOffset(firstWeight+step, filterBytes, step, func(offset reg.GPVirtual) {
			for k, sum := range sums {
				a.VPADDD(weigh(mem{Base: starts[k], Index: offset, Scale: 1}, filters[k].Idx(offset, 1)), sum, sum)
			}
		})
		a.Label(string(done))
		return a.joinQuarters(func(k int) reg.Register { return sums[k] })
	}
	fold := func(low, high func(...op), x, y vec) vec { return a.add(a.apply(low, x, y), a.apply(high, x, y)) }
	return func() {
		a.MOVQ(a.planeFilter(a.texelOf(0), filterBytes).Base, firstFilter)
		pair := func(first int) vec { return fold(a.VPUNPCKLDQ, a.VPUNPCKHDQ, partial(first), partial(first+1)) }
		sums := fold(a.VPUNPCKLQDQ, a.VPUNPCKHQDQ, pair(0), pair(2))
		a.writeShorts(dst, a.roundTo(sums, pixel.FilterBits+pixel.ColumnBits, pixel.DeepMax))
	}
})

// roundTo takes so many bits off, and keeps the result from 0 to most.
func (a *asm) roundTo(v vec, bits int, most uint32) vec {
	return a.clamp(a.sar(a.add(v, a.splat(1<<(bits-1))), bits), a.splat(most))
}

// writeShorts stores each lane in 16 bits, and never one past the end of the row.
func (a *asm) writeShorts(m mem, v vec) {
	switch {
	case a.masks && a.inTail:
		a.VPMOVDW(v, a.tail, m)
	case a.masks:
		a.VPMOVDW(v, m)
	case a.inTail:
		lanes := a.AllocLocal(4 * a.lanes)
		a.move(v, lanes)
		a.eachLaneOfTail(m, func(lane reg.GPVirtual, to mem) {
			short := a.GP64()
			a.MOVLQSX(lanes.Idx(lane, 4), short)
			a.MOVW(short.As16(), to)
		})
	default:
		a.VMOVDQU(a.pairsInOrder(a.apply(a.VPACKUSDW, v, v)).AsX(), m)
	}
}

// eachLaneOfTail writes a loop over the lanes that hold texels, and their places from m on.
func (a *asm) eachLaneOfTail(m mem, store func(lane reg.GPVirtual, to mem)) {
	lane, x, next := a.GP64(), a.GP64(), a.label("lane")
	a.XORQ(lane, lane)
	a.MOVQ(a.x, x)
	a.Label(string(next))
	store(lane, m.Idx(x, m.Scale))
	a.INCQ(lane)
	a.INCQ(x)
	a.CMPQ(x, a.width)
	a.JB(next)
}
