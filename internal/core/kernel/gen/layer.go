package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/matte"
	"example.com/glview/internal/core/texture"
)

// In a layer of the keyer's network, a lane is one output of one texel. Each step
// spreads a quad of the texel's inputs over the lanes, and multiplies by their weights.

var (
	_ = forPass(matte.Edges.Name, layerOf(matte.Edges))
	_ = forPass(matte.Spatial.Name, layerOf(matte.Spatial))
	_ = forPass(matte.Mix.Name, layerOf(matte.Mix))
	_ = forPass(matte.Head.Name, layerOf(matte.Head))
)

func layerOf(shape matte.Shape) recipe {
	return func(a *asm) func() {
		a.width = a.field("Width")
		l := layer{a, shape, (shape.Format.Bytes() + a.lanes - 1) / a.lanes}
		return func() {
			if a.masks && !a.inTail {
				l.group(0, a.lanes)
				return
			}
			done := a.label("groups")
			for first := 0; first < a.lanes; first += 4 {
				if a.inTail {
					a.CMPQ(a.remaining(1, first), operand.U8(0))
					a.JLE(done)
				}
				l.group(first, 4)
			}
			a.Label(string(done))
		}
	}
}

type layer struct {
	*asm
	matte.Shape
	vectors int // that a texel's sums take
}

// remaining returns how many lanes are left of the row, at so many to a texel, less some.
func (a *asm) remaining(lanesEach, less int) reg.GPVirtual {
	n := a.GP64()
	a.MOVQ(a.width, n)
	a.SUBQ(a.x, n)
	a.IMUL3Q(operand.I8(lanesEach), n, n)
	a.SUBQ(immediate(less), n)
	return n
}

// texel returns the address of the first texel in hand, for a loop with a lane for each texel.
func (a *asm) texel(field string, bytes int) mem {
	address := a.GP64()
	a.IMUL3Q(operand.I8(bytes), a.x, address)
	a.ADDQ(a.field(field+".corner"), address)
	return mem{Base: address}
}

// partly runs do with the tail's mask set for one of the vectors that the texels in hand take.
func (a *asm) partly(lanesEach, firstLane int, do func()) {
	whole := a.tail
	if a.inTail {
		a.tail = a.firstLanes(a.remaining(lanesEach, firstLane))
	}
	do()
	a.tail = whole
}

// repeat writes a loop that runs so many times.
func (a *asm) repeat(times int, body func()) {
	if times == 1 {
		body()
		return
	}
	count, again := a.GP64(), a.label("repeat")
	a.MOVQ(operand.U32(times), count)
	a.Label(string(again))
	body()
	a.DECQ(count)
	a.JNZ(again)
}

// group makes count texels, from the first after those in hand.
func (l layer) group(first, count int) {
	table := mem{Base: l.GP64()}
	l.MOVQ(l.field("weights.corner"), table.Base)
	sums, biases := make([]vec, count*l.vectors), table
	if l.arm {
		biases = table.Offset(l.SignedBiasesAt())
	}
	for i := range sums {
		sums[i] = l.load(biases.Offset(i % l.vectors * 4 * l.lanes))
	}
	weights := mem{Base: l.GP64()}
	l.LEAQ(table.Offset(matte.WeightsAt), weights.Base)
	for _, input := range l.Inputs {
		l.addInput(sums, input, first, weights)
	}
	for i := range sums {
		sums[i] = l.apply(l.VPSRAVD, sums[i], table.Offset(matte.ShiftsAt+i%l.vectors*4*l.lanes))
	}
	l.store(sums, first)
}

func (l layer) addInput(sums []vec, input string, first int, weights mem) {
	from, stride := l.texel(input, matte.Channels).Offset((first-l.Side/2)*matte.Channels), l.scalar(l.field(input+".stride"))
	if l.Side > 1 {
		l.SUBQ(stride, from.Base)
	}
	l.SUBQ(immediate(l.Side*matte.Channels), stride)
	l.repeat(l.Side, func() {
		l.repeat(l.Side, func() {
			if l.arm {
				l.armTap(sums, from, weights)
				l.ADDQ(immediate(matte.Channels), from.Base)
				l.ADDQ(operand.U32(l.Quads*matte.QuadBytes), weights.Base)
				return
			}
			l.repeat(l.Quads, func() {
				l.addQuad(sums, from, weights)
				l.ADDQ(immediate(4), from.Base)
				l.ADDQ(immediate(matte.QuadBytes), weights.Base)
			})
			if unread := matte.Channels - 4*l.Quads; unread > 0 {
				l.ADDQ(immediate(unread), from.Base)
			}
		})
		l.ADDQ(stride, from.Base)
	})
}

func (l layer) addQuad(sums []vec, from, weights mem) {
	loaded := make([]vec, l.vectors)
	for i := range loaded {
		loaded[i] = l.load(weights.Offset(i * 4 * l.lanes))
	}
	for texel := range len(sums) / l.vectors {
		quad := l.spread(from.Offset(texel * matte.Channels))
		for i, w := range loaded {
			sum := sums[texel*l.vectors+i]
			if l.masks {
				l.VPDPBUSD(w, quad, sum)
			} else {
				l.VPADDD(l.apply(l.VPMADDWD, l.apply(l.VPMADDUBSW, quad, w), l.splat16(1)), sum, sum)
			}
		}
	}
}

func (l layer) store(sums []vec, first int) {
	dst, words := l.texel("Dst", l.Format.Bytes()), l.words()
	for i := 0; i < len(sums); i += 4 {
		bytes, lane := l.saturate(sums[i], sums[i+1], sums[i+2], sums[i+3]), (first+i/l.vectors)*words
		switch to := dst.Offset(4 * lane); {
		case l.Format == texture.Wide:
			l.partly(words, lane, func() { l.write(to, l.inOrder(bytes)) })
		case l.inTail: // the next group writes over what follows the first four lanes
			l.partly(words, lane, func() { l.write(to, bytes) })
		default:
			l.VMOVDQU(bytes.AsX(), to)
		}
	}
}

// saturate clamps four vectors to bytes. Each 16 bytes of the result hold four lanes of each.
func (a *asm) saturate(p, q, r, s vec) vec {
	return a.apply(a.VPACKUSWB, a.apply(a.VPACKSSDW, p, q), a.apply(a.VPACKSSDW, r, s))
}

// inOrder takes lanes that came in turn from four vectors, and puts each vector's together.
func (a *asm) inOrder(v vec) vec {
	each := a.lanes / 4
	return a.apply(a.VPERMD, a.load(a.table("inOrder", func(i int) uint32 { return uint32(i%each*4 + i/each) })), v)
}
