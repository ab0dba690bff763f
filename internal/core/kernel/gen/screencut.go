package main

import "example.com/glview/internal/core/pixel"

// This follows pixel.Keyer.Cut.

var _ = forPass("screenCut", screenCut)

func screenCut(a *asm) func() {
	dst, picture, plates, shares, changes := a.pixels("Dst"), a.pixels("picture"), a.pixels("plate"), a.pixels("weights"), a.pixels("changes")
	k := a.keyer()
	return func() {
		// Most pixels are cleared, and most of the rest are opaque and only lose their spill.
		a.PREFETCHT0(a.rowsAhead("plate", plates))
		result, masks := a.load(a.int(0)), a.channel(a.read(plates), 3)
		portions := a.and(a.read(shares), a.int(0xffff))
		a.unlessAll(a.equal(a.or(portions, a.apply(a.VPSUBUSB, masks, a.int(128))), a.int(0)), func() {
			a.PREFETCHT0(a.rowsAhead("picture", picture))
			own := a.read(picture)
			plain := a.equal(a.or(a.or(portions, a.shl(masks, 16)), a.and(own, a.splat(alphaByte))), a.splat(alphaByte|128<<16|255))
			a.move(k.despilled(own, a.read(shares), a.number("Keyer.Despill", 0)), result)
			a.unlessAll(plain, func() { a.move(k.cut(picture, plates, shares, changes), result) })
		})
		a.write(dst, result)
	}
}

func (a *asm) denoised(change vec) vec {
	within := func(v vec) vec { return a.min(a.max(v, a.int(-pixel.DeadZone)), a.int(pixel.DeadZone)) }
	beyond := a.sub(change, within(change))
	return a.add(beyond, within(beyond))
}

func (k keyer) leftOver(left, right vec) vec {
	left, right = k.scaled(left, k.number("Keyer.HueLeft", 0)), k.scaled(right, k.number("Keyer.HueRight", 0))
	least, most := k.min(left, right), k.max(k.max(left, right), k.int(0))
	return k.min(k.sub(k.sub(k.shl(least, 2), k.sar(k.mul(most, k.int(9)), 2)), k.int(8)), least)
}

// despilled takes and returns pixels whose colour is times their alpha.
func (k keyer) despilled(texels, weights, strength vec) vec {
	left, right := k.dotBytes(texels, k.left()), k.dotBytes(texels, k.right())
	stray := k.min(k.max(k.min(left, right), k.int(0)), k.max(left, right))
	light := k.add(k.channel(k.asGreen(texels), 1), k.shr(texels, 24+3))
	spill := k.add(k.shr(k.mul16(light, k.channel(weights, 2)), 2), k.mul(stray, k.channel(weights, 3)))
	spill = k.denoised(k.sar(k.add(spill, k.int(64)), 7))
	least := k.leftOver(left, right)
	spill = k.scaled(k.choose(k.greater(least, k.int(0)), k.max(spill, least), spill), strength)
	c := each(func(i int) vec { return k.sub(k.channel(texels, i), k.scaled(spill, k.number("Keyer.Tint", i))) })
	return k.saturated(c[0], c[1], c[2], k.channel(texels, 3))
}

// unmixed returns pixels whose colour is times their alpha.
func (k keyer) unmixed(picture, plates, changes mem) vec {
	first := k.sub(k.clamp(k.estimate(k.read(picture), k.read(plates)), k.int(255)), k.int(32))
	alpha := k.add(k.sar(k.sub(k.shl(first, 8), first), 7), k.sub(k.shl(k.channel(k.read(changes), 3), 1), k.int(256)))
	alpha = k.clamp(k.add(alpha, k.clamp(k.sub(alpha, k.int(pixel.NearlySolid)), k.int(pixel.SolidBoost))), k.int(255))
	change := k.asGreen(k.read(changes))
	c := each(func(i int) vec {
		left := k.sub(k.channel(k.read(picture), i), k.div255(k.mul16(k.from(255, alpha), k.channel(k.read(plates), i))))
		return k.add(left, k.scaled(k.denoised(k.sub(k.channel(change, i), k.int(128))), k.number("Keyer.Despill", 0)))
	})
	return k.saturated(c[0], c[1], c[2], alpha)
}

func (k keyer) cut(picture, plates, shares, changes mem) vec {
	unmixed, opaque := k.unmixed(picture, plates, changes), k.or(k.read(picture), k.splat(alphaByte))
	held := k.shr(k.mul16(k.apply(k.VPSUBUSB, k.channel(k.read(plates), 3), k.int(128)), k.int(259)), 7)
	free, plain := k.from(256, held), k.channel(k.read(shares), 0)
	plain = k.add(plain, k.scaled(k.from(255, plain), held))
	network := k.both(k.min(k.scaled(k.channel(k.read(shares), 1), free), k.from(255, plain)))
	plain = k.both(plain)
	weigh := func(half func(vec) vec) vec {
		return k.div255(k.add16(k.mul16(half(opaque), plain), k.mul16(half(unmixed), network)))
	}
	mixed := k.or(weigh(k.lowBytes), k.shl(weigh(k.highBytes), 8))
	mixed = k.despilled(mixed, k.read(shares), k.scaled(free, k.number("Keyer.Despill", 0)))

	alpha := k.channel(mixed, 3)
	c := each(func(i int) vec {
		return k.div(k.add(k.mul16(k.channel(mixed, i), k.int(255)), k.shr(alpha, 1)), k.max(alpha, k.int(1)))
	})
	alpha = k.min(alpha, k.shl(k.sub(alpha, k.number("Keyer.Floor", 0)), 1))
	clipped := k.clamp(k.scaled(k.sub(alpha, k.number("Keyer.Black", 0)), k.number("Keyer.ClipSlope", 0)), k.int(255))
	limit := k.min(k.shl(k.channel(k.read(plates), 3), 1), k.int(255))
	coverage := k.coverage(k.read(picture), k.min(k.max(clipped, held), limit))
	return k.choose(k.equal(coverage, k.int(0)), k.int(0), k.saturated(c[0], c[1], c[2], coverage))
}
