package cpu

import (
	"image"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

// direct lays part of a draw whose texels line up with pixels over under.
func (p *painter) direct(d *plan.Draw, part image.Rectangle, dst, under raster.Rows) {
	s, b := p.sprites.of[d.Source], &p.block
	u, v := texelAt(d, part.Min)
	p.begin(d)
	switch {
	case s.fog != nil:
		p.fog(s, part.Add(image.Pt(u, v).Sub(part.Min)), dst, under)
	case s.runs == nil:
		b.Width, b.Height, b.Dst, b.Under = part.Dx(), part.Dy(), dst, under
		p.run(s, s.kind, u, v)
	default:
		end := u + part.Dx()
		for y := range part.Dy() {
			x := u
			for _, r := range s.runs[v+y] {
				if int(r.end) <= x {
					continue
				}
				b.Width, b.Height = min(int(r.end), end)-x, 1
				b.Dst, b.Under = dst.From(x-u, y), under.From(x-u, y)
				if s.visible != nil && r.kind != clearRun {
					p.packedRun(s, r, x, v+y)
				} else {
					p.run(s, r.kind, x, v+y)
				}
				if x = int(r.end); x >= end {
					break
				}
			}
		}
	}
}

// run draws the block's worth of texels from (u, v), which are all of one kind.
// This is the table of fast paths: any case could be left to the last.
func (p *painter) run(s *sprite, kind runKind, u, v int) {
	b, k := &p.block, &p.kernels
	inPlace := b.Dst.Same(b.Under)
	if kind == clearRun {
		if !inPlace {
			b.Src = b.Under
			k.Copy(b)
		}
		return
	}
	b.Src = s.texels.From(u, v)
	untinted := b.Tint == scene.Tint{}
	over, full := untinted && (s.blend == scene.Over || s.blend == scene.Atop && p.opaque), b.Opacity == 255
	switch {
	case over && full && kind == hardRun:
		b.Plane, b.FirstBit = s.stencil.From(u/8, v), u%8
		if inPlace {
			k.StencilInPlace(b)
		} else {
			k.Stencil(b)
		}
	case over && full && kind == solidRun:
		b.Src = s.solid().From(u, v)
		k.Copy(b)
	case s.andMask.Exist():
		b.AndMask = s.andMask.From(u, v)
		p.logic(s)
	case over && p.opaque && full:
		k.Alpha(b)
	case over && p.opaque && kind == solidRun:
		b.Src = s.solid().From(u, v)
		k.Dissolve(b)
	case over && p.opaque:
		k.FadedAlpha(b)
	case untinted && s.blend == scene.Mix256 && p.opaque && kind == solidRun:
		b.Src = s.solid().From(u, v)
		k.Dissolve256(b)
	case untinted && s.blend == scene.Mix256 && p.opaque:
		k.Alpha256(b)
	case untinted && s.blend == scene.Add && p.opaque && full && s.packed.Exist():
		b.Src = s.packed.From(u, v)
		k.AddLight(b)
	case p.opaque && full && s.alphas.Exist():
		b.Plane = s.alphas.From(u, v)
		k.EraseOpaque(b)
	case takesTexels(s.blend):
		if kind == solidRun {
			b.Src = s.solid().From(u, v)
		}
		k.Blends[s.blend](b)
	default:
		dst, under, src := b.Dst, b.Under, b.Src
		for y := range b.Height {
			b.Dst, b.Under, b.Src = dst.From(0, y), under.From(0, y), src.From(0, y)
			k.Cover(b)
			p.combine(s)
		}
	}
}

// packedRun draws the block's worth of a run from the sprite's visible texels.
func (p *painter) packedRun(s *sprite, r run, u, v int) {
	b := &p.block
	b.Src = raster.RowsOf(s.visible[int(r.visibleBefore)+s.countVisible(int(r.start), u, v):], 0)
	if r.kind == solidRun {
		p.kernels.Copy(b)
		return
	}
	b.Plane, b.FirstBit = s.stencil.From(u/8, v), u%8
	p.kernels.Scatter(b)
}

// takesTexels reports whether a blend's kernel takes texels, and not samples.
func takesTexels(blend scene.Blend) bool { return blend > scene.Xor }

// combine tints the block's row of samples, and joins it with the canvas.
func (p *painter) combine(s *sprite) {
	b, k := &p.block, &p.kernels
	if takesTexels(s.blend) {
		dst, height, opacity := b.Dst, b.Height, b.Opacity
		b.Dst = p.texels
		k.Straighten(b)
		b.Dst, b.Src, b.Height, b.Opacity = dst, p.texels, 1, 255
		k.Blends[s.blend](b)
		b.Height, b.Opacity = height, opacity
		return
	}
	if b.Tint != (scene.Tint{}) {
		k.Tinted(b)
	}
	if s.blend == scene.Mix256 {
		k.Mix256(b)
	} else {
		k.Over(b)
	}
}

func (p *painter) logic(s *sprite) {
	if s.blend == scene.Xor {
		p.kernels.AndXor(&p.block)
	} else {
		p.kernels.AndOr(&p.block)
	}
}
