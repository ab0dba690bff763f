package neon

import (
	"fmt"
	"slices"
)

// none stands for a byte that a shuffle clears.
const none = -1

// A fixedShuffle says where byte i of its result comes from, given the
// instruction's constant n. The first operand is bytes 0 to 31, and the second
// is bytes 32 to 63.
type fixedShuffle func(i, n int) int

// twoBits returns field k of n.
func twoBits(n, k int) int { return n >> (2 * k) & 3 }

func when(holds bool, yes, no int) int {
	if holds {
		return yes
	}
	return no
}

var fixedShuffles = map[string]fixedShuffle{
	"VPSHUFD": func(i, n int) int { return i&16 + 4*twoBits(n, i/4%4) + i%4 },
	"VSHUFPS": func(i, n int) int { return i&8*4 + i&16 + 4*twoBits(n, i/4%4) + i%4 },
	"VPERMQ":  func(i, n int) int { return 8*twoBits(n, i/8) + i%8 },

	"VINSERTI128":  func(i, n int) int { return when(i/16 == n, 32+i%16, i) },
	"VEXTRACTI128": func(i, n int) int { return 16*n + i%16 },
	"VPERM2I128":   func(i, n int) int { return when(n>>(i/16*4)&8 == 0, 16*twoBits(n, i/16*2)+i%16, none) },
}

// shuffle translates the instructions that move bytes about.
func (t *translator) shuffle() bool {
	switch from := fixedShuffles[t.opcode]; {
	case from != nil:
		var sources []*value
		for n, o := range t.operands[1 : len(t.operands)-1] {
			h := t.read(o, when(t.opcode == "VINSERTI128" && n == 1, 16, max(vectorBytes(t.operands[0]), vectorBytes(o))))
			sources = append(sources, h[:]...)
		}
		t.write(t.operands[0], 16, t.pick(sources, func(i int) int { return from(i, t.lastImmediate()) }))
	case t.opcode == "VPSHUFB":
		t.shuffleBytes()
	case t.opcode == "VPERMD":
		t.permute()
	default:
		return false
	}
	return true
}

func (t *translator) shuffleBytes() {
	size := vectorBytes(t.operands[0])
	source, order := t.read(t.operands[1], size), t.read(t.operands[2], size)
	if indices := order[0].constant + order[1].constant; len(indices) == 32 {
		t.write(t.operands[0], 0, t.pick(source[:], func(i int) int { return when(indices[i] < 128, i&16+int(indices[i]%16), none) }))
		return
	}
	t.eachHalf("movi v3.16b, #0x8f; and v3.16b, v2.16b, v3.16b; tbl v0.16b, {v1.16b}, v3.16b", t.operands[0], t.operands[1:]...)
}

func (t *translator) permute() {
	order, source := t.read(t.operands[1], 32), t.read(t.operands[2], 32)
	if lanes := order[0].constant + order[1].constant; len(lanes) == 32 {
		t.write(t.operands[0], 0, t.pick(source[:], func(i int) int { return 4*int(lanes[i&^3]%8) + i%4 }))
		return
	}
	within := t.constant(func(i int) byte { return byte(i % 4) })
	half := func(lanes *value) *value {
		return t.emit(`movi v5.4s, #7; and v5.16b, v3.16b, v5.16b; movi v6.16b, #4; mla v4.4s, v5.4s, v6.4s; tbl v0.16b, {v1.16b}, v4.16b;
			movi v7.16b, #16; sub v4.16b, v4.16b, v7.16b; tbx v0.16b, {v2.16b}, v4.16b`, source[0], source[1], lanes, within)
	}
	t.result(half(order[0]), half(order[1]))
}

// pick returns the vector whose byte i is byte from(i) of the sources.
func (t *translator) pick(sources []*value, from func(i int) int) (result halves) {
	for half := range result {
		own := func(i int) int { return from(16*half + i) }
		if result[half] = t.alternateLanes(sources, own); result[half] == nil {
			result[half] = t.lookUp(sources, own)
		}
	}
	return result
}

// alternateLanes needs no table to take every other lane of two sources. For any
// other order it returns nil.
func (t *translator) alternateLanes(sources []*value, from func(i int) int) *value {
	first, second, size := from(0), from(8), 1
	for size < 8 && from(size) == first+size {
		size *= 2
	}
	for i := range 16 {
		if from(i) == none || from(i) != when(i < 8, first, second)&^15+first&size+i%8/size*2*size+i%size {
			return nil
		}
	}
	return t.emit(spell(fmt.Sprint("uzp", 1+first&size/size, ".", lanes[size]), 2), sources[first/16], sources[second/16])
}

// lookUp takes one source at a time, since a longer table needs registers in a row.
func (t *translator) lookUp(sources []*value, from func(i int) int) *value {
	zero := t.filled(0)
	result, unchanged := zero, t.constant(func(i int) byte { return byte(i) })
	for n, source := range sources {
		indices := t.constant(func(i int) byte {
			return byte(when(from(i) != none && sources[from(i)/16] == source, from(i)%16, none))
		})
		switch {
		case indices == t.filled(255) || source == zero || slices.Index(sources, source) < n:
		case indices == unchanged:
			result = source
		case result == zero:
			result = t.emit("tbl v0.16b, {v1.16b}, v2.16b", source, indices)
		default:
			result = t.emit("tbx v3.16b, {v1.16b}, v2.16b", source, indices, result)
		}
	}
	return result
}
