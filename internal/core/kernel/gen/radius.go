package main

var _ = forPass("corners", func(a *asm) func() {
	dst, radius := a.pixels("Dst"), a.number("Radius", 0)
	past := func(at vec, axis int) vec {
		inside := a.min(at, a.sub(a.sub(a.number("Size", axis), a.int(1)), at))
		return a.max(a.sub(a.sub(radius, a.shl(inside, 4)), a.int(8)), a.int(0))
	}
	y, band := past(a.number("Y", 0), 1), a.add(a.shr(radius, 1), a.int(8))
	less := func(r, x, y vec) vec { return a.sub(a.sub(a.mul(r, r), a.mul(x, x)), a.mul(y, y)) }
	return func() {
		x := past(a.add(a.add(a.spread(a.x), a.laneNumbers()), a.number("X", 0)), 0)
		coarse := less(a.shr(radius, 4), a.shr(x, 4), a.shr(y, 4))
		depth := a.clamp(less(a.add(radius, a.int(8)), x, y), a.shl(radius, 5))
		level := a.shr(a.add(a.mul(depth, a.number("Gain", 0)), a.int(1<<22)), 23)
		level = a.choose(a.greater(a.load(a.int(0)), a.add(coarse, band)), a.int(0), level)
		level = a.choose(a.greater(coarse, band), a.int(255), level)
		a.write(dst, a.shl(a.choose(a.equal(a.min(x, y), a.int(0)), a.int(255), level), 24))
	}
})
