package main

import "example.com/glview/internal/core/pixel"

// These passes change each texel by itself.

var _ = forPass("cut", func(a *asm) func() {
	dst, picture, matte := a.pixels("Dst"), a.pixels("picture"), a.pixels("matte")
	key := a.number("Key", 0)
	tolerance := a.apply(a.VPSHUFB, key, a.shuffle("alphas", func(i int) int { return i | 3 }))
	return func() {
		texel := a.number("Color", 0)
		a.ifSet("HasPicture", func() { a.move(a.read(picture), texel) }, func() {})
		a.ifSet("HasKey", func() {
			beyond := a.shl(a.apply(a.VPSUBUSB, a.apart(texel, key), tolerance), 8)
			a.move(a.choose(a.equal(beyond, a.int(0)), a.and(texel, a.splat(^uint32(alphaByte))), texel), texel)
		}, func() {})
		a.ifSet("HasMatte", func() { a.move(a.withAlpha(texel, a.coverage(texel, a.channel(a.read(matte), 3))), texel) }, func() {})
		a.write(dst, texel)
	}
})

var _ = forPass("grey", func(a *asm) func() {
	dst, picture := a.pixels("Dst"), a.pixels("picture")
	least, flip := a.shl(a.number("LeastAlpha", 0), 24), a.number("Flip", 0)
	return func() {
		texel := a.read(picture)
		a.write(dst, a.shl(a.xor(a.coverage(a.or(texel, least), a.grey(texel)), flip), 24))
	}
})

var _ = forPass("recolor", func(a *asm) func() {
	dst, picture, offset := a.pixels("Dst"), a.pixels("picture"), a.number("Offset", 0)
	var redAndBlue, green rgb
	for i, row := range []string{"Red", "Green", "Blue"} {
		low := func(n int) vec { return a.and(a.number(row, n), a.splat(0xffff)) }
		redAndBlue[i], green[i] = a.or(low(0), a.shl(a.number(row, 2), 16)), low(1)
	}
	return func() {
		texel := a.read(picture)
		rb, ga := a.lowBytes(texel), a.highBytes(texel)
		result := a.and(texel, a.splat(alphaByte))
		for i := range green {
			sum := a.add(a.add(a.apply(a.VPMADDWD, rb, redAndBlue[i]), a.apply(a.VPMADDWD, ga, green[i])), offset)
			result = a.or(result, a.shl(a.clamp(a.sar(sum, pixel.MatrixBits), a.int(255)), 8*i))
		}
		a.write(dst, result)
	}
})

var _ = forPass("shadow", func(a *asm) func() {
	dst, picture, outline, colour := a.pixels("Dst"), a.pixels("picture"), a.pixels("outline"), a.number("Color", 0)
	return func() {
		texel := a.read(picture)
		a.unlessAll(a.isOpaque(texel), func() {
			under, c := a.withAlpha(colour, a.coverage(a.read(outline), a.channel(colour, 3))), a.both(a.channel(texel, 3))
			a.move(a.overAny(a.mul16(a.lowBytes(texel), c), a.mul16(a.highBytes(a.or(texel, a.splat(alphaByte))), c), under), texel)
		})
		a.write(dst, texel)
	}
})
