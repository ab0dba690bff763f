package screen

import "image"

// A grid holds a value for each cell of a thumbnail.
type grid[T any] struct {
	size  image.Point
	cells []T
}

func newGrid[T any](size image.Point) grid[T] { return grid[T]{size, make([]T, size.X*size.Y)} }

// at returns the cell at an offset from cell i, or the nearest one that there is.
func (g grid[T]) at(i, dx, dy int) T {
	return g.cells[min(max(i/g.size.X+dy, 0), g.size.Y-1)*g.size.X+min(max(i%g.size.X+dx, 0), g.size.X-1)]
}

func (g grid[T]) in(i int, r image.Rectangle) bool { return image.Pt(i%g.size.X, i/g.size.X).In(r) }

// unblanked returns the cells that no dark line along an edge can reach.
func (g grid[T]) unblanked() image.Rectangle {
	return image.Rectangle{Max: g.size}.Inset(g.size.X / 80)
}

// A summedArea table gives the sum over any box of a grid's cells at the same cost.
type summedArea struct {
	size  image.Point // of the grid
	table []int64
}

func summed(g grid[int64]) summedArea {
	w := g.size.X
	table := make([]int64, (w+1)*(g.size.Y+1))
	for y := range g.size.Y {
		var row int64
		for x, v := range g.cells[y*w:][:w] {
			row += v
			table[(y+1)*(w+1)+x+1] = table[y*(w+1)+x+1] + row
		}
	}
	return summedArea{g.size, table}
}

// boxes sets each cell of a row to the sum over the cells within radius of it.
func (s summedArea) boxes(row []int64, y, radius int) {
	w := s.size.X
	above, below := s.table[max(y-radius, 0)*(w+1):], s.table[min(y+radius+1, s.size.Y)*(w+1):]
	for x := range row {
		x0, x1 := max(x-radius, 0), min(x+radius+1, w)
		row[x] = below[x1] - below[x0] - above[x1] + above[x0]
	}
}

// throughout reports, for each cell, whether all within radius of it are true.
func throughout(g grid[bool], radius int) []bool {
	w, h := g.size.X, g.size.Y
	all := make([]bool, w*h)
	goodFromRow := make([]int, w) // in each column
	for y := range h + radius {
		if y < h {
			row, goodFrom := g.cells[y*w:][:w], 0
			for x := range w + radius {
				if x < w && !row[x] {
					goodFrom = x + radius + 1
				}
				if x >= radius && x-radius < goodFrom {
					goodFromRow[x-radius] = y + radius + 1
				}
			}
		}
		if y >= radius {
			for x, from := range goodFromRow {
				all[(y-radius)*w+x] = y-radius >= from
			}
		}
	}
	return all
}
