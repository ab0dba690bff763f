package main

import (
	"fmt"

	"example.com/glview/internal/core/matte"
)

// Arm multiplies only bytes that are both signed, or both not. So 128 is taken
// off each input, and the sums start from biases that make up for it.

// armTap adds the products of all the quads of one tap to each texel's sums.
func (l layer) armTap(sums []vec, from, weights mem) {
	signed := func(texel int) vec {
		v := l.vec()
		l.VBROADCASTI128(from.Offset(texel*matte.Channels), v)
		return l.xor(v, l.splat(0x80808080))
	}
	weightsOf := func(quad, vector int) vec { return l.load(weights.Offset(quad*matte.QuadBytes + vector*4*l.lanes)) }
	if l.dots {
		l.addDots(sums, signed, weightsOf)
		return
	}
	for quad := 0; quad < l.Quads; quad += 2 {
		l.addPair(sums, quad, signed, weightsOf)
	}
}

// addDots has an instruction for the sum of four products.
func (l layer) addDots(sums []vec, signed func(texel int) vec, weightsOf func(quad, vector int) vec) {
	texels := make([]vec, len(sums)/l.vectors)
	for i := range texels {
		texels[i] = signed(i)
	}
	for quad := range l.Quads {
		for vector := range l.vectors {
			w := weightsOf(quad, vector)
			for i, texel := range texels {
				sum := sums[i*l.vectors+vector]
				l.move(l.native(fmt.Sprintf("sdot v1.4s, v2.16b, v3.4b[%d]", quad), sum, w, texel), sum)
			}
		}
	}
}

// addPair adds the products of a quad, and of the next if there is one. They stay
// in 16 bits until four have been summed, so no weight may pass ±63.
func (l layer) addPair(sums []vec, quad int, signed func(texel int) vec, weightsOf func(quad, vector int) vec) {
	next := min(quad+1, l.Quads-1)
	code := "smull v6.8h, v2.8b, v3.8b; smull2 v7.8h, v2.16b, v3.16b;"
	if next != quad {
		code += "smlal v6.8h, v4.8b, v5.8b; smlal2 v7.8h, v4.16b, v5.16b;"
	}
	code += "addp v6.8h, v6.8h, v7.8h; sadalp v1.4s, v6.8h"

	weights := make([][2]vec, l.vectors)
	for vector := range weights {
		weights[vector] = [2]vec{weightsOf(quad, vector), weightsOf(next, vector)}
	}
	for i := range len(sums) / l.vectors {
		texel := signed(i)
		spread := func(quad int) vec { return l.native(fmt.Sprintf("dup v0.4s, v1.s[%d]", quad), texel) }
		first, second := spread(quad), spread(next)
		for vector, w := range weights {
			sum := sums[i*l.vectors+vector]
			l.move(l.native(code, sum, first, w[0], second, w[1]), sum)
		}
	}
}
