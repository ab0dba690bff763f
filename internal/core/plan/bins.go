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
