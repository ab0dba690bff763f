package timeline

import (
	"image"
	"math/bits"

	"example.com/glview/scene"
)

// A bitmap has one bit for each pixel of a canvas.
type bitmap struct {
	bounds image.Rectangle
	stride int
	words  []uint64
}

func newBitmap(size image.Point) bitmap {
	stride := (size.X + 63) / 64
	return bitmap{image.Rectangle{Max: size}, stride, make([]uint64, stride*size.Y)}
}

// each visits the words that hold the pixels of area that are on the canvas: which of a word's
// bits those are, and the pixel of its lowest bit. It reports whether every visit returned true.
func (b bitmap) each(area image.Rectangle, visit func(word *uint64, mask uint64, first image.Point) bool) bool {
	area = area.Intersect(b.bounds)
	for x := area.Min.X; x < area.Max.X; {
		count := min(64-x%64, area.Max.X-x)
		mask := (uint64(1)<<count - 1) << (x % 64)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if !visit(&b.words[y*b.stride+x/64], mask, image.Pt(x&^63, y)) {
				return false
			}
		}
		x += count
	}
	return true
}

// eachClear visits the pixels of area that are on the canvas, and are not set.
func (b bitmap) eachClear(area image.Rectangle, visit func(image.Point)) {
	b.each(area, func(word *uint64, mask uint64, first image.Point) bool {
		for rest := mask &^ *word; rest != 0; rest &= rest - 1 {
			visit(image.Pt(first.X+bits.TrailingZeros64(rest), first.Y))
		}
		return true
	})
}

// setSolid sets the pixels where a matte at corner is opaque.
func (b bitmap) setSolid(matte *scene.Picture, corner image.Point) {
	texels, stride := matte.Pixels()
	b.eachClear(matte.Bounds().Add(corner), func(at image.Point) {
		if from := at.Sub(corner); texels[from.Y*stride+from.X].A == 255 {
			b.words[at.Y*b.stride+at.X/64] |= 1 << (at.X % 64)
		}
	})
}

func (b bitmap) allSet(area image.Rectangle) bool {
	return b.each(area, func(word *uint64, mask uint64, _ image.Point) bool { return *word&mask == mask })
}

func (b bitmap) noneSet(area image.Rectangle) bool {
	return b.each(area, func(word *uint64, mask uint64, _ image.Point) bool { return *word&mask == 0 })
}

func (b bitmap) fill(area image.Rectangle, set bool) {
	b.each(area, func(word *uint64, mask uint64, _ image.Point) bool {
		*word &^= mask
		if set {
			*word |= mask
		}
		return true
	})
}
