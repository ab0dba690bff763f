package cpu

import (
	"image/color"
	"math/bits"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// Large layers are drawn as fast as memory can deliver them. So one that stays
// for more than a frame is copied into fewer bytes: its alpha is dropped, and
// of a keyed picture only the visible texels are kept, end to end.

// minPackedPixels is the size below which a sprite stays in cache anyway.
const minPackedPixels = 1 << 17

// pack does that, where it can. plain says that every draw uses the stencil.
func (s *sprite) pack(plain bool) {
	switch {
	case s.size.X*s.size.Y < minPackedPixels:
	case s.blend == scene.Erase:
		s.packAlphas()
	case s.kind == solidRun || s.blend == scene.Add:
		s.packSolid()
	case s.kind == hardRun && s.runs != nil && plain && s.blend == scene.Over:
		s.packVisible()
	}
}

// solid returns the best form of the texels for a kernel that ignores their alpha.
func (s *sprite) solid() raster.Rows {
	if s.packed.Exist() {
		return s.packed
	}
	return s.texels
}

func (s *sprite) packAlphas() {
	alphas := raster.Alloc[uint8](s.size.X*s.size.Y + raster.Slack)
	parallel.RowsOn(s.threads, s.size, func(y int) {
		row := alphas[y*s.size.X:]
		for x, c := range s.row(s.texels, y) {
			row[x] = c.A
		}
	})
	s.alphas = raster.RowsOf(alphas, s.size.X)
}

// packSolid multiplies each colour by its alpha, which is the light that it adds.
func (s *sprite) packSolid() {
	packed := kernel.NewPacked(s.size.X * s.size.Y)
	parallel.RowsOn(s.threads, s.size, func(y int) {
		row := packed[y*s.size.X:]
		for x, c := range raster.Row[color.NRGBA](s.texels, y, s.size.X) {
			if c.A != 255 {
				c.R, c.G, c.B = pixel.Mul(c.R, c.A), pixel.Mul(c.G, c.A), pixel.Mul(c.B, c.A)
			}
			row[x] = kernel.Packed{c.R, c.G, c.B}
		}
	})
	s.packed = raster.RowsOf(packed, s.size.X)
}

func (s *sprite) packVisible() {
	total := 0
	for y, row := range s.runs {
		for i, r := range row {
			row[i].visibleBefore = uint32(total)
			total += s.countVisible(int(r.start), int(r.end), y)
		}
	}
	s.visible = kernel.NewPacked(total)
	parallel.RowsOn(s.threads, s.size, func(y int) {
		stencil, next := raster.Row[uint8](s.stencil, y, (s.size.X+7)/8), s.runs[y][0].visibleBefore
		for x, c := range raster.Row[color.NRGBA](s.texels, y, s.size.X) {
			if stencil[x/8]>>(x%8)&1 != 0 {
				s.visible[next] = kernel.Packed{c.R, c.G, c.B}
				next++
			}
		}
	})
}

// countVisible counts the visible texels of row y in [from, to).
// from is a multiple of 8.
func (s *sprite) countVisible(from, to, y int) (count int) {
	if from == to {
		return 0
	}
	stencil := raster.Row[uint8](s.stencil, y, to/8+1)
	for _, eight := range stencil[from/8 : to/8] {
		count += bits.OnesCount8(eight)
	}
	return count + bits.OnesCount8(stencil[to/8]&(1<<(to%8)-1))
}
