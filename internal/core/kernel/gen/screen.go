package main

import (
	"image"

	"github.com/mmcloughlin/avo/operand"

	"example.com/glview/internal/core/pixel"
)

// These follow the methods of pixel.Keyer line by line. Values that are needed
// much later are parked, and colours are unpacked afresh, to fit AVX2's registers.

var (
	_ = forPass("screenMeasure", screenMeasure)
	_ = forPass("screenCut", screenCut)
	_ = forPass("shrink", shrink)
)

// rest returns 256 - x.
func (a *asm) rest(x op) vec { return a.sub(a.load(a.int(256)), x) }

// scaled returns x*y >> 8.
func (a *asm) scaled(x vec, y op) vec { return a.sar(a.mul(x, y), 8) }

func (a *asm) dot(c func(int) vec, weights string) (sum vec) {
	for i := range 3 {
		// Both fit 16 bits, and the channel's high half is 0.
		term := a.apply(a.VPMADDWD, c(i), a.number("Keyer."+weights, i))
		if sum != nil {
			term = a.add(sum, term)
		}
		sum = term
	}
	return sum
}

func (c rgb) at(i int) vec { return c[i] }

func (a *asm) share(c, plate func(int) vec) vec {
	side := func(weights string) vec {
		whole := a.max(a.dot(plate, weights), a.int(1))
		raised := a.clamp(a.add(a.dot(c, weights), a.shl(whole, 2)), a.mul(whole, a.int(6)))
		return a.div(a.shl(raised, 8), whole)
	}
	return a.sub(a.min(side("Left"), side("Right")), a.int(1024))
}

// moved loads the pixels that lie in a direction, as far off as a parameter says.
func (a *asm) moved(slot string, own mem, way image.Point, distance string) vec {
	row := a.scalar(a.field(slot + ".stride"))
	a.IMUL3Q(operand.I8(way.Y), row, row)
	a.ADDQ(operand.I8(4*way.X), row)
	a.IMULQ(a.scalar(a.field(distance)), row)
	a.ADDQ(own.Base, row)
	own.Base = row
	return a.read(own)
}

// leastAlpha compares whole pixels, whose top byte is their alpha.
func (a *asm) leastAlpha(slot string, own mem) vec {
	least := a.read(own)
	for _, way := range pixel.Cross {
		least = a.apply(a.VPMINUD, least, a.moved(slot, own, way, "Ring.Straight"))
		least = a.apply(a.VPMINUD, least, a.moved(slot, own, image.Pt(way.X+way.Y, way.Y-way.X), "Ring.Diagonal"))
	}
	return a.shr(least, 24)
}

// levelness is how deep within a level patch a pixel counts as lying.
func (a *asm) levelness(measured mem) vec {
	lowest, slope := a.channel(a.read(measured), 3), a.load(a.int(0))
	for i := 0; i < 4; i += 2 {
		one, other := a.channel(a.moved("measured", measured, pixel.Cross[i], "Close"), 3), a.channel(a.moved("measured", measured, pixel.Cross[i+1], "Close"), 3)
		lowest, slope = a.min(lowest, a.min(one, other)), a.max(slope, a.convert(a.VPABSD, a.sub(one, other)))
	}
	return a.shl(a.min(a.sub(lowest, a.int(pixel.LevelFrom)), a.sub(a.load(a.int(pixel.LevelSlope)), slope)), 2)
}

// sharpen changes c in place.
func (a *asm) sharpen(c rgb, tap func(image.Point) vec) {
	luma := a.grey(tap(image.Point{}))
	detail := a.shl(luma, 2)
	for _, way := range pixel.Cross {
		detail = a.sub(detail, a.grey(tap(way)))
	}
	faint := a.greater(a.load(a.int(pixel.DetailFloor+1)), a.convert(a.VPABSD, detail))
	a.unlessAll(faint, func() { a.addDetail(c, luma, a.choose(faint, a.int(0), detail), tap) })
}

func (a *asm) addDetail(c rgb, luma, detail vec, tap func(image.Point) vec) {
	blur := a.park(a.sar(a.mul(detail, a.int(3)), 4))
	gain := a.park(a.mul(detail, a.number("Keyer.Sharpen", 0)))
	variance, covariance := a.load(a.int(pixel.SharpenFloor)), each(func(int) vec { return a.load(a.int(0)) })
	for _, way := range pixel.Cross {
		far := tap(way.Mul(2))
		step := a.sub(a.grey(far), luma)
		smooth := a.add(step, blur())
		variance = a.add(variance, a.mul(smooth, smooth))
		for i := range covariance {
			covariance[i] = a.add(covariance[i], a.mul(smooth, a.sub(a.sub(a.channel(far, i), c[i]), step)))
		}
	}
	variance = a.shr(variance, 4)
	for i := range c {
		raised := a.clamp(a.add(a.sar(covariance[i], 4), a.shl(variance, 1)), a.shl(variance, 2))
		slope := a.sub(a.div(a.shl(raised, 6), variance), a.int(128))
		change := a.sar(a.add(a.mul(slope, gain()), a.int(2048)), 12)
		change = a.min(a.max(change, a.int(-pixel.SharpenMost)), a.int(pixel.SharpenMost))
		a.move(a.clamp(a.add(c[i], change), a.int(255)), c[i])
	}
}

func screenMeasure(a *asm) func() {
	dst, plates := a.pixels("Dst"), a.pixels("plate")
	_, tap := a.taps("picture")
	return func() {
		c := a.channels(tap(image.Point{}))
		a.ifSet("Keyer.Sharpen", func() { a.sharpen(c, tap) }, func() {})
		plate := a.channels(a.read(plates))
		relight := a.div(a.shl(a.dot(plate.at, "Spill"), 8), a.max(a.dot(c.at, "Spill"), a.int(1)))
		unlike := a.rest(a.scaled(a.share(c.at, plate.at), a.min(relight, a.number("Keyer.Shadow", 0))))
		a.write(dst, a.pack(c, a.clamp(a.add(a.sar(unlike, 1), a.int(32)), a.int(255))))
	}
}

// byLaw returns linear(v) or stored(v), as Keyer.Linear says.
func (a *asm) byLaw(linear, stored func() vec) vec {
	v := a.vec()
	a.ifSet("Keyer.Linear", func() { a.move(linear(), v) }, func() { a.move(stored(), v) })
	return v
}

func (a *asm) light(pixels vec) func(int) vec {
	return a.parkAll(each(func(i int) vec {
		v := a.channel(pixels, i)
		return a.byLaw(func() vec { return a.shr(a.add(a.mul16(v, v), a.int(8)), 4) }, func() vec { return a.shl(v, 4) })
	}))
}

func (a *asm) unmix(light, plate func(int) vec, coverage vec) rgb {
	return each(func(i int) vec {
		sum := a.add(a.mul(plate(i), coverage), a.shl(a.sub(light(i), plate(i)), 8))
		v := a.div(a.clamp(sum, a.mul(coverage, a.int(pixel.MaxLight))), coverage)
		return a.byLaw(func() vec {
			root := a.root(a.shl(v, 6))
			return a.min(a.shr(a.add(root, a.int(1)), 1), a.int(255))
		}, func() vec { return a.shr(a.add(v, a.int(8)), 4) })
	})
}

func screenCut(a *asm) func() {
	dst, src, plates := a.pixels("Dst"), a.pixels("picture"), a.pixels("plate")
	measured, tap := a.taps("measured")
	return func() {
		blurred := a.load(a.int(0))
		for _, way := range pixel.Cross {
			blurred = a.add(blurred, a.channel(tap(way), 3))
		}
		blurred = a.add(a.mul16(blurred, a.int(3)), a.shl(a.channel(a.read(measured), 3), 2))
		above := a.sub(a.sub(a.shr(blurred, 3), a.int(64)), a.number("Keyer.Noise", 0))
		present := a.clamp(a.scaled(above, a.number("Keyer.NoiseSlope", 0)), a.int(256))
		held := a.sar(a.mul(a.sub(a.channel(a.read(plates), 3), a.int(128)), a.int(259)), 7)

		// Most of a frame is bare screen, and ends here.
		result := a.load(a.int(0))
		a.unlessAll(a.equal(a.max(present, held), a.int(0)), func() {
			a.move(a.cut(measured, src, plates, a.park(present), a.park(held)), result)
		})
		a.write(dst, result)
	}
}

// keyCoverage is pixel.Keyer.coverage.
func (a *asm) keyCoverage(light, screen func(int) vec, measured mem, least func() vec) (coverage, rough vec) {
	rough = a.max(a.rest(a.share(light, screen)), a.int(1))
	met := a.unmix(light, screen, rough)
	table := a.GP64()
	a.MOVQ(a.field("reaches.corner"), table)
	reach := a.gather(table, a.or(a.or(a.shl(a.shr(met[0], 4), 8), a.and(met[1], a.int(0xf0))), a.shr(met[2], 4)))
	coverage = a.min(a.div(a.shl(rough, 8), reach), a.int(256))
	for i := range 3 {
		coverage = a.max(coverage, a.rest(a.div(a.shl(a.add(light(i), a.int(pixel.LightNoise)), 8), a.add(screen(i), a.int(1)))))
	}

	unlike := func(alpha vec) vec { return a.sub(a.shl(alpha, 1), a.int(64)) }
	depth := a.sub(unlike(least()), a.min(a.scaled(reach, a.int(pixel.InsideFrom)), a.int(pixel.InsideCap)))
	depth = a.max(depth, a.levelness(measured))
	inside := a.clamp(a.mul(a.min(depth, a.sub(rough, a.int(pixel.GlassUpTo))), a.int(pixel.InsideSlope)), a.int(256))
	return a.add(coverage, a.scaled(a.rest(coverage), inside)),
		a.add(rough, a.scaled(a.max(a.sub(unlike(a.channel(a.read(measured), 3)), rough), a.int(0)), inside))
}

func (a *asm) cut(measured, src, plates mem, present, held func() vec) vec {
	least := a.park(a.leastAlpha("measured", measured))
	solid := func() condition { return a.greater(least(), a.int(pixel.SolidFrom-1)) }
	colour := a.park(a.choose(solid(), a.read(src), a.read(measured)))
	light, screen := a.light(colour()), a.light(a.read(plates))
	coverage, rough := a.load(a.int(256)), a.load(a.int(256))
	a.unlessAll(solid(), func() {
		c, r := a.keyCoverage(light, screen, measured, least)
		a.move(a.choose(solid(), a.int(256), c), coverage)
		a.move(a.choose(solid(), a.int(256), r), rough)
	})
	clipped := a.clamp(a.scaled(a.sub(coverage, a.number("Keyer.Black", 0)), a.number("Keyer.ClipSlope", 0)), a.int(256))
	shown := a.min(a.max(a.scaled(clipped, present()), held()), a.min(a.shl(a.channel(a.read(plates), 3), 1), a.int(255)))
	alpha := a.park(a.coverage(a.read(src), shown))

	despill := a.scaled(a.rest(a.max(held(), a.int(0))), a.number("Keyer.Despill", 0))
	coverage = a.max(coverage, held())
	coverage = a.sub(coverage, a.scaled(a.max(a.sub(coverage, rough), a.int(0)), despill))
	c, whole := a.channels(colour()), a.greater(coverage, a.int(255))
	a.unlessAll(whole, func() {
		for i, v := range a.unmix(light, screen, a.max(coverage, a.int(1))) {
			a.move(a.choose(whole, c[i], v), c[i])
		}
	})

	spill := a.scaled(a.max(a.min(a.dot(c.at, "Left"), a.dot(c.at, "Right")), a.int(0)), despill)
	c = each(func(i int) vec { return a.max(a.sub(c[i], a.mul(spill, a.number("Keyer.Spill", i))), a.int(0)) })
	return a.choose(a.equal(alpha(), a.int(0)), a.int(0), a.pack(c, alpha()))
}

func shrink(a *asm) func() {
	dst, src := a.pixels("Dst"), a.pixels("picture")
	return func() {
		a.write(dst, a.withAlpha(a.read(src), a.leastAlpha("picture", src)))
	}
}
