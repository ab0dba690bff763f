package timeline

import (
	"image"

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

// setSolid sets the pixels where a matte at corner is opaque.
func (b bitmap) setSolid(matte *scene.Picture, corner image.Point) {
	area := matte.Bounds().Add(corner).Intersect(b.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		texels, row := matte.Row(y-corner.Y), b.words[y*b.stride:]
		for x := area.Min.X; x < area.Max.X; x++ {
			if texels[x-corner.X].A == 255 {
				row[x/64] |= 1 << (x % 64)
			}
		}
	}
}

// each visits the words that hold the pixels of area that are on the canvas, and
// which of their bits those are. It reports whether every visit returned true.
func (b bitmap) each(area image.Rectangle, visit func(word *uint64, bits uint64) bool) bool {
	area = area.Intersect(b.bounds)
	for x := area.Min.X; x < area.Max.X; {
		count := min(64-x%64, area.Max.X-x)
		bits := (uint64(1)<<count - 1) << (x % 64)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if !visit(&b.words[y*b.stride+x/64], bits) {
				return false
			}
		}
		x += count
	}
	return true
}

func (b bitmap) allSet(area image.Rectangle) bool {
	return b.each(area, func(word *uint64, bits uint64) bool { return *word&bits == bits })
}

func (b bitmap) noneSet(area image.Rectangle) bool {
	return b.each(area, func(word *uint64, bits uint64) bool { return *word&bits == 0 })
}

func (b bitmap) fill(area image.Rectangle, set bool) {
	b.each(area, func(word *uint64, bits uint64) bool {
		*word &^= bits
		if set {
			*word |= bits
		}
		return true
	})
}
