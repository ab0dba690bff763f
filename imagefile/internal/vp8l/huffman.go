package vp8l

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A bitWriter fills each byte from its low bit up.
type bitWriter struct {
	out     []byte
	pending uint64
	count   int
}

func (w *bitWriter) put(v uint32, length int) {
	w.pending |= uint64(v) << (w.count & 63)
	w.count += length
	if w.count >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending, w.count = w.pending>>32, w.count-32
	}
}

func (w *bitWriter) flag(set bool) {
	var bit uint32
	if set {
		bit = 1
	}
	w.put(bit, 1)
}

func (w *bitWriter) putSymbol(s symbol) { w.put(uint32(s.bits), int(s.length)) }

func (w *bitWriter) bytes() []byte {
	return binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))[:len(w.out)+(w.count+7)/8]
}

// A code is a Huffman code. Its symbols are counted first, then given their bits.
type code []symbol

type symbol struct {
	count        int32
	bits, length uint16
}

func newCode(symbols int) code { return make(code, symbols) }

// assign gives the symbols their bits, and returns the lengths to declare. A
// lone symbol is declared with one bit, but takes none.
func (c code) assign(longest int) []int {
	var used []int
	for i, s := range c {
		if s.count > 0 {
			used = append(used, i)
		}
	}
	lengths := make([]int, len(c))
	if len(used) < 2 {
		lengths[append(used, 0)[0]] = 1
		return lengths
	}
	slices.SortStableFunc(used, func(a, b int) int { return int(c[a].count - c[b].count) })
	// Making rare symbols seem commoner shortens the longest codes.
	for least := int32(1); least == 1 || slices.Max(lengths) > longest; least *= 2 {
		weights := make([]int, len(used))
		for i, s := range used {
			weights[i] = int(max(c[s].count, least))
		}
		for i, depth := range depths(weights) {
			lengths[used[i]] = depth
		}
	}
	next := uint16(0)
	for length := 1; length <= longest; length++ {
		for i := range c {
			if lengths[i] == length {
				c[i].bits, c[i].length = bits.Reverse16(next)>>(16-length), uint16(length)
				next++
			}
		}
		next <<= 1
	}
	return lengths
}

// depths builds Huffman's tree over rising weights. Joined nodes rise too, so
// the lightest is always at the head of the leaves or of the joined ones.
func depths(weights []int) []int {
	leaves := len(weights)
	parents := make([]int, 2*leaves-1)
	for leaf, joined := 0, leaves; len(weights) < len(parents); {
		sum := 0
		for range 2 {
			head := &joined
			if leaf < leaves && (joined == len(weights) || weights[leaf] <= weights[joined]) {
				head = &leaf
			}
			sum += weights[*head]
			parents[*head] = len(weights)
			*head++
		}
		weights = append(weights, sum)
	}
	depth := make([]int, len(parents))
	for i := len(parents) - 2; i >= 0; i-- {
		depth[i] = depth[parents[i]] + 1
	}
	return depth[:leaves]
}

// putCode assigns a code's bits, and declares their lengths in a code of their own.
func (w *bitWriter) putCode(c code) {
	const fewZeros, manyZeros = 17, 18
	type step struct{ symbol, extra, extraBits int }
	var steps []step
	meta := newCode(19)
	for rest := c.assign(15); len(rest) > 0; {
		zeros := 0
		for zeros < min(len(rest), 138) && rest[zeros] == 0 {
			zeros++
		}
		s, taken := step{symbol: rest[0]}, 1
		if zeros >= 11 {
			s, taken = step{manyZeros, zeros - 11, 7}, zeros
		} else if zeros >= 3 {
			s, taken = step{fewZeros, zeros - 3, 3}, zeros
		}
		steps, rest = append(steps, s), rest[taken:]
		meta[s.symbol].count++
	}
	lengths := meta.assign(7)
	order := []int{17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	for len(order) > 4 && lengths[order[len(order)-1]] == 0 {
		order = order[:len(order)-1]
	}
	w.flag(false) // not the short form
	w.put(uint32(len(order)-4), 4)
	for _, i := range order {
		w.put(uint32(lengths[i]), 3)
	}
	w.flag(false) // every symbol is declared
	for _, s := range steps {
		w.putSymbol(meta[s.symbol])
		w.put(uint32(s.extra), s.extraBits)
	}
}
