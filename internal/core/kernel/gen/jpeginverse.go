package main

import "github.com/mmcloughlin/avo/reg"

// inverse takes a block in each step. Its frequencies come in the pairs that one
// multiply-add takes: 0 and 4, 2 and 6, 1 and 3, 5 and 7.
func inverse(a *asm) {
	const columnShift, rowShift = 13 - 2, 13 + 2 + 3
	dst, stride, step := a.elements("dst", 1).Base, a.argument("stride"), a.argument("step")
	src, every, count, divisors := a.argument("src"), a.argument("every"), a.argument("count"), a.argument("divisors")
	a.SHLQ(immediate(7), every)
	threeRows := a.GP64()
	a.LEAQ(mem{Base: stride, Index: stride, Scale: 2}, threeRows)
	columnBias, rowBias := a.load(a.splat(1<<(columnShift-1))), a.load(a.splat(128<<rowShift+1<<(rowShift-1)))
	turn := a.load(a.shuffle("interleave", func(i int) int { return i%4*4 + i/4 }))

	again := a.label("block")
	a.Label(string(again))
	var pairs [4]vec
	for i := range pairs {
		pairs[i] = a.mul16(a.load(mem{Base: src, Disp: 32 * i}), mem{Base: divisors, Disp: 32 * i})
	}
	samples := a.inversePass(a.transposePairs(a.inversePass(pairs, columnBias, columnShift)), rowBias, rowShift)
	bytes := func(x, y vec) vec { return a.apply(a.VPSHUFB, a.apply(a.VPACKUSWB, x, y), turn) }
	upper, lower := a.zip(4, bytes(samples[0], samples[1]), bytes(samples[2], samples[3]))

	writeFour := func(top reg.Register, upper, lower reg.Register) {
		a.VMOVQ(upper, mem{Base: top})
		a.VMOVHPS(upper, mem{Base: top, Index: stride, Scale: 1})
		a.VMOVQ(lower, mem{Base: top, Index: stride, Scale: 2})
		a.VMOVHPS(lower, mem{Base: top, Index: threeRows, Scale: 1})
	}
	fifth := a.GP64()
	a.LEAQ(mem{Base: dst, Index: stride, Scale: 4}, fifth)
	writeFour(dst, upper.AsX(), lower.AsX())
	writeFour(fifth, a.upperHalf(upper), a.upperHalf(lower))

	a.ADDQ(step, dst)
	a.ADDQ(every, src)
	a.DECQ(count)
	a.JNZ(again)
}

func (a *asm) upperHalf(v vec) reg.Register {
	half := a.XMM()
	a.VEXTRACTI128(immediate(1), v, half)
	return half
}

// inversePass is inverseEven and inverseOdd, for eight transforms. It returns
// samples 0 and 1, 2 and 3, and so on, in 16 bits.
func (a *asm) inversePass(pairs [4]vec, bias vec, shift int) (packed [4]vec) {
	weigh := func(pair int, first, second int16) vec {
		return a.apply(a.VPMADDWD, pairs[pair], a.factors(first, second))
	}
	outer, inner := a.add(weigh(0, 1<<13, 1<<13), bias), a.add(weigh(0, 1<<13, -1<<13), bias)
	outerSlope, innerSlope := weigh(1, 10703, 4433), weigh(1, 4433, -10704)
	even := [4]vec{a.add(outer, outerSlope), a.add(inner, innerSlope), a.sub(inner, innerSlope), a.sub(outer, outerSlope)}

	var samples [8]vec
	for i, f := range [4][4]int16{
		{11363, 9633, 6437, 2260},
		{9633, -2259, -11362, -6436},
		{6437, -11362, 2261, 9633},
		{2260, -6436, 9633, -11363},
	} {
		odd := a.add(weigh(2, f[0], f[1]), weigh(3, f[2], f[3]))
		samples[i], samples[7-i] = a.sar(a.add(even[i], odd), shift), a.sar(a.sub(even[i], odd), shift)
	}
	for i := range packed {
		packed[i] = a.apply(a.VPACKSSDW, samples[2*i], samples[2*i+1])
	}
	return packed
}

// transposePairs turns the columns' samples into the rows' frequencies. Those are in pairs already.
func (a *asm) transposePairs(samples [4]vec) (pairs [4]vec) {
	for i, lanes := range []int{0b10_00_10_00, 0b11_01_11_01} {
		upper, lower := a.vec(), a.vec()
		a.VSHUFPS(immediate(lanes), samples[1], samples[0], upper)
		a.VSHUFPS(immediate(lanes), samples[3], samples[2], lower)
		pairs[i], pairs[i+2] = a.regroup(upper, lower)
	}
	return pairs
}
