package main

import "example.com/glview/internal/core/pixel"

// This follows pixel.Keyer.Cut.

var _ = forPass("screenCut", screenCut)

func screenCut(a *asm) func() {
	dst, picture, plates, shares, changes := a.pixels("Dst"), a.pixels("picture"), a.pixels("plate"), a.pixels("weights"), a.pixels("changes")
	return func() {
		own, weights, masks := a.read(picture), a.read(shares), a.channel(a.read(plates), 3)
		// Most pixels are opaque and stay as they are, or are cleared.
		kept := a.equal(a.or(a.or(weights, a.shl(masks, 16)), a.and(own, a.splat(alphaByte))), a.splat(alphaByte|128<<16|255))
		result := a.choose(kept, own, a.load(a.int(0)))
		doubtful := a.choose(kept, a.int(0), a.or(weights, a.apply(a.VPSUBUSB, masks, a.int(128))))
		a.unlessAll(a.equal(doubtful, a.int(0)), func() { a.move(a.cut(picture, plates, shares, changes), result) })
		a.write(dst, result)
	}
}

func (a *asm) denoised(change vec) vec {
	within := func(v vec) vec { return a.min(a.max(v, a.int(-pixel.DeadZone)), a.int(pixel.DeadZone)) }
	beyond := a.sub(change, within(change))
	return a.add(beyond, within(beyond))
}

// unmixed returns the colour, times alpha, that is left without the plate.
func (a *asm) unmixed(picture, plates, changes mem, alpha vec) vec {
	change := a.asGreen(a.read(changes))
	return a.pack(each(func(i int) vec {
		c := a.sub(a.channel(a.read(picture), i), a.div255(a.mul16(a.from(255, alpha), a.channel(a.read(plates), i))))
		return a.clamp(a.add(c, a.scaled(a.denoised(a.sub(a.channel(change, i), a.int(128))), a.number("Keyer.Despill", 0))), alpha)
	}), a.load(a.int(0)))
}

// lessLeftOver takes what pixel.Keyer.leftOver finds off a colour.
func (a *asm) lessLeftOver(c, plate vec) vec {
	side := func(name string) vec {
		weights := a.byteWeights(name)
		return a.side(a.dotBytes(c, weights), a.dotBytes(plate, weights))
	}
	left, right := side("Left"), side("Right")
	least := a.max(a.min(left, right), a.int(0))
	share := a.clamp(a.sub(a.shl(least, 2), a.sar(a.mul(a.max(left, right), a.int(9)), 2)), least)
	share = a.scaled(a.mul16(share, a.from(1, a.number("Keyer.Blue", 0))), a.number("Keyer.Despill", 0))
	p := a.channels(plate)
	grey := a.min(p[0], a.min(p[1], p[2]))
	return a.pack(each(func(i int) vec {
		return a.max(a.sub(a.channel(c, i), a.scaled(a.sub(p[i], grey), share)), a.int(0))
	}), a.load(a.int(0)))
}

func (a *asm) cut(picture, plates, shares, changes mem) vec {
	first := a.mul16(a.clamp(a.sub(a.estimate(a.read(picture), a.read(plates)), a.int(32)), a.int(128)), a.int(255))
	alpha := a.clamp(a.add(a.shr(first, 7), a.sub(a.shl(a.channel(a.read(changes), 3), 1), a.int(256))), a.int(255))
	alpha = a.min(a.add(alpha, a.clamp(a.sub(alpha, a.int(pixel.NearlySolid)), a.int(pixel.SolidBoost))), a.int(255))
	unmixed := a.lessLeftOver(a.unmixed(picture, plates, changes, alpha), a.read(plates))

	held := a.shr(a.mul16(a.apply(a.VPSUBUSB, a.channel(a.read(plates), 3), a.int(128)), a.int(259)), 7)
	plain := a.channel(a.read(shares), 0)
	plain = a.add(plain, a.scaled(a.from(255, plain), held))
	network, parkedHeld := a.scaled(a.channel(a.read(shares), 1), a.from(256, held)), a.park(held)
	total := a.add(a.mul16(plain, a.int(255)), a.mul16(alpha, network))

	colour := a.load(a.int(0))
	for i := range 3 {
		sum := a.add(a.mul16(a.channel(a.read(picture), i), plain), a.mul16(a.channel(unmixed, i), network))
		colour = a.or(colour, a.shl(a.div(a.add(a.mul(sum, a.int(255)), a.shr(total, 1)), a.max(total, a.int(1))), 8*i))
	}

	clipped := a.clamp(a.scaled(a.sub(a.div255(total), a.number("Keyer.Black", 0)), a.number("Keyer.ClipSlope", 0)), a.int(255))
	limit := a.min(a.shl(a.channel(a.read(plates), 3), 1), a.int(255))
	coverage := a.coverage(a.read(picture), a.min(a.max(clipped, parkedHeld()), limit))
	return a.choose(a.equal(coverage, a.int(0)), a.int(0), a.withAlpha(colour, coverage))
}
