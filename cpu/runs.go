package cpu

import (
	"image/color"
	"slices"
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

// appendRuns adds the runs of one row of texels, and fills in its stencil.
func appendRuns(runs []run, stencil []uint8, texels []color.NRGBA, least runKind) []run {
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
	for x := 0; x < len(texels); x += chunk {
		part := texels[x:min(x+chunk, len(texels))]
		bits, kind := classify(part)
		stencil[x/8] = uint8(bits)
		if len(part) > 8 {
			stencil[x/8+1] = uint8(bits >> 8)
		}
		if kind != clearRun {
			kind = max(kind, least)
		}
		if x > 0 && kind != current {
			add(from, x, current)
			from = x
		}
		current = kind
	}
	add(from, len(texels), current)
	return runs
}

// classify returns which of up to 16 texels are visible, and their kind.
func classify(texels []color.NRGBA) (visible uint32, kind runKind) {
	var solid uint32
	for _, texel := range slices.Backward(texels) {
		alpha := uint32(texel.A)
		visible, solid = visible<<1|(alpha+255)>>8, solid<<1|(alpha+1)>>8
	}
	switch {
	case visible != solid:
		return visible, softRun
	case visible == 0:
		return visible, clearRun
	case visible == 1<<len(texels)-1:
		return visible, solidRun
	}
	return visible, hardRun
}
