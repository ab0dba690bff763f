package kernel

import (
	"image/color"

	"example.com/glview/internal/core/pixel"
)

// The limits of [Set.Scaled]: how far it moves along the texture for a pixel,
// and how many texels it may read past a pixel's own.
const (
	MaxScaledStep = 3 << pixel.TexelBits / 2
	ScaledSlack   = 32
)

// scaled is pixel.Bilinear and pixel.Over, whose two roundings come to one when all is opaque.
func scaled(b *Block) {
	dst, fy := b.row(b.Dst, 0), uint32(b.LowerShare)
	for x := range dst {
		u, _ := b.Window.Texel(x, 0)
		left, right, fx := pixel.Neighbours(u, int(b.TextureWidth))
		mix := func(topLeft, topRight, bottomLeft, bottomRight uint8) uint8 {
			top, bottom := uint32(topLeft)*(256-fx)+uint32(topRight)*fx, uint32(bottomLeft)*(256-fx)+uint32(bottomRight)*fx
			return uint8((top*(256-fy) + bottom*fy + 1<<15) >> 16)
		}
		p, q, r, s := b.Src.Pixel(left, 0), b.Src.Pixel(right, 0), b.Src.Pixel(left, 1), b.Src.Pixel(right, 1)
		dst[x] = color.NRGBA{R: mix(p.R, q.R, r.R, s.R), G: mix(p.G, q.G, r.G, s.G), B: mix(p.B, q.B, r.B, s.B), A: 255}
	}
}
