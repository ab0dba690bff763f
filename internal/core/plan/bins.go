package plan

import (
	"image"
	"slices"
)

// Bins lists, for each tile of a grid, the draws that touch it.
type Bins struct {
	Columns, Rows int

	// The draws of tile t, counted across and then down, are
	// Items[Starts[t]:Starts[t+1]], bottom to top.
	Starts, Items []uint32
}

// Tiling is a grid of tiles whose sides are powers of two.
type Tiling struct {
	Area           image.Rectangle // every draw lies within it
	ShiftX, ShiftY uint

	// With the draws' plan, a turned draw is left out of the tiles in the corners of its box.
	Plan *Plan
}

// Size returns the number of tiles across and down.
func (t Tiling) Size() (columns, rows int) {
	return (t.Area.Dx()-1)>>t.ShiftX + 1, (t.Area.Dy()-1)>>t.ShiftY + 1
}

// Touched returns the first and last column and row that b touches.
func (t *Tiling) Touched(b Box) (x0, y0, x1, y1 int) {
	ox, oy, sx, sy := t.Area.Min.X, t.Area.Min.Y, t.ShiftX&31, t.ShiftY&31
	return (int(b.X0) - ox) >> sx, (int(b.Y0) - oy) >> sy, (int(b.X1) - 1 - ox) >> sx, (int(b.Y1) - 1 - oy) >> sy
}

// trims reports whether a draw may miss some of the tiles that its box touches.
func (t *Tiling) trims(d *Draw) bool { return d.Sampling != Direct && t.Plan != nil }

// covered returns the first and last column of a row of tiles that a warped draw can cover.
func (t *Tiling) covered(d *Draw, row int) (x0, x1 int) {
	box := d.Box.Rect().Sub(t.Area.Min)
	top, end := max(row<<t.ShiftY, box.Min.Y), min((row+1)<<t.ShiftY, box.Max.Y)
	from, to := t.Plan.Window(d).SpanOfRows(0, box.Dx(), top-box.Min.Y, end-1-box.Min.Y)
	if from >= to {
		return 0, -1
	}
	return (box.Min.X + from) >> t.ShiftX, (box.Min.X + to - 1) >> t.ShiftX
}

// Sort fills b by a counting sort, reusing its memory.
func (b *Bins) Sort(draws []Draw, t Tiling) {
	b.Columns, b.Rows = t.Size()
	columns := b.Columns
	// Counts go two places up. Summing leaves each tile's start one place up,
	// and filling then advances it to the next tile's start, where it belongs.
	starts := slices.Grow(b.Starts[:0], columns*b.Rows+2)[:columns*b.Rows+2]
	clear(starts)
	for i := range draws {
		x0, y0, x1, y1 := t.Touched(draws[i].Box)
		for y := y0; y <= y1; y++ {
			if t.trims(&draws[i]) {
				x0, x1 = t.covered(&draws[i], y)
			}
			for x := x0; x <= x1; x++ {
				starts[y*columns+x+2]++
			}
		}
	}
	for tile := 2; tile < len(starts); tile++ {
		starts[tile] += starts[tile-1]
	}
	total := int(starts[len(starts)-1])
	items := slices.Grow(b.Items[:0], total)[:total]
	for i := range draws {
		x0, y0, x1, y1 := t.Touched(draws[i].Box)
		for y := y0; y <= y1; y++ {
			if t.trims(&draws[i]) {
				x0, x1 = t.covered(&draws[i], y)
			}
			for x := x0; x <= x1; x++ {
				next := &starts[y*columns+x+1]
				items[*next] = uint32(i)
				*next++
			}
		}
	}
	b.Starts, b.Items = starts[:len(starts)-1], items
}

// Rect returns the pixels of the tiles from (x0, y0) to (x1, y1), both included.
func (t *Tiling) Rect(x0, y0, x1, y1 int) image.Rectangle {
	return image.Rect(x0<<t.ShiftX, y0<<t.ShiftY, (x1+1)<<t.ShiftX, (y1+1)<<t.ShiftY).Add(t.Area.Min).Intersect(t.Area)
}
