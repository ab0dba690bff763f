// Package vp8l writes WebP's lossless bitstream.
package vp8l

import (
	"image"
	"image/color"
	"maps"
	"slices"

	"example.com/glview/internal/base/raster"
)

// The transforms, which a decoder undoes from the last to the first.
const (
	transformPredict       = 0
	transformSubtractGreen = 2
	transformIndex         = 3
)

// A picture holds pixels as alpha, red, green and blue, from the top byte down.
type picture struct {
	pix  []uint32
	size image.Point
}

func pictureOf(src raster.Grid, pack func(color.NRGBA) uint32) picture {
	p := picture{make([]uint32, src.Size.X*src.Size.Y), src.Size}
	for y := range src.Size.Y {
		for x, c := range src.Row(y) {
			p.pix[y*src.Size.X+x] = pack(c)
		}
	}
	return p
}

// Encode returns the body of a VP8L chunk. Neither side may be over 16,384.
func Encode(src raster.Grid) []byte {
	const signature = 0x2f
	p := pictureOf(src, func(c color.NRGBA) uint32 { return uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B) })
	var w bitWriter
	w.put(signature, 8)
	w.put(uint32(p.size.X-1), 14)
	w.put(uint32(p.size.Y-1), 14)
	w.flag(slices.Min(p.pix) < 0xff000000) // it has alpha
	w.put(0, 3)                            // the version
	if palette := p.palette(); palette != nil {
		p = w.index(p, palette)
	} else {
		w.subtractGreen(p)
		p = w.predict(p)
	}
	return w.finish(p)
}

// EncodeAlpha returns the body of the ALPH chunk that goes with a lossy picture.
func EncodeAlpha(src raster.Grid) []byte {
	const compressed, fewLevels = 1, 16
	p := pictureOf(src, func(c color.NRGBA) uint32 { return 0xff000000 | uint32(c.A)<<8 })
	var w bitWriter
	w.put(compressed, 8)
	if palette := p.palette(); len(palette) <= fewLevels {
		return w.finish(w.index(p, palette))
	}
	return w.finish(w.predict(p))
}

func (w *bitWriter) startTransform(kind uint32) {
	w.flag(true)
	w.put(kind, 2)
}

func (w *bitWriter) finish(p picture) []byte {
	w.flag(false) // no more transforms
	w.putPicture(p, true)
	return w.bytes()
}

// palette returns the picture's colours in order, or nil if there are over 256.
func (p picture) palette() []uint32 {
	seen := map[uint32]bool{}
	for i, c := range p.pix {
		if i == 0 || c != p.pix[i-1] {
			seen[c] = true
		}
		if len(seen) > 256 {
			return nil
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// index writes a palette, and returns the indices. With few colours, several go to a pixel.
func (w *bitWriter) index(p picture, palette []uint32) picture {
	w.startTransform(transformIndex)
	w.put(uint32(len(palette)-1), 8)
	steps := slices.Clone(palette)
	for i := 1; i < len(steps); i++ {
		steps[i] = subtract(palette[i], palette[i-1])
	}
	w.putPicture(picture{steps, image.Pt(len(steps), 1)}, false)

	depth := 1
	for 1<<depth < len(palette) {
		depth *= 2
	}
	bundle := 8 / depth
	across := (p.size.X + bundle - 1) / bundle
	indices := picture{make([]uint32, across*p.size.Y), image.Pt(across, p.size.Y)}
	index := 0
	for y := range p.size.Y {
		for x, c := range p.pix[y*p.size.X:][:p.size.X] {
			if c != palette[index] {
				index, _ = slices.BinarySearch(palette, c)
			}
			indices.pix[y*across+x/bundle] |= uint32(index) << (8 + x%bundle*depth)
		}
	}
	return indices
}

func (w *bitWriter) subtractGreen(p picture) {
	w.startTransform(transformSubtractGreen)
	for i, c := range p.pix {
		green := c >> 8 & 0xff
		p.pix[i] = subtract(c, green<<16|green)
	}
}

// subtract works on each channel apart, modulo 256.
func subtract(a, b uint32) uint32 {
	const tops = 0x80808080
	return ((a | tops) - (b &^ tops)) ^ ((a ^ ^b) & tops)
}
