package kernel

import (
	"image/color"

	"example.com/glview/internal/pixel"
)

func portable() Set {
	return Set{
		Name: "portable",
		Tint: tint, Nearest: nearest, Cover: cover, Linear: linear,
		Over:   func(b *Block) { combine(b, pixel.Over) },
		Mix256: func(b *Block) { combine(b, pixel.Mix256) },
		Copy:   copyRows, Stencil: stencil, StencilInPlace: stencil,
		AndOr:    func(b *Block) { logic(b, pixel.AndOr) },
		AndXor:   func(b *Block) { logic(b, pixel.AndXor) },
		Dissolve: func(b *Block) { blend(b, b.Opacity) },
		Alpha:    func(b *Block) { blend(b, 255) }, FadedAlpha: func(b *Block) { blend(b, b.Opacity) },
		Fog: fog,
	}
}

func (b *Block) row(r Rows, y int) []color.NRGBA { return r.Pix[y*r.Stride:][:b.Width] }

func (s Samples) get(x int) pixel.Sample {
	return pixel.Sample{R: s.RB[x][0], G: s.GA[x][0], B: s.RB[x][1], A: s.GA[x][1]}
}

func (s Samples) set(x int, v pixel.Sample) {
	s.RB[x], s.GA[x] = [2]uint16{v.R, v.B}, [2]uint16{v.G, v.A}
}

func tint(b *Block) {
	texel := b.Color
	for x, level := range b.Plane.Bytes[:b.Width] {
		texel.A = level
		b.Dst.Pix[x] = texel
	}
}

func nearest(b *Block) {
	for x := range b.Width {
		texel := b.Color
		if b.Window.Edges(x, 0).Inside() {
			u, v := b.Window.Texel(x, 0)
			texel = b.Src.Pix[pixel.Nearest(v, int(b.TextureHeight))*b.Src.Stride+pixel.Nearest(u, int(b.TextureWidth))]
		}
		b.Dst.Pix[x] = texel
	}
}

func cover(b *Block) {
	for x, texel := range b.row(b.Src, 0) {
		b.Samples.set(x, pixel.Cover(texel, b.Opacity))
	}
}

func linear(b *Block) {
	for x := range b.Width {
		opacity := b.Window.Edges(x, 0).Feather(b.Opacity)
		u, v := b.Window.Texel(x, 0)
		left, right, fx := pixel.Neighbours(u, int(b.TextureWidth))
		top, bottom, fy := pixel.Neighbours(v, int(b.TextureHeight))
		upper, lower := b.Src.Pix[top*b.Src.Stride:], b.Src.Pix[bottom*b.Src.Stride:]
		b.Samples.set(x, pixel.Bilinear(
			pixel.Cover(upper[left], opacity), pixel.Cover(upper[right], opacity),
			pixel.Cover(lower[left], opacity), pixel.Cover(lower[right], opacity), fx, fy))
	}
}

func combine(b *Block, formula func(pixel.Sample, color.NRGBA) color.NRGBA) {
	for x, d := range b.row(b.Under, 0) {
		b.Dst.Pix[x] = formula(b.Samples.get(x), d)
	}
}

func copyRows(b *Block) {
	for y := range b.Height {
		copy(b.row(b.Dst, y), b.row(b.Src, y))
	}
}

func stencil(b *Block) {
	for y := range b.Height {
		dst, src, bits := b.row(b.Dst, y), b.row(b.Src, y), b.Plane.From(0, y).Bytes
		copy(dst, b.row(b.Under, y))
		for x := range dst {
			if bit := b.FirstBit + x; bits[bit>>3]>>(bit&7)&1 != 0 {
				dst[x] = src[x]
				dst[x].A = 255
			}
		}
	}
}

func logic(b *Block, formula func(mask, sprite, d color.NRGBA) color.NRGBA) {
	for y := range b.Height {
		dst, src, mask := b.row(b.Dst, y), b.row(b.Src, y), b.row(b.AndMask, y)
		for x, d := range b.row(b.Under, y) {
			dst[x] = formula(mask[x], src[x], d)
		}
	}
}

func blend(b *Block, opacity uint8) {
	for y := range b.Height {
		dst, src := b.row(b.Dst, y), b.row(b.Src, y)
		for x, d := range b.row(b.Under, y) {
			dst[x] = pixel.Over(pixel.Cover(src[x], opacity), d)
		}
	}
}

func fog(b *Block) {
	texel := b.Color
	for y := range b.Height {
		dst, levels := b.row(b.Dst, y), b.Plane.From(0, y).Bytes
		for x, d := range b.row(b.Under, y) {
			texel.A = levels[x]
			dst[x] = pixel.Over(pixel.Cover(texel, 255), d)
		}
	}
}
