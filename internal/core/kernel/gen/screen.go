package main

import (
	"image"

	"example.com/glview/internal/core/matte"
	"example.com/glview/internal/core/pixel"
)

// These follow the methods of pixel.Keyer line by line. Values that are needed
// much later are parked, and colours are unpacked afresh, to fit AVX2's registers.

var (
	_ = forPass("screenFeatures", screenFeatures)
	_ = forPass("screenWeights", screenWeights)
	_ = forPass("screenDoubt", screenDoubt)
	_ = forPass("shrink", shrink)
)

// from returns n - x.
func (a *asm) from(n int32, x op) vec { return a.sub(a.load(a.int(n)), x) }

// scaled returns x*y >> 8.
func (a *asm) scaled(x vec, y op) vec { return a.sar(a.mul(x, y), 8) }

// byteWeights returns one of the keyer's triples as signed bytes, for dotBytes.
func (a *asm) byteWeights(name string) vec {
	return a.pack(each(func(i int) vec { return a.and(a.number("Keyer."+name, i), a.int(255)) }), a.load(a.int(0)))
}

func (a *asm) dotBytes(texels, weights vec) vec {
	return a.apply(a.VPMADDWD, a.apply(a.VPMADDUBSW, texels, weights), a.splat16(1))
}

func (a *asm) withCast(texels, left, right vec) vec {
	cast := a.min(a.dotBytes(texels, left), a.dotBytes(texels, right))
	return a.withAlpha(texels, a.clamp(a.add(cast, cast), a.int(255)))
}

// side takes the products of a colour and of the plate with some weights.
func (a *asm) side(part, whole vec) vec {
	whole = a.max(whole, a.int(1))
	raised := a.clamp(a.add(part, a.shl(whole, 2)), a.mul(whole, a.int(6)))
	return a.sub(a.div(a.shl(raised, 8), whole), a.int(1024))
}

// A keyer holds what a kernel works out from pixel.Keyer before its loop.
type keyer struct {
	*asm
	left, right func() vec       // for dotBytes
	halves      [2][2]func() vec // the same, for red and blue and for green in 16 bits
	leastFactor func() vec       // 256 if light is not squared
	greenOrder  func() vec
}

func (a *asm) keyer() keyer {
	k := keyer{asm: a, left: a.park(a.byteWeights("Left")), right: a.park(a.byteWeights("Right"))}
	for n, name := range []string{"Keyer.Left", "Keyer.Right"} {
		low := func(i int) vec { return a.and(a.number(name, i), a.int(0xffff)) }
		k.halves[n] = [2]func() vec{a.park(a.or(low(0), a.shl(a.number(name, 2), 16))), a.park(low(1))}
	}
	k.leastFactor = a.park(a.both(a.shl(a.from(1, a.number("Keyer.Linear", 0)), 8)))
	swap := a.shuffle("swapGreenAndBlue", func(i int) int { return i&^3 | [...]int{0, 2, 1, 3}[i&3] })
	same := a.shuffle("unshuffled", func(i int) int { return i })
	k.greenOrder = a.park(a.choose(a.equal(a.number("Keyer.Blue", 0), a.int(0)), same, a.load(swap)))
	return k
}

// light returns a colour's products with Left and Right, in the terms in which it was mixed.
func (k keyer) light(texels vec) (left, right vec) {
	mixed := func(c vec) vec {
		square := k.mul16(c, k.apply(k.VPMAXSW, c, k.leastFactor()))
		return k.apply(k.VPSRLW, k.add16(square, k.splat16(8)), immediate(4))
	}
	even, odd := mixed(k.lowBytes(texels)), mixed(k.highBytes(texels))
	dot := func(weights [2]func() vec) vec {
		return k.add(k.apply(k.VPMADDWD, even, weights[0]()), k.apply(k.VPMADDWD, odd, weights[1]()))
	}
	return dot(k.halves[0]), dot(k.halves[1])
}

// estimate is not yet clamped.
func (k keyer) estimate(own, plate vec) vec {
	left, right := k.light(own)
	wholeLeft, wholeRight := k.light(plate)
	return k.from(160, k.sar(k.min(k.side(left, wholeLeft), k.side(right, wholeRight)), 1))
}

func (k keyer) asGreen(texels vec) vec { return k.apply(k.VPSHUFB, texels, k.greenOrder()) }

// saturated packs four channels, each clamped to a byte.
func (a *asm) saturated(r, g, b, alpha vec) vec {
	return a.apply(a.VPSHUFB, a.saturate(r, g, b, alpha), a.shuffle("interleave", func(i int) int { return i%4*4 + i/4 }))
}

func screenFeatures(a *asm) func() {
	a.width = a.field("Width")
	picture, plates := a.pixels("picture"), a.pixels("plate")
	k, spill := a.keyer(), a.park(a.byteWeights("Spill"))
	// The texels are dealt out so that transposing the quads leaves them in order.
	dealt := a.table("dealt", func(i int) uint32 { return uint32(i%4*a.lanes/4 + i/4) })
	return func() {
		a.PREFETCHT0(a.rowsAhead("picture", picture))
		a.PREFETCHT0(a.rowsAhead("plate", plates))
		own, plate := a.apply(a.VPERMD, a.load(dealt), a.read(picture)), a.apply(a.VPERMD, a.load(dealt), a.read(plates))
		a.ifSet("Pooled", func() {}, func() { a.move(a.withCast(own, k.left(), k.right()), own) })
		estimate := a.park(k.estimate(own, plate))
		side := func(weights vec) vec { return a.side(a.dotBytes(own, weights), a.dotBytes(plate, weights)) }
		l, r := side(k.left()), side(k.right())
		relight := a.min(a.div(a.shl(a.dotBytes(plate, spill()), 8), a.max(a.dotBytes(own, spill()), a.int(1))), a.int(1024))
		relit := func(share vec) vec { return a.sar(a.mul(share, relight), 9) }
		fifths := func(share vec) vec { return a.from(160, a.sar(a.add(share, a.shl(share, 2)), 4)) }
		constant := func(name string, shift int) vec { return a.shl(a.number("Keyer."+name, 0), shift) }

		second := a.park(a.saturated(fifths(l), fifths(r), a.shr(relight, 2), estimate()))
		fourth := a.park(a.saturated(constant("Linear", 6), constant("Blue", 6), constant("Noise", 2), a.from(255, relit(a.max(l, r)))))
		unlike := a.from(160, relit(a.min(l, r)))
		own, plate = k.asGreen(own), k.asGreen(plate)
		apart := each(func(i int) vec { return a.add(a.sub(a.channel(own, i), a.channel(plate, i)), a.int(128)) })
		third := a.saturated(apart[0], apart[1], apart[2], unlike)

		dst := a.texel("Dst", matte.Channels)
		for n, texels := range a.transpose([4]vec{own, second(), third, fourth()}) {
			a.partly(4, n*a.lanes, func() { a.write(dst.Offset(4*n*a.lanes), texels) })
		}
	}
}

func screenWeights(a *asm) func() {
	dst, gates := a.pixels("Dst"), a.pixels("gate")
	return func() {
		outputs := a.apply(a.VPSUBUSB, a.read(gates), a.splat(pixel.GateSubjectFrom|pixel.GateDoubtFrom<<8|128<<16|64<<24))
		ramp := func(channel int) vec {
			return a.min(a.mul16(a.channel(outputs, channel), a.int(pixel.GateSlope)), a.int(255))
		}
		subject, spill := ramp(0), a.apply(a.VPMINUB, outputs, a.splat(255<<16|128<<24))
		network := a.div255(a.mul16(subject, ramp(1)))
		a.write(dst, a.or(spill, a.or(a.sub(subject, network), a.shl(network, 8))))
	}
}

func screenDoubt(a *asm) func() {
	dst, tap := a.stream("Dst", 1), a.taps("weights")
	return func() {
		above, level := a.or(tap(image.Pt(-1, -1)), tap(image.Pt(0, -1))), a.or(tap(image.Pt(-1, 0)), tap(image.Point{}))
		a.writeBytes(dst, a.channel(a.or(above, level), 1))
	}
}

// shrink compares whole pixels, whose top byte is their alpha.
func shrink(a *asm) func() {
	dst := a.pixels("Dst")
	tap := a.taps("picture")
	return func() {
		own := tap(image.Point{})
		least := a.load(own)
		lower := func(ways ...image.Point) {
			for _, way := range ways {
				a.VPMINUD(tap(way), least, least)
				a.VPMINUD(tap(way.Mul(-1)), least, least)
			}
		}
		lower(image.Pt(1, 0), image.Pt(0, 1))
		a.ifSet("Diagonal", func() { lower(image.Pt(1, 1), image.Pt(1, -1)) }, func() {})
		a.write(dst, a.withAlpha(own, a.shr(least, 24)))
	}
}
