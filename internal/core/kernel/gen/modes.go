package main

// A blend is a formula of pixel.BlendModes, for texels s with coverage c over pixels d.
type blend func(a *asm, s, d, c vec) vec

var blends = map[string]blend{
	"multiply":    separable(inHalves(multiply)),
	"screen":      separable(inverted(inHalves(multiply))),
	"overlay":     separable(func(a *asm, s, d vec) vec { return inHalves(hardLight)(a, d, s) }),
	"darken":      separable(func(a *asm, s, d vec) vec { return a.apply(a.VPMINUB, s, d) }),
	"lighten":     separable(func(a *asm, s, d vec) vec { return a.apply(a.VPMAXUB, s, d) }),
	"color-dodge": separable(inChannels(colorDodge)),
	"color-burn":  separable(inverted(inChannels(colorDodge))),
	"hard-light":  separable(inHalves(hardLight)),
	"soft-light":  separable(inChannels(softLight)),
	"difference":  separable((*asm).apart),
	"exclusion":   separable(inHalves(exclusion)),
	"add":         add,
	"erase":       erase,
	"atop":        atop,
}

func blended(formula blend) recipe {
	return func(a *asm) func() {
		a.heavy = true
		write, under, src, opacity := a.writer(), a.reader("Under"), a.reader("Src"), a.park(a.spreadByte(a.field("Opacity")))
		tint, isTinted := a.park(a.tint()), a.scalar(a.field("Tint"))
		a.SHLL(immediate(8), isTinted.As32())
		return func() {
			s := src()
			a.TESTL(isTinted.As32(), isTinted.As32())
			a.branch(a.JEQ, func() { a.move(inHalves(multiply)(a, s, tint()), s) }, func() {})
			write(formula(a, s, under(), a.coverage(s, opacity())))
		}
	}
}

// A mix gives the colour where a layer and the canvas overlap.
type mix func(a *asm, s, d vec) vec

// inHalves mixes whole pixels by a formula for 16-bit halves.
func inHalves(m mix) mix {
	return func(a *asm, s, d vec) vec {
		even := m(a, a.lowBytes(s), a.lowBytes(d))
		return a.or(even, a.shl(m(a, a.highBytes(s), a.highBytes(d)), 8))
	}
}

// inChannels mixes whole pixels by a formula for 32-bit lanes.
func inChannels(m mix) mix {
	return func(a *asm, s, d vec) vec {
		result := m(a, a.channel(s, 0), a.channel(d, 0))
		for n := 1; n < 3; n++ {
			result = a.or(result, a.shl(m(a, a.channel(s, n), a.channel(d, n)), 8*n))
		}
		return result
	}
}

func inverted(m mix) mix {
	return func(a *asm, s, d vec) vec {
		all := a.splat(0xffffffff)
		return a.xor(m(a, a.xor(s, all), a.xor(d, all)), all)
	}
}

// apart returns the difference between each pair of bytes.
func (a *asm) apart(x, y vec) vec {
	return a.apply(a.VPSUBB, a.apply(a.VPMAXUB, x, y), a.apply(a.VPMINUB, x, y))
}

func multiply(a *asm, s, d vec) vec { return a.div255(a.mul16(s, d)) }

// hardLight inverts all where s is light, which turns multiply into screen.
func hardLight(a *asm, s, d vec) vec {
	light := a.mul16(a.apply(a.VPSRLW, s, immediate(7)), a.splat16(255))
	s = a.xor(s, light)
	return a.xor(multiply(a, a.add16(s, s), a.xor(d, light)), light)
}

func exclusion(a *asm, s, d vec) vec {
	return a.div255(a.add16(a.mul16(s, a.xor(d, a.splat(evenBytes))), a.mul16(d, a.xor(s, a.splat(evenBytes)))))
}

func colorDodge(a *asm, s, d vec) vec {
	rest := a.xor(s, a.splat(255))
	return a.min(a.div(a.add(a.mul16(d, a.splat(255)), a.shr(rest, 1)), a.max(rest, a.int(1))), a.int(255))
}

func softLight(a *asm, s, d vec) vec {
	by := func(n vec, divisor int32) vec { return a.div(n, a.load(a.int(divisor))) }
	cubic := by(a.mul(a.add(a.mul(a.sub(a.shl(d, 4), a.int(3060)), d), a.int(260100)), d), 8128)
	lighter := a.sub(a.choose(a.greater(d, a.int(63)), a.root(a.mul(d, a.int(255*64))), cubic), a.shl(d, 3))
	way := a.choose(a.greater(s, a.int(127)), lighter, by(a.shl(a.mul16(d, a.xor(d, a.int(255))), 3), 255))
	return by(a.add(a.add(a.mul(d, a.int(2040)), a.mul(a.sub(a.add(s, s), a.int(255)), way)), a.int(1020)), 2040)
}

// lerp goes from d to s by c, in every channel.
func (a *asm) lerp(s, d, c vec) vec {
	if a.arm {
		return a.armMix(s, d, a.armWeigher(0)(c))
	}
	c = a.both(c)
	return inHalves(func(a *asm, s, d vec) vec { return over(a, a.mul16(s, c), d, c) })(a, s, d)
}

// onAnyCanvas returns result, which is right for opaque pixels, or else what general gives.
func (a *asm) onAnyCanvas(result, d, c vec, general func() vec) vec {
	a.unlessAll(a.isOpaque(d), func() {
		pixels := general()
		a.move(a.choose(a.equal(c, a.int(0)), d, pixels), result)
	})
	return result
}

// weightedMean divides each channel's sum by a total, rounding, and adds an alpha.
func (a *asm) weightedMean(sum func(n int) vec, total, alpha vec) vec {
	result := a.shl(alpha, 24)
	for n := range 3 {
		result = a.or(result, a.shl(a.min(a.div(a.add(sum(n), a.shr(total, 1)), total), a.int(255)), 8*n))
	}
	return result
}

func separable(m mix) blend {
	return func(a *asm, s, d, c vec) vec {
		mixed := m(a, s, d)
		return a.onAnyCanvas(a.or(a.lerp(mixed, d, c), a.splat(alphaByte)), d, c, func() vec {
			da := a.channel(d, 3)
			above, both, below := a.mul16(c, a.xor(da, a.int(255))), a.mul16(c, da), a.mul16(da, a.xor(c, a.int(255)))
			total := a.add(a.add(above, both), below)
			return a.weightedMean(func(n int) vec {
				sum := a.add(a.mul(a.channel(s, n), above), a.mul(a.channel(mixed, n), both))
				return a.add(sum, a.mul(a.channel(d, n), below))
			}, total, a.div255(total))
		})
	}
}

func add(a *asm, s, d, c vec) vec {
	cc := a.both(c)
	light := a.or(multiply(a, a.lowBytes(s), cc), a.shl(multiply(a, a.highBytes(s), cc), 8))
	return a.onAnyCanvas(a.apply(a.VPADDUSB, d, light), d, c, func() vec {
		da := a.channel(d, 3)
		alpha := a.min(a.add(c, da), a.int(255))
		return a.weightedMean(func(n int) vec { return a.add(a.mul16(a.channel(s, n), c), a.mul16(a.channel(d, n), da)) }, alpha, alpha)
	})
}

func erase(a *asm, _, d, c vec) vec {
	alpha := a.coverage(d, a.xor(c, a.int(255)))
	left := a.choose(a.equal(alpha, a.int(0)), a.int(0), a.withAlpha(d, alpha))
	return a.choose(a.equal(c, a.int(0)), d, left)
}

func atop(a *asm, s, d, c vec) vec {
	alpha := a.channel(d, 3)
	return a.choose(a.equal(alpha, a.int(0)), d, a.withAlpha(a.lerp(s, d, c), alpha))
}

func addLight(a *asm) func() {
	write, under, src := a.writer(), a.reader("Under"), a.reader("Src")
	return func() { write(a.apply(a.VPADDUSB, under(), src())) }
}

func eraseOpaque(a *asm) func() {
	write, under, alphas := a.writer(), a.reader("Under"), a.stream("Plane", 1)
	return func() {
		a.prefetch(alphas)
		c := a.convert(a.VPMOVZXBD, alphas)
		write(a.choose(a.equal(c, a.int(255)), a.int(0), a.xor(under(), a.shl(c, 24))))
	}
}
