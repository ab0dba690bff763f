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

// allSet reports whether every pixel of area that is on the canvas is set.
func (b bitmap) allSet(area image.Rectangle) bool {
	area = area.Intersect(b.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; {
			count := min(64-x%64, area.Max.X-x)
			want := (uint64(1)<<count - 1) << (x % 64)
			if b.words[y*b.stride+x/64]&want != want {
				return false
			}
			x += count
		}
	}
	return true
}
