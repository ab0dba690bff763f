package typeset

import (
	"image"
	"image/draw"

	"example.com/glview/internal/base/exact"
)

// planes are what glyphs cover, before any colour is chosen. Each may be nil.
type planes struct {
	letters *image.Alpha
	outline *image.Alpha // includes the letters
	colors  *image.RGBA  // of emoji
}

func (p *planes) bytes() int {
	total := 256 // the headers, and its key
	for _, plane := range []*image.Alpha{p.letters, p.outline} {
		if plane != nil {
			total += len(plane.Pix)
		}
	}
	if p.colors != nil {
		total += len(p.colors.Pix)
	}
	return total
}

// add lays other planes over p, at an offset. Those that p lacks are made to fill an area.
func (p *planes) add(top *planes, offset image.Point, area image.Rectangle) {
	if top.letters != nil {
		if p.letters == nil {
			p.letters = image.NewAlpha(area)
		}
		join(p.letters, top.letters, offset, over)
	}
	if top.outline != nil {
		if p.outline == nil {
			p.outline = image.NewAlpha(area)
		}
		join(p.outline, top.outline, offset, raise)
	}
	if top.colors != nil {
		if p.colors == nil {
			p.colors = image.NewRGBA(area)
		}
		draw.Draw(p.colors, top.colors.Rect.Add(offset), top.colors, top.colors.Rect.Min, draw.Over)
	}
}

// cover draws the glyphs that reach an area.
func (b *Block) cover(t Transform, area image.Rectangle, outline float64) *planes {
	all := &planes{letters: image.NewAlpha(area)}
	key := spriteKey{outline: exact.Mul(outline, t.zoom())}
	inSubpixels := Transform{t.A, t.B, t.C, t.D, exact.Mul(t.X, subpixels), exact.Mul(t.Y, subpixels)}
	for _, l := range b.lines {
		if !t.Bounds(l.bounds.Add(l.origin).Inset(-ceil(b.em))).Inset(-reach(key.outline)).Overlaps(area) {
			continue
		}
		for _, g := range l.glyphs {
			at := l.origin.Mul(subpixels).Add(g.at)
			x, y := inSubpixels.Apply(float64(at.X), float64(at.Y))
			at = image.Pt(int(exact.Round(x)), int(exact.Round(y)))
			origin := image.Pt(floor(at.X), floor(at.Y))
			shift := at.Sub(origin.Mul(subpixels))
			key.glyph, key.toSubpixels = g.Glyph, t.times(float64(b.em)/float64(g.Font.Em))
			key.toSubpixels.X, key.toSubpixels.Y = float64(shift.X), float64(shift.Y)
			if sprite := key.sprite(area.Sub(origin)); sprite != nil {
				all.add(sprite, origin, area)
			}
		}
	}
	return all
}

// join combines the rows of src, at an offset, into those of dst.
func join(dst, src *image.Alpha, offset image.Point, combine func(dst, src []uint8)) {
	area := src.Rect.Add(offset).Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		combine(dst.Pix[dst.PixOffset(area.Min.X, y):], src.Pix[src.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()])
	}
}

// over lays each coverage of src over that of dst, in 16 bits.
func over(dst, src []uint8) {
	const full = 0xffff
	dst = dst[:len(src)]
	for i, top := range src {
		if dst[i] == 0 {
			dst[i] = top
			continue
		}
		t, b := uint32(top)*0x101, uint32(dst[i])*0x101
		dst[i] = uint8((b*(full-t) + full*t) / full >> 8)
	}
}

// raise lifts each of dst to at least the same one of src.
func raise(dst, src []uint8) {
	dst = dst[:len(src)]
	for i, v := range src {
		dst[i] = max(dst[i], v)
	}
}

// dilate spreads coverage over a disc. The disc is a stack of rows, so the
// picture is widened a pixel at a time, and laid down for each row of that width.
func dilate(coverage *image.Alpha, radius int) *image.Alpha {
	size := coverage.Rect.Size()
	out := image.NewAlpha(coverage.Rect.Inset(-radius))
	wide := make([]uint8, out.Stride)
	for y := range size.Y {
		row := coverage.Pix[y*coverage.Stride:][:size.X]
		clear(wide)
		reach := -1
		for dy := radius; dy >= 0; dy-- {
			for (reach+1)*(reach+1)+dy*dy <= radius*radius+radius {
				reach++
				raise(wide[radius-reach:], row)
				raise(wide[radius+reach:], row)
			}
			raise(out.Pix[(y+radius-dy)*out.Stride:], wide)
			raise(out.Pix[(y+radius+dy)*out.Stride:], wide)
		}
	}
	return out
}
