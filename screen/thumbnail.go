package screen

import (
	"image"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// thumbnailSide is the most cells along a thumbnail. Working at one size makes
// the analysis quick, quiet, and alike for all resolutions.
const thumbnailSide = 320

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

// A thumbnail is a small copy of a picture.
type thumbnail struct {
	grid[pixel.RGB]
	ignored []bool // clear in the picture, or masked by the user
}

func newThumbnail(p *scene.Picture, shot image.Point, masks ...*scene.Picture) *thumbnail {
	long := max(shot.X, shot.Y, thumbnailSide)
	size := image.Pt(max(shot.X*thumbnailSide/long, 1), max(shot.Y*thumbnailSide/long, 1))
	t := &thumbnail{newGrid[pixel.RGB](size), make([]bool, size.X*size.Y)}
	small := prepare.Resized(p, size)
	for i := range t.cells {
		c := small.Row(i / size.X)[i%size.X]
		t.cells[i], t.ignored[i] = pixel.Channels(c), c.A < 250
	}
	for _, mask := range masks {
		if mask == nil {
			continue
		}
		matte := prepare.Matte(mask, size)
		for i := range t.ignored {
			t.ignored[i] = t.ignored[i] || matte.Row(i / size.X)[i%size.X].A > 5
		}
	}
	return t
}

// boxSums returns, for each cell, the sum over the cells within radius of it.
func boxSums(g grid[int64], radius int) grid[int64] {
	w, h := g.size.X, g.size.Y
	table := make([]int64, (w+1)*(h+1))
	for y := range h {
		var row int64
		for x, v := range g.cells[y*w:][:w] {
			row += v
			table[(y+1)*(w+1)+x+1] = table[y*(w+1)+x+1] + row
		}
	}
	sums := newGrid[int64](g.size)
	for y := range h {
		above, below := table[max(y-radius, 0)*(w+1):], table[min(y+radius+1, h)*(w+1):]
		for x := range w {
			x0, x1 := max(x-radius, 0), min(x+radius+1, w)
			sums.cells[y*w+x] = below[x1] - below[x0] - above[x1] + above[x0]
		}
	}
	return sums
}

// throughout reports, for each cell, whether a test holds within radius of it.
func throughout(size image.Point, radius int, holds func(i int) bool) []bool {
	failures := newGrid[int64](size)
	for i := range failures.cells {
		if !holds(i) {
			failures.cells[i] = 1
		}
	}
	all := make([]bool, len(failures.cells))
	for i, n := range boxSums(failures, radius).cells {
		all[i] = n == 0
	}
	return all
}

// A tally counts small whole numbers.
type tally []int

func (t tally) add(v int32, weight int) { t[min(max(int(v), 0), len(t)-1)] += weight }

func (t tally) total() (n int) {
	for _, count := range t {
		n += count
	}
	return n
}

// quantile returns the least value that so many thousandths do not exceed.
func (t tally) quantile(thousandths int) int32 {
	wanted := t.total() * thousandths
	for v, count := range t {
		if wanted -= 1000 * count; wanted <= 0 {
			return int32(v)
		}
	}
	return 0
}

func abs(v int32) int32 { return max(v, -v) }
