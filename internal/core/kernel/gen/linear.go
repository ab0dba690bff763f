package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/pixel"
)

// overlap is pixel's, with 128 taken off each side's share.
func (a *asm) overlap(near, far vec) vec {
	within := func(distance vec) vec {
		return a.min(a.max(a.sar(distance, pixel.EdgeBits-8), a.int(-128)), a.int(128))
	}
	return a.max(a.add(within(near), within(far)), a.int(0))
}

// round16 divides by 65,536, rounding.
func (a *asm) round16(v vec) vec { return a.shr(a.add(v, a.splat(1<<15)), 16) }

// feather is pixel.Edges.Feather.
func (w walker) feather(dx, opacity vec) vec {
	return w.round16(w.mul(w.mul16(w.overlap(w.across(dx)), opacity), w.overlap(w.down(dx))))
}

// neighbours returns pixel.Neighbours for one axis, but that the second texel
// always follows the first: the last texel is the second, with all the weight.
func (w walker) neighbours(axis, length string) func(dx vec) (first, weight vec) {
	last := w.last(length)
	lastCentre, lastFirst := w.park(w.shl(last, pixel.TexelBits)), w.park(w.max(w.sub(last, w.int(1)), w.int(0)))
	return func(dx vec) (first, weight vec) {
		fromCentre := w.clamp(w.sub(w.position(axis, dx), w.int(128)), lastCentre())
		first = w.min(w.shr(fromCentre, pixel.TexelBits), lastFirst())
		return first, w.sub(fromCentre, w.shl(first, pixel.TexelBits))
	}
}

// A texelPairs has two texels that lie side by side in each 64 bits. Of every
// four pixels, the first vector serves two and the second the other two.
type texelPairs [2]vec

// pairLoader returns a function that loads the texels at an index and after it,
// from one row and the next. Plain loads are several times as fast as gathers.
func (w walker) pairLoader() func(index vec) [2]texelPairs {
	lower, indices := w.scalar(w.field("Src.stride")), w.AllocLocal(4*w.lanes)
	w.CMPL(w.field("TextureHeight"), operand.U8(1))
	w.branch(w.JNE, func() { w.XORQ(lower, lower) }, func() {})
	w.ADDQ(w.texture, lower)
	rows := [...]reg.Register{w.texture, lower}
	return func(index vec) (pairs [2]texelPairs) {
		for row := range pairs {
			pairs[row] = texelPairs{w.vec(), w.vec()}
		}
		w.CMPL(w.field("TextureWidth"), operand.U8(1))
		w.branch(w.JNE, func() { // nothing lies beside the texel
			for row, base := range rows {
				texels := w.gather(base, index)
				w.VPUNPCKLDQ(texels, texels, pairs[row][0])
				w.VPUNPCKHDQ(texels, texels, pairs[row][1])
			}
		}, func() {
			w.move(index, indices)
			for lane := 0; lane < w.lanes; lane += 2 {
				first, second := w.scalar(indices.Offset(4*lane)), w.scalar(indices.Offset(4*lane+4))
				for row, base := range rows {
					w.loadTwo(mem{Base: base, Index: first, Scale: 4}, mem{Base: base, Index: second, Scale: 4}, pairs[row][lane/2%2], lane/4)
				}
			}
		})
		return pairs
	}
}

// loadTwo puts 64 bits from each of two places in one 128-bit part of v. Part 0 must come first.
func (a *asm) loadTwo(first, second mem, v vec, part int) {
	if part == 0 {
		a.VPUNPCKLQDQ(a.convert(a.VPBROADCASTQ, second), a.convert(a.VPBROADCASTQ, first), v)
		return
	}
	low, high := a.XMM(), a.XMM()
	a.VMOVQ(first, low)
	a.VMOVQ(second, high)
	a.VPUNPCKLQDQ(high, low, low)
	a.insert(low, v, part)
}

// weighPairs returns each channel's pixel.Cover for a pair of texels, less 2^15
// to suit a signed multiply, times their weights. Both arguments fill both halves of a lane.
func (a *asm) weighPairs(pairs texelPairs, opacity, weights func() vec) func(channel int) vec {
	sorted := a.shuffle("pairChannels", func(i int) int { return i&9 | i&2<<1 | i&4>>1 })
	first, second := a.apply(a.VPSHUFB, pairs[0], sorted), a.apply(a.VPSHUFB, pairs[1], sorted)
	rg, ba := a.vec(), a.vec()
	a.VSHUFPS(immediate(0b10_00_10_00), second, first, rg)
	a.VSHUFPS(immediate(0b11_01_11_01), second, first, ba)
	c := a.div255(a.mul16(a.highBytes(ba), opacity()))
	return func(channel int) vec {
		var covered vec
		switch channel {
		case 0:
			covered = a.mul16(c, a.lowBytes(rg))
		case 1:
			covered = a.mul16(c, a.highBytes(rg))
		case 2:
			covered = a.mul16(c, a.lowBytes(ba))
		default:
			covered = a.mul16(c, a.splat16(255))
		}
		return a.apply(a.VPMADDWD, a.xor(covered, a.splat16(1<<15)), weights())
	}
}

// linear is pixel.Bilinear. Nothing is rounded until the end, so it can go across and then down.
func linear(a *asm) func() {
	rbs, gas, w := a.pixels("RB"), a.pixels("GA"), a.walker()
	columns, rows, loadPairs := w.neighbours("U", "TextureWidth"), w.neighbours("V", "TextureHeight"), w.pairLoader()
	stride, opacity := a.park(w.stride()), a.park(a.spreadByte(a.field("Opacity")))
	return func() {
		dx := w.offsets()
		feathered := a.park(a.both(w.feather(dx, opacity())))
		left, fx := columns(dx)
		across := a.park(a.or(a.from(256, fx), a.shl(fx, 16)))
		top, fy := rows(dx)
		pairs := loadPairs(a.add(a.mul(top, stride()), left))
		upper, lower := a.weighPairs(pairs[0], feathered, across), a.weighPairs(pairs[1], feathered, across)
		sum := func(channel int) vec {
			u := upper(channel)
			return a.add(a.add(a.shl(u, 8), a.mul(a.sub(lower(channel), u), fy)), a.splat(1<<31+1<<15))
		}
		join := func(low, high vec) vec { return a.or(a.shr(low, 16), a.and(high, a.splat(0xffff0000))) }
		a.move(join(sum(0), sum(2)), rbs)
		a.move(join(sum(1), sum(3)), gas)
	}
}
