package palette

import "image/color"

// An Exact palette holds every colour of a picture.
type Exact struct {
	colours []color.NRGBA
	slots   [1 << slotBits]struct {
		colour color.NRGBA // clear if the slot is free
		index  uint8
	}
}

const slotBits = 11

// Collect returns the colours of the pixels that are not clear, or nil if
// there are more than size.
func Collect(pixels []color.NRGBA, size int) *Exact {
	e := new(Exact)
	var last color.NRGBA
	for _, c := range pixels {
		if c == last || c.A == 0 {
			continue
		}
		last = c
		if slot := &e.slots[e.find(c)]; slot.colour != c {
			if len(e.colours) == size {
				return nil
			}
			slot.colour, slot.index = c, uint8(len(e.colours))
			e.colours = append(e.colours, c)
		}
	}
	return e
}

// find returns the slot that holds c, or the free one where it belongs.
func (e *Exact) find(c color.NRGBA) uint32 {
	const golden = 0x9e3779b1
	i := (uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16) * golden >> (32 - slotBits)
	for e.slots[i].colour != c && e.slots[i].colour.A != 0 {
		i = (i + 1) % (1 << slotBits)
	}
	return i
}

// Colours returns the colours in the order of their indices.
func (e *Exact) Colours() []color.NRGBA { return e.colours }

// Index returns the index of c, wherever it lies.
func (e *Exact) Index(c color.NRGBA, _, _ int) uint8 { return e.slots[e.find(c)].index }
