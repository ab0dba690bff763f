package imagefile

import (
	"errors"
	"image"
	"image/color"
	"slices"
)

const (
	pcxPaletteAt      = 16
	pcxPaletteKindAt  = 68
	pcxWithoutPalette = 3 // a version
)

// palette finds the colours: up to 16 in the header, or 256 in the trailer that
// follows the pixels.
func (h pcxHeader) palette(data, trailer []byte) (color.Palette, error) {
	const trailerSize, trailerMark, greyscale = 769, 12, 2
	palette := make(color.Palette, 1<<(h.depth*h.planes))
	table := data[pcxPaletteAt:][:3*min(len(palette), 16)]
	entry := func(i int) color.Color { return color.NRGBA{R: table[3*i], G: table[3*i+1], B: table[3*i+2], A: 255} }
	grey := func(i int) color.Color { return color.Gray{Y: uint8(i * 255 / (len(palette) - 1))} }
	unset := data[1] == pcxWithoutPalette || slices.Equal(table[3:], table[:len(table)-3])

	switch last := len(trailer) - trailerSize; {
	case h.depth < 8 && !unset:
	case len(palette) == 2:
		entry = grey
	case h.depth < 8:
		entry = egaColour
	case last >= 0 && trailer[last] == trailerMark:
		table = trailer[last+1:]
	case last >= 0 && trailer[0] == trailerMark: // padding follows it
		table = trailer[1:]
	case len(trailer) == 0 && data[pcxPaletteKindAt] == greyscale:
		entry = grey
	default:
		return nil, errors.New("its palette is missing")
	}
	for i := range palette {
		palette[i] = entry(i)
	}
	return palette, nil
}

// egaColour returns one of the 16 colours that a PC starts with.
func egaColour(i int) color.Color {
	const brown = 6
	level := func(bit int) uint8 { return uint8(i>>bit&1*0xaa + i>>3*0x55) }
	c := color.NRGBA{R: level(2), G: level(1), B: level(0), A: 255}
	if i == brown {
		c.G = 0x55
	}
	return c
}

// isCGA reports whether the header's palette holds a CGA card's settings. Later
// programs put four colours there, and nothing says which it is. So this goes by
// an early file of the card's screen size, or by pixels whose entries are blank.
func (h pcxHeader) isCGA(data, indices []byte) bool {
	if h.depth != 2 || h.planes != 1 || data[1] == pcxWithoutPalette {
		return false
	}
	early := h.size == image.Pt(320, 200) && data[pcxPaletteKindAt] == 0
	return early || slices.Max(data[pcxPaletteAt+6:][:6]) == 0 && slices.Max(indices) >= 2
}

// cgaPalette returns a background of any colour, and one of the card's sets of three.
func cgaPalette(data []byte) color.Palette {
	background, settings := data[pcxPaletteAt]>>4, data[pcxPaletteAt+3:]
	noBurst, white, bright := settings[0]&0x80 != 0, settings[0]&0x40 != 0, settings[0]&0x20 != 0
	if data[pcxPaletteKindAt] != 0 { // PC Paintbrush 4 stores the set's first colour instead
		green, blue := settings[1], settings[2]
		noBurst, white, bright = false, green <= blue, max(green, blue) > 200
	}
	set := []int{2, 4, 6} // green, red, brown
	if noBurst {
		set = []int{3, 4, 7} // cyan, red, white
	} else if white {
		set = []int{3, 5, 7} // cyan, magenta, white
	}
	palette := color.Palette{egaColour(int(background))}
	for _, i := range set {
		if bright {
			i += 8
		}
		palette = append(palette, egaColour(i))
	}
	return palette
}
