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

// light returns a colour's products with Left and Right, in the terms in which it was mixed.
func (a *asm) light(texels vec) (left, right vec) {
	left, right = a.load(a.int(0)), a.load(a.int(0))
	for i := range 3 {
		c, factor := a.channel(texels, i), a.load(a.int(256))
		a.ifSet("Keyer.Linear", func() { a.move(c, factor) }, func() {})
		c = a.shr(a.add(a.mul16(c, factor), a.int(8)), 4)
		// Both fit 16 bits, and the channel's high half is 0.
		left = a.add(left, a.apply(a.VPMADDWD, c, a.number("Keyer.Left", i)))
		right = a.add(right, a.apply(a.VPMADDWD, c, a.number("Keyer.Right", i)))
	}
	return left, right
}

func (a *asm) estimate(own, plate vec) vec {
	left, right := a.light(own)
	wholeLeft, wholeRight := a.light(plate)
	return a.from(160, a.sar(a.min(a.side(left, wholeLeft), a.side(right, wholeRight)), 1))
}

func (a *asm) asGreen(texels vec) vec {
	swapped := a.load(texels)
	order := a.shuffle("swapGreenAndBlue", func(i int) int { return i&^3 | [...]int{0, 2, 1, 3}[i&3] })
	a.ifSet("Keyer.Blue", func() { a.VPSHUFB(order, texels, swapped) }, func() {})
	return swapped
}

// saturated packs four channels, each clamped to a byte.
func (a *asm) saturated(r, g, b, alpha vec) vec {
	return a.apply(a.VPSHUFB, a.saturate(r, g, b, alpha), a.shuffle("interleave", func(i int) int { return i%4*4 + i/4 }))
}

func screenFeatures(a *asm) func() {
	a.width = a.field("Width")
	picture, plates := a.pixels("picture"), a.pixels("plate")
	left, right, spill := a.park(a.byteWeights("Left")), a.park(a.byteWeights("Right")), a.park(a.byteWeights("Spill"))
	// The texels are dealt out so that transposing the quads leaves them in order.
	dealt := a.table("dealt", func(i int) uint32 { return uint32(i%4*a.lanes/4 + i/4) })
	return func() {
		own, plate := a.apply(a.VPERMD, a.load(dealt), a.read(picture)), a.apply(a.VPERMD, a.load(dealt), a.read(plates))
		a.ifSet("Pooled", func() {}, func() { a.move(a.withCast(own, left(), right()), own) })
		estimate := a.park(a.estimate(own, plate))
		side := func(weights vec) vec { return a.side(a.dotBytes(own, weights), a.dotBytes(plate, weights)) }
		l, r := side(left()), side(right())
		relight := a.min(a.div(a.shl(a.dotBytes(plate, spill()), 8), a.max(a.dotBytes(own, spill()), a.int(1))), a.int(1024))
		relit := func(share vec) vec { return a.sar(a.mul(share, relight), 9) }
		fifths := func(share vec) vec { return a.from(160, a.sar(a.add(share, a.shl(share, 2)), 4)) }
		constant := func(name string, shift int) vec { return a.shl(a.number("Keyer."+name, 0), shift) }

		third := a.park(a.saturated(fifths(l), fifths(r), a.shr(relight, 2), estimate()))
		fourth := a.park(a.saturated(constant("Linear", 6), constant("Blue", 6), constant("Noise", 2), a.from(255, relit(a.max(l, r)))))
		unlike := a.from(160, relit(a.min(l, r)))
		own, plate = a.asGreen(own), a.asGreen(plate)
		apart := each(func(i int) vec { return a.add(a.sub(a.channel(own, i), a.channel(plate, i)), a.int(128)) })
		second := a.saturated(apart[0], apart[1], apart[2], unlike)

		dst := a.texel("Dst", matte.Channels)
		for n, texels := range a.transpose([4]vec{own, second, third(), fourth()}) {
			a.partly(4, n*a.lanes, func() { a.write(dst.Offset(4*n*a.lanes), texels) })
		}
	}
}

func screenWeights(a *asm) func() {
	dst, gates, cells := a.pixels("Dst"), a.pixels("gate"), a.pixels("cells")
	return func() {
		ramp := func(texels mem, channel int, from int32) vec {
			return a.clamp(a.mul(a.sub(a.channel(a.read(texels), channel), a.int(from)), a.int(pixel.GateSlope)), a.int(255))
		}
		subject, doubt := ramp(gates, 0, pixel.GateSubjectFrom), a.max(ramp(gates, 1, pixel.GateDoubtFrom), ramp(cells, 3, pixel.GateCastFrom))
		network := a.div255(a.mul16(subject, doubt))
		a.write(dst, a.or(a.sub(subject, network), a.shl(network, 8)))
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
