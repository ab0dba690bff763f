package main

import "github.com/mmcloughlin/avo/reg"

func (a *asm) length(slice string) reg.Register { return a.Load(a.Param(slice).Len(), a.GP64()) }

// byteFactors returns what VPMADDUBSW weighs each two bytes by.
func (a *asm) byteFactors(low, high uint16) vec { return a.load(a.splat16(high<<8 | low)) }

// writeZipped stores the 16-bit lanes of x and y in turn.
func (a *asm) writeZipped(m mem, x, y vec) {
	first, second := a.regroup(a.zip(2, x, y))
	a.move(first, m)
	a.move(second, m.Offset(32))
}

func widenChroma(a *asm) {
	dst, near, far, count := a.elements("dst", 2), a.elements("near", 1), a.elements("far", 1), a.length("dst")
	a.SHRQ(immediate(1), count)

	// A sampler makes the samples that lie between each two, from one on.
	sampler := func(left, right uint16, bias string) func(from int) vec {
		nearFactors, farFactors, rounding := a.byteFactors(3*left, 3*right), a.byteFactors(left, right), a.both(a.spread(a.argument(bias)))
		return func(from int) vec {
			sum := a.add16(a.apply(a.VPMADDUBSW, a.load(near.Offset(from)), nearFactors), rounding)
			return a.apply(a.VPSRLW, a.add16(sum, a.apply(a.VPMADDUBSW, a.load(far.Offset(from)), farFactors)), immediate(4))
		}
	}
	even, odd := sampler(1, 3, "even"), sampler(3, 1, "odd")
	a.upTo(count, 32, func() {
		pairs := func(from int) vec { return a.or(even(from), a.apply(a.VPSLLW, odd(from+1), immediate(8))) }
		a.writeZipped(dst, pairs(0), pairs(1))
	})
}

func halveChroma(a *asm) {
	dst, upper, lower := a.elements("dst", 1), a.elements("upper", 2), a.elements("lower", 2)
	ones, rounding := a.byteFactors(1, 1), a.load(a.factors(1, 2))
	a.upTo(a.length("dst"), 32, func() {
		means := func(from int) vec {
			pairs := func(row mem) vec { return a.apply(a.VPMADDUBSW, a.load(row.Offset(from)), ones) }
			return a.apply(a.VPSRLW, a.add16(a.add16(pairs(upper), rounding), pairs(lower)), immediate(2))
		}
		a.move(a.packedInOrder(a.apply(a.VPACKUSWB, means(0), means(32))), dst)
	})
}

// jpegToRGB's factors are half of Go's. Red and blue take one whole chroma beside them.
func jpegToRGB(a *asm) {
	dst, ys, cbs, crs := a.elements("dst", 4), a.elements("y", 1), a.elements("cb", 1), a.elements("cr", 1)
	toRed, toBlue, toGreen := a.load(a.splat16(13173)), a.load(a.splat16(25297)), a.load(a.factors(-11277, -23401))
	neutral, half, opaque := a.load(a.splat16(128)), a.load(a.splat(1<<14)), a.load(a.splat16(255))
	a.upTo(a.length("dst"), 16, func() {
		chroma := func(m mem) vec { return a.apply(a.VPSUBW, a.convert(a.VPMOVZXBW, m), neutral) }
		y, cb, cr := a.convert(a.VPMOVZXBW, ys), chroma(cbs), chroma(crs)

		greens := func(chromas vec) vec { return a.sar(a.add(a.apply(a.VPMADDWD, chromas, toGreen), half), 15) }
		first, second := a.zip(2, cb, cr)
		green := a.add16(a.apply(a.VPACKSSDW, greens(first), greens(second)), y)
		outer := func(c, factor vec) vec { return a.add16(a.add16(c, y), a.apply(a.VPMULHRSW, c, factor)) }
		redAndBlue := a.apply(a.VPACKUSWB, outer(cr, toRed), outer(cb, toBlue))

		rg, ba := a.zip(1, redAndBlue, a.apply(a.VPACKUSWB, green, opaque))
		a.writeZipped(dst, rg, ba)
	})
}
