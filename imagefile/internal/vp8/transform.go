package vp8

// A block is four rows of four samples, or their frequencies.
type block [16]int32

// levels are a block's quantised frequencies, from low to high.
type levels [16]int16

// cosine need only be near the true transform. Its weights have 10 bits of fraction.
func (b *block) cosine() {
	const whole, large, small = 1024, 1338, 554
	pass := func(i, step int, shift uint) {
		outer, inner := b[i]+b[i+3*step], b[i+step]+b[i+2*step]
		outerGap, innerGap := b[i]-b[i+3*step], b[i+step]-b[i+2*step]
		for k, v := range [4]int32{whole * (outer + inner), large*outerGap + small*innerGap, whole * (outer - inner), small*outerGap - large*innerGap} {
			b[i+k*step] = (v + 1<<(shift-1)) >> shift
		}
	}
	for i := range 4 {
		pass(4*i, 1, 7)
	}
	for i := range 4 {
		pass(i, 4, 14)
	}
}

// inverseCosine must match a decoder's to the bit.
func (b *block) inverseCosine() {
	large := func(v int32) int32 { return v + v*20091>>16 }
	small := func(v int32) int32 { return v * 35468 >> 16 }
	pass := func(i, step int, round int32, shift uint) {
		sum, gap := b[i]+b[i+2*step]+round, b[i]-b[i+2*step]+round
		outer, inner := large(b[i+step])+small(b[i+3*step]), small(b[i+step])-large(b[i+3*step])
		b[i], b[i+step], b[i+2*step], b[i+3*step] = (sum+outer)>>shift, (gap+inner)>>shift, (gap-inner)>>shift, (sum-outer)>>shift
	}
	for i := range 4 {
		pass(i, 4, 0, 0)
	}
	for i := range 4 {
		pass(4*i, 1, 4, 3)
	}
}

// hadamard is its own inverse, but for the scale.
func (b *block) hadamard(round int32, shift uint) {
	pass := func(i, step int) {
		outer, inner := b[i]+b[i+3*step], b[i+step]+b[i+2*step]
		outerGap, innerGap := b[i]-b[i+3*step], b[i+step]-b[i+2*step]
		b[i], b[i+step], b[i+2*step], b[i+3*step] = outer+inner, outerGap+innerGap, outer-inner, outerGap-innerGap
	}
	for i := range 4 {
		pass(i, 4)
	}
	for i := range 4 {
		pass(4*i, 1)
	}
	for i := range b {
		b[i] = (b[i] + round) >> shift
	}
}

// quantise returns the levels, and leaves in b what they stand for. It rounds a
// little towards zero, which saves more bits than it loses detail.
func (b *block) quantise(meanStep, otherStep int32) (l levels) {
	const highest = 2047
	step := meanStep
	for i, at := range [...]uint8{0, 1, 4, 8, 5, 2, 3, 6, 9, 12, 13, 10, 7, 11, 14, 15} {
		level := min((max(b[at], -b[at])+step*3/8)/step, highest)
		if b[at] < 0 {
			level = -level
		}
		l[i], b[at], step = int16(level), level*step, otherStep
	}
	return l
}
