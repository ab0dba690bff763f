package main

// scaled needs no gather: the texels of a vector lie within two of each row.
func scaled(a *asm) func() {
	dst, w, stride := a.pixels("Dst"), a.walker(), a.scalar(a.field("Src.stride"))
	lower := a.both(a.spreadByte(a.field("LowerShare")))
	upper := a.apply(a.VPSUBW, a.load(a.splat16(256)), lower)
	across := w.neighbours("U", "TextureWidth")
	return func() {
		left, fx := across(w.offsets())
		first := a.GP64()
		a.VMOVD(left.AsX(), first.As32())
		left = a.sub(left, a.spread(first))
		a.LEAQ(mem{Base: w.texture, Index: first, Scale: 4}, first)
		weights := a.or(a.from(256, fx), a.shl(fx, 16))

		// mix returns two channels of each pixel's neighbours, as signed halves, mixed down the column.
		mix := func(bytes func(vec) vec) (lefts, rights vec) {
			var rows [2]vec
			for i := range rows {
				at := mem{Base: first, Disp: 4 * a.lanes * i}
				sum := a.add16(a.mul16(bytes(a.load(at)), upper), a.mul16(bytes(a.load(at.Idx(stride, 1))), lower))
				rows[i] = a.xor(sum, a.splat16(1<<15))
			}
			return a.pick(rows, left), a.pick(rows, a.add(left, a.splat(1)))
		}
		level := func(pairs vec) vec { return a.add(a.apply(a.VPMADDWD, pairs, weights), a.splat(256<<15+1<<15)) }
		lows := func(lefts, rights vec) vec { return level(a.or(a.and(lefts, a.splat(0xffff)), a.shl(rights, 16))) }
		lefts, rights := mix(a.lowBytes)
		blue := level(a.or(a.shr(lefts, 16), a.and(rights, a.splat(0xffff0000))))
		pixels := a.or(a.shr(lows(lefts, rights), 16), a.and(blue, a.splat(0xff0000)))
		green := a.and(a.shr(lows(mix(a.highBytes)), 8), a.splat(0xff00))
		a.write(dst, a.or(a.or(pixels, green), a.splat(alphaByte)))
	}
}

// pick returns the lanes of two vectors that indices name.
func (a *asm) pick(from [2]vec, indices vec) vec {
	if a.masks {
		picked := a.load(indices)
		a.VPERMI2D(from[1], from[0], picked)
		return picked
	}
	inSecond := a.greater(indices, a.int(int32(a.lanes-1)))
	indices = a.and(indices, a.int(int32(a.lanes-1)))
	return a.choose(inSecond, a.apply(a.VPERMD, indices, from[1]), a.apply(a.VPERMD, indices, from[0]))
}
