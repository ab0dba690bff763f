package palette

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// Most is the largest number of colours in a palette.
const Most = 256

// A Palette is a list of opaque colours, from dark to bright.
type Palette struct {
	colours []rgb
	starts  [3*255 + 1]uint8 // for each brightness, a colour of about that brightness
}

func newPalette(colours []rgb) *Palette {
	slices.SortStableFunc(colours, func(a, b rgb) int { return cmp.Compare(a.brightness(), b.brightness()) })
	p, i := &Palette{colours: colours}, 0
	for brightness := range p.starts {
		for i < len(colours)-1 && colours[i].brightness() < int32(brightness) {
			i++
		}
		p.starts[brightness] = uint8(i)
	}
	return p
}

// Colours returns the colours in the order of their indices.
func (p *Palette) Colours() []color.NRGBA {
	colours := make([]color.NRGBA, len(p.colours))
	for i, c := range p.colours {
		colours[i] = color.NRGBA{R: uint8(c.r), G: uint8(c.g), B: uint8(c.b), A: 255}
	}
	return colours
}

// nearest returns the index of the colour nearest to c, leaving out one index.
// It searches outward from c's brightness: colours that differ by d in that
// are at least d²/3 apart.
func (p *Palette) nearest(c rgb, except int) (index int, apart int32) {
	brightness := c.brightness()
	start := int(p.starts[min(max(brightness, 0), 3*255)])
	apart = math.MaxInt32 / 3
	for _, way := range [...]struct{ from, step int }{{start, 1}, {start - 1, -1}} {
		for i := way.from; uint(i) < uint(len(p.colours)); i += way.step {
			if d := p.colours[i].brightness() - brightness; d*d >= 3*apart {
				break
			}
			if d := p.colours[i].apart(c); d < apart && i != except {
				index, apart = i, d
			}
		}
	}
	return index, apart
}

// Rivals reports whether p serves the pixels in h nearly as well as best does,
// both on the whole and for the colour that it serves worst.
func (p *Palette) Rivals(best *Palette, h *Histogram) bool {
	const unnoticed = 16 * 16
	total, worst := p.misfit(h)
	bestTotal, bestWorst := best.misfit(h)
	return total <= bestTotal+bestTotal/2 && worst <= 2*bestWorst+unnoticed
}

func (p *Palette) misfit(h *Histogram) (total int64, worst int32) {
	for _, m := range h.masses {
		_, apart := p.nearest(m.mean(), -1)
		total += int64(apart+1) * m.n // a cell's own spread is about 1
		worst = max(worst, apart)
	}
	return total, worst
}
