package vp8

// The kinds of block.
const (
	lumaKind   = 0 // whose mean is elsewhere
	meansKind  = 1
	chromaKind = 2
)

// A sink takes the decisions that code levels, and returns them.
type sink interface {
	branch(chanceAt int, bit bool) bool // with a chance that the frame may set
	put(chance uint8, bit bool) bool
}

// An edge says which blocks along a macroblock's side have any levels.
type edge struct {
	means  [1]int
	luma   [4]int
	chroma [2][2]int
}

func (f *frame) putLevels(s sink) {
	aboves := make([]edge, f.across)
	var left edge
	for i := range f.macroblocks {
		m, above := &f.macroblocks[i], &aboves[i%f.across]
		if i%f.across == 0 {
			left = edge{}
		}
		if m.empty() {
			*above, left = edge{}, edge{}
			continue
		}
		putBlocks(s, meansKind, []levels{m.means}, above.means[:], left.means[:])
		putBlocks(s, lumaKind, m.luma[:], above.luma[:], left.luma[:])
		for c := range m.chroma {
			putBlocks(s, chromaKind, m.chroma[c][:], above.chroma[c][:], left.chroma[c][:])
		}
	}
}

func putBlocks(s sink, kind int, blocks []levels, above, left []int) {
	for n := range blocks {
		x, y := n%len(above), n/len(above)
		putBlock(s, kind, &blocks[n], above[x]+left[y])
		above[x], left[y] = 1, 1
		if blocks[n] == (levels{}) {
			above[x], left[y] = 0, 0
		}
	}
}

func putBlock(s sink, kind int, l *levels, context int) {
	const bands = "\x00\x01\x02\x03\x06\x04\x05\x06\x06\x06\x06\x06\x06\x06\x06\x07"
	end := len(l)
	for end > 0 && l[end-1] == 0 {
		end--
	}
	first := 0
	if kind == lumaKind {
		first = 1
	}
	for i := first; i < len(l); i++ {
		at := ((kind*8+int(bands[i]))*3 + context) * 11
		mayEnd := i == first || context != 0 // but not after a zero
		if mayEnd && !s.branch(at, i < end) {
			return
		}
		size := int(max(l[i], -l[i]))
		if s.branch(at+1, size > 0) {
			putSize(s, at, size)
			s.put(128, l[i] < 0)
		}
		context = min(size, 2)
	}
}

// putSize walks down a tree to a level, or to a range of them and then the place in it.
func putSize(s sink, at, size int) {
	var least int
	var chances string
	switch {
	case !s.branch(at+2, size > 1):
	case !s.branch(at+3, size > 4):
		if s.branch(at+4, size > 2) {
			s.branch(at+5, size > 3)
		}
	case !s.branch(at+6, size > 10):
		least, chances = 5, "\x9f"
		if s.branch(at+7, size > 6) {
			least, chances = 7, "\xa5\x91"
		}
	case !s.branch(at+8, size > 34):
		least, chances = 11, "\xad\x94\x8c"
		if s.branch(at+9, size > 18) {
			least, chances = 19, "\xb0\x9b\x8c\x87"
		}
	default:
		least, chances = 35, "\xb4\x9d\x8d\x86\x82"
		if s.branch(at+10, size > 66) {
			least, chances = 67, "\xfe\xfe\xf3\xe6\xc4\xb1\x99\x8c\x85\x82\x81"
		}
	}
	for i := range len(chances) {
		s.put(chances[i], (size-least)>>(len(chances)-1-i)&1 != 0)
	}
}
