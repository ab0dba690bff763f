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

func (a *asm) overlap(near, far vec) vec {
	within := func(distance vec) vec {
		return a.clamp(a.add(a.sar(distance, pixel.EdgeBits-8), a.splat(128)), a.splat(256))
	}
	return a.max(a.sub(a.add(within(near), within(far)), a.splat(256)), a.splat(0))
}

// round16 divides by 65,536, rounding.
func (a *asm) round16(v vec) vec { return a.shr(a.add(v, a.splat(1<<15)), 16) }

func (w walker) feather(dx vec) vec {
	share := w.mul(w.overlap(w.across(dx)), w.overlap(w.down(dx)))
	return w.round16(w.mul(share, w.spreadByte(w.field("Opacity"))))
}

// neighbours is pixel.Neighbours, with the second texel as a step of 0 or 1.
func (w walker) neighbours(u vec, length string) (first, step, weight vec) {
	last := w.last(length)
	fromCentre := w.clamp(w.sub(u, w.splat(128)), w.shl(last, pixel.TexelBits))
	first = w.shr(fromCentre, pixel.TexelBits)
	return first, w.min(w.sub(last, first), w.splat(1)), w.and(fromCentre, w.splat(255))
}

func linear(a *asm) func() {
	rbs, gas, w := a.pixels("RB"), a.pixels("GA"), a.walker()
	return func() {
		dx := w.offsets()
		opacity := w.feather(dx)
		left, right, fx := w.neighbours(w.position("U", dx), "TextureWidth")
		top, below, fy := w.neighbours(w.position("V", dx), "TextureHeight")
		stride := w.stride()
		upper := a.add(a.mul(top, stride), left)
		lower := a.add(a.mul(below, stride), upper)

		// pixel.Bilinear, with each texel's coverage folded into its weight.
		var sums [4]vec
		tap := func(index, wx, wy vec) {
			weight := a.mul(wx, wy)
			texel := a.gather(w.texture, index)
			weight = a.mul(weight, a.coverage(texel, opacity))
			for n := range sums {
				term := weight
				if n < 3 {
					term = a.mul(weight, a.channel(texel, n))
				}
				if sums[n] != nil {
					term = a.add(term, sums[n])
				}
				sums[n] = term
			}
		}
		tap(upper, a.from(256, fx), a.from(256, fy))
		tap(a.add(upper, right), fx, a.from(256, fy))
		tap(lower, a.from(256, fx), fy)
		tap(a.add(lower, right), fx, fy)

		pair := func(low, high vec) vec { return a.or(a.round16(low), a.shl(a.round16(high), 16)) }
		a.move(pair(sums[0], sums[2]), rbs)
		a.move(pair(sums[1], a.mul(sums[3], a.splat(255))), gas)
	}
}
