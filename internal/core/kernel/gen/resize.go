package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/pixel"
)

// A pixel.Wide takes four lanes.

// filterOf returns the address of the filter for a texel, and overwrites that.
func (a *asm) filterOf(texel reg.GPVirtual) mem {
	a.IMULQ(a.scalar(a.field("Stride")), texel)
	a.SHLQ(operand.U8(2), texel)
	a.ADDQ(a.field("filters.corner"), texel)
	return mem{Base: texel}
}

// eachTap writes a loop over a filter's weights.
func (a *asm) eachTap(filter mem, tap func(weight mem)) {
	weight, left, next := a.GP64(), a.scalar(filter.Offset(4)), a.label("tap")
	a.LEAQ(filter.Offset(8), weight)
	a.Label(string(next))
	tap(mem{Base: weight})
	a.ADDQ(operand.U8(4), weight)
	a.DECQ(left)
	a.JG(next)
}

// mulShort multiplies numbers that fit 16 bits, of which x is not negative.
func (a *asm) mulShort(x, y vec) vec {
	if a.arm {
		return a.mul(x, y)
	}
	return a.apply(a.VPMADDWD, x, y)
}

func (a *asm) roundWide(sum vec) vec {
	return a.sar(a.add(sum, a.int(1<<(pixel.FilterBits-1))), pixel.FilterBits)
}

func (a *asm) wideAlphas(v vec) vec { return a.apply(a.VPSHUFD, v, immediate(0xff)) }

// inAlphaLanes returns a constant with v in the alpha lane of each Wide.
func (a *asm) inAlphaLanes(name string, v uint32) mem {
	return a.table(name, func(i int) uint32 { return uint32(i%4/3) * v })
}

var _ = forPass("resizeColumns", func(a *asm) func() {
	dst, widen, filter := a.pixels("Dst"), a.widener(a.VPMOVZXBD), a.filterOf(a.scalar(a.field("Y")))
	stride, top := a.scalar(a.field("picture.stride")), a.scalar(filter)
	a.SUBQ(a.scalar(a.at(0, 1)), top)
	a.IMULQ(stride, top)
	a.ADDQ(a.field("picture.corner"), top)
	return func() {
		sum := a.load(a.int(0))
		total := func(term func(texel, weight vec) vec) {
			row := a.GP64()
			a.LEAQ(mem{Base: top, Index: a.x, Scale: 1}, row)
			a.eachTap(filter, func(weight mem) {
				a.VPADDD(term(widen(mem{Base: row}), a.spread(weight)), sum, sum)
				a.ADDQ(stride, row)
			})
		}
		a.ifSet("Opaque", func() {
			total(a.mulShort)
			a.move(a.sub(a.shl(sum, 8), sum), sum)
		}, func() {
			total(func(texel, weight vec) vec {
				return a.mul(a.mul16(a.or(texel, a.inAlphaLanes("wideSolid", 255)), a.wideAlphas(texel)), weight)
			})
		})
		a.write(dst, a.roundWide(sum))
	}
})

// texelOf returns the column of one lane of the vector in hand. Those past the
// end of the row repeat the last.
func (a *asm) texelOf(lane int) reg.GPVirtual {
	x := a.GP64()
	a.LEAQ(mem{Base: a.x, Disp: lane}, x)
	if a.inTail {
		last := a.GP64()
		a.MOVQ(a.width, last)
		a.DECQ(last)
		a.CMPQ(x, last)
		a.CMOVQGT(last, x)
	}
	a.ADDQ(a.scalar(a.field("X")), x)
	return x
}

// joinQuarters returns a vector whose kth 128 bits are quarter(k).
func (a *asm) joinQuarters(quarter func(k int) reg.Register) vec {
	v := a.load(a.int(0))
	for k := range a.lanes / 4 {
		a.insert(quarter(k), v, k)
	}
	return v
}

// weighRow returns the sum for one pixel of the vector in hand.
func (a *asm) weighRow(lane int) reg.Register {
	filter := a.filterOf(a.texelOf(lane))
	texel, sum, term := a.scalar(filter), a.XMM(), a.XMM()
	a.SUBQ(a.scalar(a.at(0, 0)), texel)
	a.SHLQ(operand.U8(4), texel)
	a.ADDQ(a.field("columns.corner"), texel)
	a.VMOVDQU(a.int(0), sum)
	a.eachTap(filter, func(weight mem) {
		a.VPBROADCASTD(weight, term)
		a.VPMULLD(mem{Base: texel}, term, term)
		a.VPADDD(term, sum, sum)
		a.ADDQ(operand.U8(16), texel)
	})
	return sum
}

// narrow is pixel.Wide.Narrow, with a channel in each lane.
func (a *asm) narrow(w vec) vec {
	alpha := a.wideAlphas(w)
	v := a.clamp(w, alpha)
	result := a.div255(a.min(v, a.int(255*255)))
	a.unlessAll(a.equal(alpha, a.int(255*255)), func() {
		// An alpha that overshoots takes n past 24 bits, so the quotient is checked.
		n := a.add(a.sub(a.shl(v, 8), v), a.shr(alpha, 1))
		q := a.div(n, alpha)
		rest := a.sub(n, a.mul(q, alpha))
		q = a.add(a.add(q, a.sar(rest, 31)), a.add(a.sar(a.sub(rest, alpha), 31), a.int(1)))
		colours := a.choose(a.equal(a.load(a.inAlphaLanes("wideOnes", 1)), a.int(1)), result, q)
		a.move(a.choose(a.greater(alpha, a.int(127)), colours, a.load(a.int(0))), result)
	})
	return result
}

var _ = forPass("resizeRows", func(a *asm) func() {
	dst := a.pixels("Dst")
	return func() {
		// Packing takes a texel from each of four vectors in turn.
		every4th := func(first int) vec {
			sums := a.joinQuarters(func(k int) reg.Register { return a.weighRow(first + 4*k) })
			return a.narrow(a.roundWide(sums))
		}
		pair := func(first int) vec { return a.apply(a.VPACKUSDW, every4th(first), every4th(first+1)) }
		a.write(dst, a.apply(a.VPACKUSWB, pair(0), pair(2)))
	}
})
