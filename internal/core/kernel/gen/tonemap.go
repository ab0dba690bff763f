package main

import (
	"math"
	"unsafe"

	"example.com/glview/internal/core/pixel"
)

var _ = forPass("toneMap", func(a *asm) func() {
	dst, frame := a.pixels("Dst"), a.yuvReader()
	return func() {
		luma, chroma := frame.either(2)
		cb, cr := a.sar(a.shl(chroma, 16), 16), a.sar(chroma, 16)
		signal := frame.decode(luma, func(i int) vec {
			return a.add(a.mul(cb, a.number("Decoder.Cb", i)), a.mul(cr, a.number("Decoder.Cr", i)))
		})
		signal = each(func(i int) vec { return a.clamp(signal[i], a.splat(pixel.SignalMax)) })
		a.write(dst, a.pack(a.toneMap(signal), frame.alpha()))
	}
})

// toneMap is pixel.ToneTables.Map.
func (a *asm) toneMap(signal rgb) rgb {
	var tables pixel.ToneTables
	lookUp := func(table uintptr, index vec) vec {
		base := a.GP64()
		a.MOVQ(a.field("tones.corner"), base)
		a.LEAQ(mem{Base: base, Disp: int(table)}, base)
		return a.gather(base, index)
	}
	light := a.gamutToSRGB(each(func(i int) vec { return lookUp(unsafe.Offsetof(tables.Light), signal[i]) }))
	steps := each(func(i int) vec { return a.lightStep(light[i]) })
	shoulder := lookUp(unsafe.Offsetof(tables.Shoulder), a.max(a.max(steps[0], steps[1]), steps[2]))
	levels := each(func(i int) vec { return lookUp(unsafe.Offsetof(tables.Level), steps[i]) })

	const bits = pixel.GainBits + pixel.LevelBits
	brightest := a.max(a.max(levels[0], levels[1]), levels[2])
	top, gain := a.add(a.shl(a.shr(shoulder, 16), pixel.GainBits), a.splat(1<<(bits-1))), a.and(shoulder, a.splat(0xffff))
	return each(func(i int) vec { return a.sar(a.sub(top, a.mul(a.sub(brightest, levels[i]), gain)), bits) })
}

// gamutToSRGB is pixel.Gamut.ToSRGB. Both halves of the light fit 16 bits, as do
// the shares, so one instruction takes red's product and blue's, and adds them.
func (a *asm) gamutToSRGB(light rgb) rgb {
	const bits = pixel.GamutBits - pixel.SplitBits
	pair := func(low, high vec) vec { return a.or(a.and(low, a.splat(0xffff)), a.shl(high, 16)) }
	red, blue := a.sub(light[0], light[1]), a.sub(light[2], light[1])
	high := pair(a.sar(red, pixel.SplitBits), a.sar(blue, pixel.SplitBits))
	low := a.and(pair(red, blue), a.splat((1<<pixel.SplitBits-1)*0x10001))
	return each(func(i int) vec {
		shares := pair(a.number("Gamut.Red", i), a.number("Gamut.Blue", i))
		sum := a.add(a.apply(a.VPMADDWD, high, shares), a.sar(a.apply(a.VPMADDWD, low, shares), pixel.SplitBits))
		return a.clamp(a.add(light[1], a.sar(a.add(sum, a.splat(1<<(bits-1))), bits)), a.splat(pixel.LightMax))
	})
}

// lightStep is pixel.LightStep.
func (a *asm) lightStep(light vec) vec {
	const lowBits = 23 - 8
	float := a.convert(a.VCVTDQ2PS, a.add(light, a.splat(pixel.LightBias)))
	return a.sub(a.shr(float, lowBits), a.splat(math.Float32bits(pixel.LightBias)>>lowBits))
}
