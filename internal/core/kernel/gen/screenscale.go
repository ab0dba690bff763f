package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/matte"
)

// These are the keyer's passes that go from one scale to the next. They sum
// alternate bytes in the halves of each lane.

var (
	_ = forPass("screenCells", screenCells)
	_ = forPass("screenEnlarge", screenEnlarge)
	_ = forPass("screenSpread", screenEnlarge)
)

// meanOfHalves joins sums of even and odd bytes, whose weights came to 1<<shift.
func (a *asm) meanOfHalves(even, odd vec, shift int) vec {
	half := a.splat16(1 << (shift - 1))
	return a.or(a.apply(a.VPSRLW, a.add16(even, half), immediate(shift)), a.and(a.shl(a.add16(odd, half), 8-shift), a.splat(^uint32(evenBytes))))
}

// transpose swaps rows and columns in each square of four lanes by four vectors.
func (a *asm) transpose(v [4]vec) [4]vec {
	low01, high01 := a.apply(a.VPUNPCKLDQ, v[0], v[1]), a.apply(a.VPUNPCKHDQ, v[0], v[1])
	low23, high23 := a.apply(a.VPUNPCKLDQ, v[2], v[3]), a.apply(a.VPUNPCKHDQ, v[2], v[3])
	return [4]vec{
		a.apply(a.VPUNPCKLQDQ, low01, low23), a.apply(a.VPUNPCKHQDQ, low01, low23),
		a.apply(a.VPUNPCKLQDQ, high01, high23), a.apply(a.VPUNPCKHQDQ, high01, high23),
	}
}

func screenCells(a *asm) func() {
	dst, stride, left, right := a.pixels("Dst"), a.scalar(a.field("picture.stride")), a.byteWeights("Left"), a.byteWeights("Right")
	return func() {
		var evens, odds [4]func() vec
		for n := range evens {
			from, even, odd := a.texel("picture", 4*matte.Ratio).Offset(4*n*a.lanes), a.load(a.int(0)), a.load(a.int(0))
			a.partly(matte.Ratio, n*a.lanes, func() {
				for range matte.Ratio {
					texels := a.withCast(a.read(from), left, right)
					even, odd = a.add16(even, a.lowBytes(texels)), a.add16(odd, a.highBytes(texels))
					a.ADDQ(stride, from.Base)
				}
			})
			evens[n], odds[n] = a.park(even), a.park(odd)
		}
		across := func(columns [4]func() vec) vec {
			v := a.transpose([4]vec{columns[0](), columns[1](), columns[2](), columns[3]()})
			return a.add16(a.add16(v[0], v[1]), a.add16(v[2], v[3]))
		}
		a.write(dst, a.inOrder(a.meanOfHalves(across(evens), across(odds), 4)))
	}
}

// locate returns 2*at - 3: where a texel lies in the coarser map, in eighths.
func (a *asm) locate(at reg.GPVirtual) reg.GPVirtual {
	a.LEAQ(mem{Base: at, Index: at, Scale: 1, Disp: -3}, at)
	return at
}

// enlargeRows returns the coarse rows above and below, as if they began at
// column 0, and the lower one's weight.
func (a *asm) enlargeRows() (above, below reg.GPVirtual, lower vec) {
	above, stride, column := a.locate(a.scalar(a.field("Y"))), a.scalar(a.field("coarse.stride")), a.scalar(a.at(0, 0))
	lower = a.both(a.and(a.spread(above), a.int(7)))
	a.SARQ(immediate(3), above)
	a.SUBQ(a.scalar(a.at(0, 1)), above)
	a.IMULQ(stride, above)
	a.SHLQ(immediate(bits.TrailingZeros(uint(4*a.words()))), column)
	a.SUBQ(column, above)
	a.ADDQ(a.field("coarse.corner"), above)
	a.ADDQ(above, stride)
	return above, stride, lower
}

func screenEnlarge(a *asm) func() {
	dst, wordBits, start := a.pixels("Dst"), bits.TrailingZeros(uint(a.words())), a.scalar(a.field("X"))
	above, below, lower := a.enlargeRows()
	upper := a.sub(a.load(a.splat16(8)), lower)
	steps, quads := a.shl(a.shr(a.load(a.laneNumbers()), wordBits), 1), a.and(a.load(a.laneNumbers()), a.int(int32(a.words()-1)))
	return func() {
		first := a.GP64()
		a.MOVQ(a.x, first)
		a.SHRQ(immediate(wordBits), first)
		a.ADDQ(start, first)
		eighths := a.add(a.and(a.spread(a.locate(first)), a.int(7)), steps)
		a.SARQ(immediate(3), first)
		a.SHLQ(immediate(2+wordBits), first)

		lanes, right := a.add(a.shl(a.shr(eighths, 3), wordBits), quads), a.both(a.and(eighths, a.int(7)))
		column := func(offset int, weight vec) (even, odd vec) {
			top := a.apply(a.VPERMD, lanes, mem{Base: above, Index: first, Scale: 1, Disp: offset})
			bottom := a.apply(a.VPERMD, lanes, mem{Base: below, Index: first, Scale: 1, Disp: offset})
			weigh := func(half func(vec) vec) vec {
				return a.mul16(a.add16(a.mul16(half(top), upper), a.mul16(half(bottom), lower)), weight)
			}
			return weigh(a.lowBytes), weigh(a.highBytes)
		}
		evenLeft, oddLeft := column(0, a.sub(a.load(a.splat16(8)), right))
		evenRight, oddRight := column(4*a.words(), right)
		a.write(dst, a.meanOfHalves(a.add16(evenLeft, evenRight), a.add16(oddLeft, oddRight), 6))
	}
}
