// Package palette chooses a few colours to stand for many, and dithers with
// them. It uses integers only, so every machine chooses alike.
package palette

import "image/color"

// An rgb is a colour, or the difference of two.
type rgb struct{ r, g, b int32 }

func rgbOf(c color.NRGBA) rgb { return rgb{int32(c.R), int32(c.G), int32(c.B)} }

func (a rgb) minus(b rgb) rgb   { return rgb{a.r - b.r, a.g - b.g, a.b - b.b} }
func (a rgb) dot(b rgb) int32   { return a.r*b.r + a.g*b.g + a.b*b.b }
func (a rgb) brightness() int32 { return a.r + a.g + a.b }

// apart returns the square of the distance between two colours.
func (a rgb) apart(b rgb) int32 { return a.minus(b).dot(a.minus(b)) }

// cells is how many small cubes colours are sorted into: six bits a channel.
const cells = 1 << 18

func cellOf(c color.NRGBA) int { return int(c.R>>2)<<12 | int(c.G>>2)<<6 | int(c.B>>2) }

// A mass is the number and sum of some pixels.
type mass struct{ n, r, g, b int64 }

func (m mass) plus(o mass) mass  { return mass{m.n + o.n, m.r + o.r, m.g + o.g, m.b + o.b} }
func (m mass) minus(o mass) mass { return mass{m.n - o.n, m.r - o.r, m.g - o.g, m.b - o.b} }

func (m mass) mean() rgb {
	return rgb{int32((m.r + m.n/2) / m.n), int32((m.g + m.n/2) / m.n), int32((m.b + m.n/2) / m.n)}
}

// A Histogram counts colours. The zero value is empty.
type Histogram struct {
	slots  [cells]int32 // for each cell, its place in masses plus one
	masses []mass
}

// Reset empties h.
func (h *Histogram) Reset() {
	clear(h.slots[:])
	h.masses = h.masses[:0]
}

// Add counts one pixel, unless it is clear.
func (h *Histogram) Add(c color.NRGBA) {
	if c.A == 0 {
		return
	}
	slot := &h.slots[cellOf(c)]
	if *slot == 0 {
		h.masses = append(h.masses, mass{})
		*slot = int32(len(h.masses))
	}
	m := &h.masses[*slot-1]
	*m = m.plus(mass{1, int64(c.R), int64(c.G), int64(c.B)})
}
