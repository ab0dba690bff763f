package vp8

import "math/bits"

// A boolWriter is an arithmetic coder of decisions.
type boolWriter struct {
	out   []byte
	low   uint64 // the bottom of the range, less what is in out
	spare uint32 // 255 less the range's width
	count int    // of bits in low, beyond the range's eight
}

func (w *boolWriter) put(chance uint8, bit bool) bool {
	width := 255 - w.spare
	split := 1 + (width-1)*uint32(chance)>>8
	if bit {
		w.low, width = w.low+uint64(split), width-split
	} else {
		width = split
	}
	shift := bits.LeadingZeros8(uint8(width))
	w.low, w.spare, w.count = w.low<<shift, 255-width<<shift, w.count+shift
	if w.count >= 8 {
		top := w.low >> w.count
		w.low, w.count = w.low&(1<<w.count-1), w.count-8
		for i, carry := len(w.out)-1, top > 0xff; carry; i-- {
			w.out[i]++
			carry = w.out[i] == 0
		}
		w.out = append(w.out, byte(top))
	}
	return bit
}

func (w *boolWriter) putNumber(v, length int) {
	for i := length - 1; i >= 0; i-- {
		w.put(128, v>>i&1 != 0)
	}
}

func (w *boolWriter) bytes() []byte {
	w.putNumber(0, 32)
	return w.out
}

type levelWriter struct {
	boolWriter
	chances []uint8
}

func (w *levelWriter) branch(chanceAt int, bit bool) bool { return w.put(w.chances[chanceAt], bit) }

// A tally counts how each branch goes.
type tally [len(defaultChances)]struct{ zeros, ones int }

func (*tally) put(_ uint8, bit bool) bool { return bit }

func (t *tally) branch(chanceAt int, bit bool) bool {
	if bit {
		t[chanceAt].ones++
	} else {
		t[chanceAt].zeros++
	}
	return bit
}

// putChances replaces each default where that saves more than it takes, and returns them all.
func (t *tally) putChances(w *boolWriter) []uint8 {
	chances := []uint8(defaultChances)
	for i, n := range t {
		fitted, keep := chanceOf(n.zeros, n.zeros+n.ones), keepChances[i]
		saved := cost(chances[i], n.zeros, n.ones) - cost(fitted, n.zeros, n.ones)
		if w.put(keep, saved > cost(keep, 0, 1)+cost(128, 8, 0)) {
			w.putNumber(int(fitted), 8)
			chances[i] = fitted
		}
	}
	return chances
}

func chanceOf(zeros, total int) uint8 {
	return uint8(min(max((256*zeros+total/2)/max(total, 1), 1), 255))
}

// cost returns the bits that so many decisions take, in 256ths.
func cost(chance uint8, zeros, ones int) int {
	return zeros*(8<<8-log2(uint32(chance))) + ones*(8<<8-log2(256-uint32(chance)))
}

// log2 has 8 bits of fraction. Squaring a number doubles its logarithm, which brings up the next bit.
func log2(v uint32) int {
	log := bits.Len32(v) - 1
	v <<= 15 - log
	for range 8 {
		v = v * v >> 15
		next := v >> 16
		log, v = log<<1|int(next), v>>next
	}
	return log
}
