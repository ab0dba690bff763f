//go:build cgo

package gl

import (
	"image"
	"math"

	"example.com/glview/internal/core/plan"
)

// uploadLists sorts the draws into tiles. The store gets where each tile's
// list starts, then the lists.
func (b *batch) uploadLists(area image.Rectangle) (tiling plan.Tiling, longest int) {
	for shift := b.tileShift(area); ; shift++ {
		tiling = plan.Tiling{Area: area, ShiftX: shift, ShiftY: shift, Plan: b.plan}
		if b.bins.Sort(b.draws, tiling); len(b.bins.Starts)+len(b.bins.Items) <= b.lists.limit {
			break
		}
	}
	starts := b.bins.Starts
	for t := range starts {
		if t+1 < len(starts) {
			longest = max(longest, int(starts[t+1]-starts[t]))
		}
		starts[t] += uint32(len(starts))
	}
	b.lists.renew(len(starts) + len(b.bins.Items))
	write(&b.lists, 0, starts)
	write(&b.lists, len(starts), b.bins.Items)
	return tiling, longest
}

// crowded returns the bounds, within area, of the tiles that list more than done draws.
func (b *batch) crowded(tiling plan.Tiling, done int, area image.Rectangle) (bounds image.Rectangle) {
	for t, start := range b.bins.Starts[:len(b.bins.Starts)-1] {
		if int(b.bins.Starts[t+1]-start) > done {
			bounds = bounds.Union(tiling.Rect(t%b.bins.Columns, t/b.bins.Columns, t%b.bins.Columns, t/b.bins.Columns))
		}
	}
	return bounds.Intersect(area)
}

// tileShift weighs the host's time to list a draw in a tile against the
// device's time to test it on that tile's pixels. A few large layers thus get
// one tile, and a fast GPU is not kept waiting for fine bins.
func (b *batch) tileShift(area image.Rectangle) uint {
	const samples, finest, coarsest = 64, 3, 15
	pixelsPerEntry := 1000.0 // that the device tests while the host lists one draw
	if b.device.Software() {
		pixelsPerEntry = 4
	}
	step := max(len(b.draws)/samples, 1)
	best, least := uint(coarsest), math.Inf(1)
	for shift := uint(coarsest); shift >= finest; shift-- {
		tiling := plan.Tiling{Area: area, ShiftX: shift, ShiftY: shift}
		columns, rows := tiling.Size()
		entries, pixels := columns*rows, 0
		for i := step / 2; i < len(b.draws); i += step {
			x0, y0, x1, y1 := tiling.Touched(b.draws[i].Box)
			size := tiling.Rect(x0, y0, x1, y1).Size()
			entries, pixels = entries+step*(x1-x0+1)*(y1-y0+1), pixels+step*size.X*size.Y
		}
		if 1<<shift == b.tuning.Tile && entries <= maxListEntries {
			return shift
		}
		if cost := float64(entries) + float64(pixels)/pixelsPerEntry; cost < least && entries <= maxListEntries {
			best, least = shift, cost
		}
	}
	return best
}

// maxListEntries bounds the memory of one pass's tile lists.
const maxListEntries = 1 << 24
