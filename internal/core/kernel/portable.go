package kernel

import (
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

func portable() Set {
	blends := make([]Func, len(pixel.BlendModes))
	for i, mode := range pixel.BlendModes {
		if mode.Combine != nil {
			blends[i] = func(b *Block) { blend(b, b.Opacity, b.Tint, mode.Combine) }
		}
	}
	return Set{
		Name: "portable", Blends: blends, Passes: map[string]func(*texture.Args){},
		AddLight: func(b *Block) { blend(b, 255, scene.Tint{}, pixel.BlendModes[scene.Add].Combine) }, EraseOpaque: eraseOpaque,
		Straighten: straighten, Tinted: tinted, FogTexels: fogTexels, Nearest: nearest, Cover: cover, Linear: linear,
		Over:   func(b *Block) { combine(b, pixel.Over) },
		Mix256: func(b *Block) { combine(b, pixel.Mix256) },
		Copy:   copyRows, Stencil: stencil, StencilInPlace: stencil, Scatter: scatter,
		AndOr:    func(b *Block) { logic(b, pixel.AndOr) },
		AndXor:   func(b *Block) { logic(b, pixel.AndXor) },
		Dissolve: func(b *Block) { over(b, b.Opacity) },
		Alpha:    func(b *Block) { over(b, 255) }, FadedAlpha: func(b *Block) { over(b, b.Opacity) },
		Dissolve256: mix256, Alpha256: mix256,
		Fog:    fog,
		Scaled: scaled, ToLuma: toLuma, ToChroma: toChroma, Classify: classify, Fence: func(*Block) {},
	}
}

// Packed is an opaque pixel without its alpha. Where memory is the limit, a
// quarter fewer bytes is a quarter less time.
type Packed [3]uint8

// PackedLead is how many bytes before the first Packed pixel a kernel may read.
const PackedLead = 4

// NewPacked returns so many pixels, with the room round them that kernels need.
func NewPacked(n int) []Packed { return raster.Alloc[Packed](n + 2*raster.Slack)[raster.Slack:] }

// row returns row y as whole pixels. Packed ones are copied: the renderer packs
// only for assembly, so this need only be right.
func (b *Block) row(r raster.Rows, y int) []color.NRGBA {
	if r.ElementSize() == 4 {
		return raster.Row[color.NRGBA](r, y, b.Width)
	}
	row := make([]color.NRGBA, b.Width)
	for x, p := range raster.Row[Packed](r, y, b.Width) {
		row[x] = p.whole()
	}
	return row
}

func (p Packed) whole() color.NRGBA { return color.NRGBA{R: p[0], G: p[1], B: p[2], A: 255} }

func (b *Block) visible(x, y int) bool {
	bit := b.FirstBit + x
	return raster.Row[uint8](b.Plane.From(bit>>3, y), 0, 1)[0]>>(bit&7)&1 != 0
}

type samples struct{ rb, ga [][2]uint16 }

func (b *Block) samples() samples {
	return samples{raster.Row[[2]uint16](b.RB, 0, b.Width), raster.Row[[2]uint16](b.GA, 0, b.Width)}
}

func (s samples) get(x int) pixel.Sample {
	return pixel.Sample{R: s.rb[x][0], G: s.ga[x][0], B: s.rb[x][1], A: s.ga[x][1]}
}

func (s samples) set(x int, v pixel.Sample) {
	s.rb[x], s.ga[x] = [2]uint16{v.R, v.B}, [2]uint16{v.G, v.A}
}

func fogTexels(b *Block) {
	dst, texel := b.row(b.Dst, 0), b.Color
	for x, level := range raster.Row[uint8](b.Plane, 0, b.Width) {
		texel.A = level
		dst[x] = texel
	}
}

func nearest(b *Block) {
	dst := b.row(b.Dst, 0)
	for x := range dst {
		if dst[x] = b.Color; b.Window.Edges(x, 0).Inside() {
			u, v := b.Window.Texel(x, 0)
			dst[x] = b.Src.Pixel(pixel.Nearest(u, int(b.TextureWidth)), pixel.Nearest(v, int(b.TextureHeight)))
		}
	}
}

func cover(b *Block) {
	out := b.samples()
	for x, texel := range b.row(b.Src, 0) {
		out.set(x, pixel.Cover(texel, b.Opacity))
	}
}

func tinted(b *Block) {
	row := b.samples()
	for x := range b.Width {
		row.set(x, pixel.Tinted(row.get(x), b.Tint.Color()))
	}
}

func straighten(b *Block) {
	dst, in := b.row(b.Dst, 0), b.samples()
	for x := range dst {
		dst[x] = in.get(x).Straight()
	}
}

func linear(b *Block) {
	out := b.samples()
	for x := range b.Width {
		opacity := b.Window.Edges(x, 0).Feather(b.Opacity)
		u, v := b.Window.Texel(x, 0)
		left, right, fx := pixel.Neighbours(u, int(b.TextureWidth))
		top, bottom, fy := pixel.Neighbours(v, int(b.TextureHeight))
		out.set(x, pixel.Bilinear(
			pixel.Cover(b.Src.Pixel(left, top), opacity), pixel.Cover(b.Src.Pixel(right, top), opacity),
			pixel.Cover(b.Src.Pixel(left, bottom), opacity), pixel.Cover(b.Src.Pixel(right, bottom), opacity), fx, fy))
	}
}

func combine(b *Block, formula func(pixel.Sample, color.NRGBA) color.NRGBA) {
	dst, in := b.row(b.Dst, 0), b.samples()
	for x, d := range b.row(b.Under, 0) {
		dst[x] = formula(in.get(x), d)
	}
}

func copyRows(b *Block) {
	for y := range b.Height {
		copy(b.row(b.Dst, y), b.row(b.Src, y))
	}
}

func stencil(b *Block) {
	for y := range b.Height {
		dst, src := b.row(b.Dst, y), b.row(b.Src, y)
		copy(dst, b.row(b.Under, y))
		for x := range dst {
			if b.visible(x, y) {
				dst[x] = src[x]
				dst[x].A = 255
			}
		}
	}
}

func scatter(b *Block) {
	dst, next := b.row(b.Dst, 0), b.Src
	copy(dst, b.row(b.Under, 0))
	for x := range dst {
		if b.visible(x, 0) {
			dst[x], next = raster.Row[Packed](next, 0, 1)[0].whole(), next.From(1, 0)
		}
	}
}

func classify(b *Block) {
	visible, solid := raster.Row[uint8](b.Plane, 0, (b.Width+7)/8), raster.Row[uint8](b.Plane, 1, (b.Width+7)/8)
	clear(visible)
	clear(solid)
	for x, texel := range b.row(b.Src, 0) {
		visible[x/8] |= uint8((uint32(texel.A)+255)>>8) << (x % 8)
		solid[x/8] |= uint8((uint32(texel.A)+1)>>8) << (x % 8)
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

// over is blend with its formula inlined.
func over(b *Block, opacity uint8) {
	for y := range b.Height {
		dst, src := b.row(b.Dst, y), b.row(b.Src, y)
		for x, d := range b.row(b.Under, y) {
			dst[x] = pixel.Over(pixel.Cover(src[x], opacity), d)
		}
	}
}

func mix256(b *Block) {
	blend(b, b.Opacity, scene.Tint{}, func(s pixel.Sample, _, d color.NRGBA) color.NRGBA { return pixel.Mix256(s, d) })
}

func blend(b *Block, opacity uint8, tint scene.Tint, formula pixel.Combiner) {
	for y := range b.Height {
		dst, src := b.row(b.Dst, y), b.row(b.Src, y)
		for x, d := range b.row(b.Under, y) {
			dst[x] = formula(pixel.Cover(src[x], opacity), tint.Color(), d)
		}
	}
}

func fog(b *Block) {
	texel := b.Color
	for y := range b.Height {
		dst, levels := b.row(b.Dst, y), raster.Row[uint8](b.Plane, y, b.Width)
		for x, d := range b.row(b.Under, y) {
			texel.A = levels[x]
			dst[x] = pixel.Over(pixel.Cover(texel, 255), d)
		}
	}
}

func eraseOpaque(b *Block) {
	for y := range b.Height {
		dst, alphas := b.row(b.Dst, y), raster.Row[uint8](b.Plane, y, b.Width)
		for x, d := range b.row(b.Under, y) {
			dst[x] = pixel.BlendModes[scene.Erase].Combine(pixel.Cover(color.NRGBA{A: alphas[x]}, 255), color.NRGBA{}, d)
		}
	}
}
