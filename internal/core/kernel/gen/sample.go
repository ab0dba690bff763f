package main

import (
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/warp"
)

func fogTexels(a *asm) func() {
	dst, levels := a.pixels("Dst"), a.stream("Plane", 1)
	colour := a.and(a.spread(a.field("Color")), a.splat(^uint32(alphaByte)))
	return func() { a.write(dst, a.or(a.shl(a.convert(a.VPMOVZXBD, levels), 24), colour)) }
}

func cover(a *asm) func() {
	src, rbs, gas := a.pixels("Src"), a.pixels("RB"), a.pixels("GA")
	opacity := a.spreadByte(a.field("Opacity"))
	return func() {
		s := a.read(src)
		c := a.both(a.coverage(s, opacity))
		a.move(a.mul16(a.and(s, a.splat(evenBytes)), c), rbs)
		a.move(a.mul16(a.highBytes(a.or(s, a.splat(alphaByte))), c), gas)
	}
}

// tint returns the Block's tint as an opaque colour.
func (a *asm) tint() vec {
	return a.or(a.xor(a.spread(a.field("Tint")), a.splat(0xffffffff)), a.splat(alphaByte))
}

func tinted(a *asm) func() {
	rbs, gas := a.pixels("RB"), a.pixels("GA")
	tint := a.tint()
	rb, ga := a.mul16(a.lowBytes(tint), a.splat16(257)), a.mul16(a.highBytes(tint), a.splat16(257))
	return func() {
		a.move(a.apply(a.VPMULHUW, a.add16(a.load(rbs), a.splat16(1)), rb), rbs)
		a.move(a.apply(a.VPMULHUW, a.add16(a.load(gas), a.splat16(1)), ga), gas)
	}
}

func straighten(a *asm) func() {
	dst, rbs, gas := a.pixels("Dst"), a.pixels("RB"), a.pixels("GA")
	return func() {
		rb, ga := a.load(rbs), a.load(gas)
		a.write(dst, a.overAny(rb, ga, a.load(a.splat(0))))
	}
}

// A walker follows Block.Window along a row. It reloads the window's numbers
// where it needs them, which leaves AVX2 enough registers.
type walker struct {
	*asm
	texture reg.GPVirtual
}

func (a *asm) walker() walker {
	w := walker{a, a.GP64()}
	a.MOVQ(a.field("Src.corner"), w.texture)
	return w
}

// stride returns the texels from one row of the texture to the next.
func (w walker) stride() vec { return w.shr(w.number("Src.stride", 0), 2) }

// offsets returns each lane's distance from the window's corner.
func (w walker) offsets() vec { return w.add(w.spread(w.x), w.laneNumbers()) }

// position is one axis of warp.Window.Texel.
func (w walker) position(axis string, dx vec) vec {
	part := func(name string) vec {
		numbers := w.field("Window." + axis + "." + name)
		return w.add(w.spread(numbers), w.mul(dx, w.spread(numbers.Offset(4))))
	}
	return w.add(part("High"), w.shr(part("Low"), warp.FineBits))
}

// across and down are the two halves of warp.Window.Edges.
func (w walker) across(dx vec) (left, right vec) {
	moved := w.mul(dx, w.number("Window.Cos", 0))
	return w.add(w.number("Window.Left", 0), moved), w.sub(w.number("Window.Right", 0), moved)
}

func (w walker) down(dx vec) (top, bottom vec) {
	moved := w.mul(dx, w.number("Window.Sin", 0))
	return w.sub(w.number("Window.Top", 0), moved), w.add(w.number("Window.Bottom", 0), moved)
}

func (w walker) last(length string) vec { return w.sub(w.number(length, 0), w.splat(1)) }

func (a *asm) clamp(v vec, high op) vec { return a.min(a.max(v, a.splat(0)), high) }

func nearest(a *asm) func() {
	dst, w := a.pixels("Dst"), a.walker()
	return func() {
		dx := w.offsets()
		// pixel.Edges.Inside: the near sides may be 0, the far ones may not.
		room := func(near, far vec) vec { return a.min(a.add(near, a.splat(1)), far) }
		inside := a.greater(a.min(room(w.across(dx)), room(w.down(dx))), a.splat(0))
		texel := func(axis, length string) vec {
			return a.clamp(a.sar(w.position(axis, dx), pixel.TexelBits), w.last(length))
		}
		index := a.add(a.mul(texel("V", "TextureHeight"), w.stride()), texel("U", "TextureWidth"))
		a.write(dst, a.choose(inside, a.gather(w.texture, index), w.number("Color", 0)))
	}
}
