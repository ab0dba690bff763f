package prepare

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// maskRole is what a picture's pixels mean to the layer that uses it.
type maskRole uint8

const (
	asMatte maskRole = iota
	asAndMask
	asDepth
	asInvertedDepth
)

// Matte returns a mask stretched to size, with its coverage as alpha.
func Matte(mask *scene.Picture, size image.Point) *scene.Picture { return fitMask(mask, asMatte, size) }

// fitMask stretches p to size. Mattes and depths end up in the alpha channel.
func fitMask(p *scene.Picture, role maskRole, size image.Point) *scene.Picture {
	ready := role == asAndMask || role == asMatte && p.Alpha() != scene.Opaque
	switch {
	case ready && p.Size() == size:
		return p
	case role == asAndMask:
		return stretchNearest(p, size)
	case ready:
		return Resize(p.Size(), size, func(dst []color.NRGBA, y int) { copy(dst, p.Row(y)) })
	}
	var flip uint8
	if role == asInvertedDepth {
		flip = 255
	}
	return Resize(p.Size(), size, func(dst []color.NRGBA, y int) {
		for x, texel := range p.Row(y) {
			dst[x] = color.NRGBA{A: pixel.Grey(texel) ^ flip}
		}
	})
}

// stretchNearest resizes without mixing texels, whose bits an AND mask needs whole.
func stretchNearest(p *scene.Picture, size image.Point) *scene.Picture {
	from := p.Size()
	return Build(size, func(dst []color.NRGBA, y int) {
		row := p.Row((2*y + 1) * from.Y / (2 * size.Y))
		for x := range dst {
			dst[x] = row[(2*x+1)*from.X/(2*size.X)]
		}
	})
}

// RowFunc writes row y of some picture to dst. It may be called from several
// goroutines at once.
type RowFunc func(dst []color.NRGBA, y int)

// Build makes a picture row by row, on all cores.
func Build(size image.Point, row RowFunc) *scene.Picture {
	img, grid := raster.New(size)
	parallel.Rows(size, func(y int) { row(grid.Row(y), y) })
	return scene.Adopt(img)
}
