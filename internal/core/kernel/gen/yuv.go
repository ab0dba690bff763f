package main

import (
	"github.com/mmcloughlin/avo/operand"

	"example.com/glview/internal/core/pixel"
)

// number spreads entry i of one of the Block's 32-bit fields.
func (a *asm) number(field string, i int) vec { return a.spread(a.field(field).Offset(4 * i)) }

// pack joins four channels into pixels.
func (a *asm) pack(c rgb, alpha vec) vec {
	return a.or(a.or(c[0], a.shl(c[1], 8)), a.or(a.shl(c[2], 16), a.shl(alpha, 24)))
}

func fromYUV(a *asm) func() {
	dst, luma := a.pixels("Dst"), a.stream("Plane", 1)
	// With a lag the first pixel lies 3/4 past the sample before its own.
	lag := a.number("Across.Lag", 0)
	at := a.add(a.mul(a.number("Across.Step", 0), a.laneNumbers()), a.add(lag, a.add(lag, lag)))
	left, fx, fy := a.shr(at, 2), a.and(at, a.splat(3)), a.number("Lower", 0)
	restX, restY := a.sub(a.load(a.splat(4)), fx), a.sub(a.load(a.splat(4)), fy)

	return func() {
		first := a.GP64()
		a.MOVL(a.field("Across.Step"), first.As32())
		a.IMULQ(a.x, first)
		a.SHRQ(operand.U8(2), first)
		lagging := a.GP64()
		a.MOVL(a.field("Across.Lag"), lagging.As32())
		a.SUBQ(lagging, first)
		chroma := func(plane string) vec {
			upper, stride := a.GP64(), a.GP64()
			a.MOVQ(a.field(plane+".corner"), upper)
			a.MOVLQSX(a.field(plane+".stride"), stride)
			a.ADDQ(first, upper)
			column := func(dx int, weight vec) vec {
				top, bottom := a.convert(a.VPMOVZXBD, mem{Base: upper, Disp: dx}), a.convert(a.VPMOVZXBD, mem{Base: upper, Disp: dx, Index: stride, Scale: 1})
				return a.mul16(a.apply(a.VPERMD, left, a.add(a.mul16(top, restY), a.mul16(bottom, fy))), weight)
			}
			return a.sub(a.add(column(0, restX), column(1, fx)), a.splat(128*16))
		}
		cb, cr := chroma("Cb"), chroma("Cr")
		y := a.add(a.mul(a.convert(a.VPMOVZXBD, luma), a.number("Decoder.Luma", 0)), a.number("Decoder.Offset", 0))
		c := each(func(i int) vec {
			sum := a.add(y, a.add(a.mul(cb, a.number("Decoder.Cb", i)), a.mul(cr, a.number("Decoder.Cr", i))))
			return a.clamp(a.sar(sum, pixel.YUVBits), a.splat(255))
		})
		a.write(dst, a.pack(c, a.load(a.splat(255))))
	}
}
