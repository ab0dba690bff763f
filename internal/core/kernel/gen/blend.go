package main

import "fmt"

const (
	alphaByte = 0xff000000
	evenBytes = 0x00ff00ff
	noByte    = 0x80 // makes a shuffle give 0
)

// div255 is pixel.Div255 on both halves of a lane: (t+128)*257 >> 16.
func (a *asm) div255(t vec) vec {
	if a.arm {
		return a.armDiv255(t)
	}
	return a.apply(a.VPMULHUW, a.add16(t, a.splat(128<<16|128)), a.splat(257<<16|257))
}

// coverage is pixel.Mul of a texel's alpha and an opacity.
func (a *asm) coverage(texel, opacity vec) vec {
	return a.div255(a.mul16(a.channel(texel, 3), opacity))
}

// A mixer computes div255(s*c + d*(255-c)) with one multiply-add a channel.
// That instruction wants one operand signed, so 128 is taken off s and d; the
// sum then lacks 128*255, which with div255's 128 is just the top bit.
type mixer struct {
	*asm
	signs uint32 // the bits to flip in the pixels that mix takes
}

func (a *asm) mixer() mixer {
	if a.arm {
		return mixer{asm: a}
	}
	return mixer{a, 0x80808080}
}

func (m mixer) signed(pixels vec) vec { return m.flip(pixels, m.signs) }

func (m mixer) signedReader(field string) func() vec { return m.flippingReader(field, m.signs) }

// weights are the byte pairs (c, 255-c) for the lower and upper two of every four pixels.
type weights [2]vec

// weigher returns a function that takes c from byte n of each lane.
// For alpha it is 0, which keeps the canvas's.
func (m mixer) weigher(n int) func(vec) weights {
	if m.arm {
		return m.armWeigher(n)
	}
	var picks weights
	for half := range picks {
		picks[half] = m.load(m.shuffle(fmt.Sprintf("byte%dHalf%d", n, half), func(i int) int {
			if i%8 >= 6 {
				return noByte
			}
			return 8*half + i/8*4 + n
		}))
	}
	complement := m.load(m.splat(0xff00ff00))
	return func(v vec) (w weights) {
		for half, pick := range picks {
			w[half] = m.xor(m.apply(m.VPSHUFB, v, pick), complement)
		}
		return w
	}
}

func (m mixer) mix(s, d vec, w weights) vec {
	if m.arm {
		return m.armMix(s, d, w)
	}
	half := func(interleave func(...op), w vec) vec {
		sum := m.apply(m.VPMADDUBSW, w, m.apply(interleave, s, d))
		return m.apply(m.VPMULHUW, m.xor(sum, m.splat16(1<<15)), m.splat16(257))
	}
	return m.apply(m.VPACKUSWB, half(m.VPUNPCKLBW, w[0]), half(m.VPUNPCKHBW, w[1]))
}

func dissolve(a *asm) func() {
	m := a.mixer()
	write, under, src := a.writer(), m.signedReader("Under"), m.signedReader("Src")
	w := m.weigher(0)(a.spreadByte(a.field("Opacity")))
	return func() { write(m.mix(src(), under(), w)) }
}

func alpha(a *asm) func() {
	m := a.mixer()
	write, under, src := a.writer(), m.signedReader("Under"), a.source()
	weigh := m.weigher(3)
	return func() {
		s := src()
		write(m.mix(m.signed(s), under(), weigh(s)))
	}
}

func fadedAlpha(a *asm) func() {
	m := a.mixer()
	write, under, src := a.writer(), m.signedReader("Under"), a.source()
	weigh, opacity := m.weigher(0), a.spreadByte(a.field("Opacity"))
	return func() {
		s := src()
		write(m.mix(m.signed(s), under(), weigh(a.coverage(s, opacity))))
	}
}

func fog(a *asm) func() {
	m := a.mixer()
	write, under, levels := a.writer(), m.signedReader("Under"), a.stream("Plane", 1)
	weigh, s := m.weigher(0), m.signed(a.spread(a.field("Color")))
	return func() {
		a.prefetch(levels)
		write(m.mix(s, under(), weigh(a.convert(a.VPMOVZXBD, levels))))
	}
}

// lerp256 is pixel.Mix256 for an opaque canvas, with c in both halves of a lane.
// The product may wrap, since only its upper byte is added to the canvas's.
func (a *asm) lerp256(s, d, c vec) vec {
	step := func(half func(vec) vec) vec { return a.mul16(a.apply(a.VPSUBW, half(s), half(d)), c) }
	return a.apply(a.VPADDB, d, a.or(a.highBytes(step(a.lowBytes)), a.and(step(a.highBytes), a.splat(0xff00))))
}

func dissolve256(a *asm) func() {
	write, under, src := a.writer(), a.reader("Under"), a.reader("Src")
	c := a.both(a.spreadByte(a.field("Opacity")))
	return func() { write(a.lerp256(src(), under(), c)) }
}

func alpha256(a *asm) func() {
	write, under, src := a.writer(), a.reader("Under"), a.source()
	opacity := a.both(a.spreadByte(a.field("Opacity")))
	return func() {
		s := src()
		alphas := a.apply(a.VPSHUFB, s, a.shuffle("alphaHalves", func(i int) int { return i | 3 | i%2*noByte }))
		write(a.lerp256(s, under(), a.div255(a.mul16(alphas, opacity))))
	}
}

// An opaqueBlend combines the two halves of a sample, whose coverage is c,
// with an opaque canvas.
type opaqueBlend func(a *asm, sample, canvas, c vec) vec

func over(a *asm, sample, canvas, c vec) vec {
	return a.div255(a.add16(sample, a.mul16(canvas, a.xor(c, a.splat(evenBytes)))))
}

func mix256(a *asm, sample, canvas, c vec) vec {
	return a.highBytes(a.add16(sample, a.mul16(canvas, a.sub(a.load(a.splat(256<<16|256)), c))))
}

func combine(blend opaqueBlend) recipe {
	return func(a *asm) func() {
		a.heavy = true
		write, under, rbs, gas := a.writer(), a.reader("Under"), a.pixels("RB"), a.pixels("GA")
		return func() {
			d, rb, ga := under(), a.load(rbs), a.load(gas)
			c := a.div255(a.shr(ga, 16))
			cc := a.both(c)
			even, odd := blend(a, rb, a.and(d, a.splat(evenBytes)), cc), blend(a, ga, a.highBytes(d), cc)
			result := a.or(a.or(even, a.shl(odd, 8)), a.splat(alphaByte))

			opaque := a.isOpaque(d)
			a.unlessAll(opaque, func() {
				a.move(a.choose(opaque, result, a.overAny(rb, ga, d)), result)
			})
			write(result)
		}
	}
}

// isOpaque is true past the end of the row too, or that would force the slow way.
func (a *asm) isOpaque(pixels vec) condition {
	alpha := a.channel(pixels, 3)
	if a.inTail {
		alpha = a.choose(a.tail, alpha, a.load(a.splat(255)))
	}
	return a.equal(alpha, a.splat(255))
}

// overAny is pixel.Over where the canvas need not be opaque. Dividing floats
// is exact here: both numbers fit 24 bits, and a quotient below 256 that is not
// whole lies more than 2^-16 from the next whole number, too far to round to it.
func (a *asm) overAny(rb, ga, d vec) vec {
	c := a.div255(a.shr(ga, 16))
	below := a.mul16(a.channel(d, 3), a.xor(c, a.splat(255)))
	total := a.add(a.shr(ga, 16), below)
	result, half, divisor := a.shl(a.div255(total), 24), a.shr(total, 1), a.convert(a.VCVTDQ2PS, total)
	for n, sample := range []func() vec{
		func() vec { return a.and(rb, a.splat(0xffff)) },
		func() vec { return a.and(ga, a.splat(0xffff)) },
		func() vec { return a.shr(rb, 16) },
	} {
		sum := a.add(a.add(a.mul(sample(), a.splat(255)), a.mul(a.channel(d, n), below)), half)
		quotient := a.convert(a.VCVTTPS2DQ, a.apply(a.VDIVPS, a.convert(a.VCVTDQ2PS, sum), divisor))
		result = a.or(result, a.shl(quotient, 8*n))
	}
	return a.choose(a.equal(c, a.splat(0)), d, result)
}
