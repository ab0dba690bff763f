package cpu

import (
	"encoding/binary"
	"math"
)

// A runKind is the least that a stretch of texels needs to be drawn.
type runKind uint8

const (
	clearRun runKind = iota // nothing
	solidRun                // a copy
	hardRun                 // a copy through the stencil
	softRun                 // arithmetic
)

// join returns the kind of two stretches taken together.
func (k runKind) join(other runKind) runKind {
	if k == other {
		return k
	}
	return max(k, other, hardRun)
}

// A run is a stretch of one row.
type run struct {
	start, end    uint16
	kind          runKind
	visibleBefore uint32 // texels in the whole sprite; set when it is packed
}

const (
	// chunk is the grain of runs: one vector, and one cache line.
	chunk = 16
	// minRun is the shortest run worth a kernel call and a mispredicted branch.
	minRun = 384
)

// appendRuns adds the runs of one row, given its bits from kernel.Set.Classify.
func appendRuns(runs []run, visible, solid []uint8, width int, least runKind) []run {
	first := len(runs)
	lastIsShort := false
	// add ends a stretch of like chunks. Short neighbours become one run.
	add := func(from, to int, kind runKind) {
		short := to-from < minRun
		if n := len(runs); n > first && (short && lastIsShort || runs[n-1].kind == kind) {
			runs[n-1].end, runs[n-1].kind = uint16(to), runs[n-1].kind.join(kind)
		} else {
			runs, lastIsShort = append(runs, run{start: uint16(from), end: uint16(to), kind: kind}), short
		}
	}
	from, current := 0, clearRun
	for x := 0; x < width; x += chunk {
		all := uint16(1<<min(chunk, width-x) - 1)
		kind := kindOf(binary.LittleEndian.Uint16(visible[x/8:])&all, binary.LittleEndian.Uint16(solid[x/8:])&all, all)
		if kind != clearRun {
			kind = max(kind, least)
		}
		if x > 0 && kind != current {
			add(from, x, current)
			from = x
		}
		current = kind
		switch kind {
		case clearRun:
			x += repeats(visible[x/8:width/8], 0)
		case solidRun:
			x += repeats(solid[x/8:width/8], math.MaxUint64)
		}
	}
	add(from, width, current)
	return runs
}

// repeats returns how many texels after the first chunk can be skipped, since their bits come in such words.
func repeats(bits []uint8, word uint64) int {
	at := chunk / 8
	for at+8 <= len(bits) && binary.LittleEndian.Uint64(bits[at:]) == word {
		at += 8
	}
	return at*8 - chunk
}

func kindOf(visible, solid, all uint16) runKind {
	switch {
	case visible != solid:
		return softRun
	case visible == 0:
		return clearRun
	case visible == all:
		return solidRun
	}
	return hardRun
}
