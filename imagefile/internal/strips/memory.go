package strips

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// maxRemembered bounds the pixels of a picture that a Memory takes. Each strip
// keeps an encoder, with all its buffers.
const maxRemembered = 1 << 22

// A Memory holds the last picture of a series and its strips, so that only those
// that differ are encoded again. Its zero value is ready.
type Memory struct {
	settings any // of the encoders
	pixels   raster.Grid
	strips   any    // a []kept[T]
	changed  []bool // for each tile, row by row
}

type kept[T any] struct {
	encode Encoder[T]
	strip  T
	err    error
}

// Changed reports whether the tile of [Tile] pixels a side at (x, y) may differ
// from what its strip's encoder last saw. With a nil Memory, all do.
func (m *Memory) Changed(x, y int) bool { return m == nil || m.changed[m.tileAt(x, y)] }

func (m *Memory) tileAt(x, y int) int { return y/Tile*((m.pixels.Size.X+Tile-1)/Tile) + x/Tile }

// Holds returns m if it can take a picture of this size, and otherwise nil.
func (m *Memory) Holds(size image.Point) *Memory {
	if size.X*size.Y > maxRemembered {
		return nil
	}
	return m
}

// EncodeAfter is [Encode] for the next picture of a series, and gives the same
// strips. An encoder may read the row above its own. Settings is a comparable
// value that stands for all else that the strips depend on.
func EncodeAfter[T any](m *Memory, settings any, src raster.Grid, newEncoder func(raster.Grid) Encoder[T], write func(T) error) error {
	if m == nil {
		return Encode(src.Size.Y, Height(src.Size.X), func() Encoder[T] { return newEncoder(src) }, write)
	}
	height := Height(src.Size.X)
	strips, sameKind := m.strips.([]kept[T])
	isFirst := !sameKind || m.settings != settings || m.pixels.Size != src.Size
	if isFirst {
		strips = make([]kept[T], (src.Size.Y+height-1)/height)
		m.reset(settings, src.Size, strips)
	}
	var stale []int
	changedRows := m.take(src, isFirst)
	for i := range strips {
		if slices.Contains(changedRows[max(i*height-1, 0):min((i+1)*height, src.Size.Y)], true) {
			stale = append(stale, i)
		}
	}
	parallel.Each(len(stale), func(n int) {
		i := stale[n]
		if strips[i].encode == nil {
			strips[i].encode = newEncoder(m.pixels)
		}
		strips[i].strip, strips[i].err = strips[i].encode(i*height, min((i+1)*height, src.Size.Y))
	})
	for _, s := range strips {
		if s.err != nil {
			return s.err
		}
		if err := write(s.strip); err != nil {
			return err
		}
	}
	return nil
}

func (m *Memory) reset(settings any, size image.Point, strips any) {
	_, m.pixels = raster.New(size)
	m.settings, m.strips = settings, strips
	m.changed = make([]bool, m.tileAt(size.X-1, size.Y-1)+1)
}

// take copies src, and marks the tiles and returns the rows that differ.
func (m *Memory) take(src raster.Grid, all bool) (rows []bool) {
	clear(m.changed)
	rows = make([]bool, src.Size.Y)
	for y := range rows {
		old, row := m.pixels.Row(y), src.Row(y)
		rows[y] = all || !same(old, row)
		if !rows[y] {
			continue
		}
		tiles := m.changed[m.tileAt(0, y):]
		for x := 0; x < len(row); x += Tile {
			end := min(x+Tile, len(row))
			tiles[x/Tile] = all || tiles[x/Tile] || !same(old[x:end], row[x:end])
		}
		copy(old, row)
	}
	return rows
}

func same(a, b []color.NRGBA) bool { return bytes.Equal(raster.Bytes(a), raster.Bytes(b)) }
