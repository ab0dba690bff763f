package pixel

import "image/color"

// MatrixBits is the precision of a [ColorMatrix]. Its weights fit 16 bits.
const MatrixBits = 11

// A ColorMatrix gives each channel as a weighted sum of all three.
type ColorMatrix struct {
	Red, Green, Blue RGB
	Offset           int32 // added to each sum; it rounds too
}

// Recolor applies the matrix to a texel, and keeps its alpha.
func (m *ColorMatrix) Recolor(texel color.NRGBA) color.NRGBA {
	c := Channels(texel)
	channel := func(weights RGB) uint8 { return uint8(min(max((c.Dot(weights)+m.Offset)>>MatrixBits, 0), 255)) }
	return color.NRGBA{R: channel(m.Red), G: channel(m.Green), B: channel(m.Blue), A: texel.A}
}
