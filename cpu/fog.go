package cpu

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// levelsMargin is the room at each end of a row of levels, which radialRow
// fills in whole words and kernels read in whole vectors.
const levelsMargin = 16

// A fogSprite gives a fog's level at each pixel.
type fogSprite struct {
	source  prepare.Source
	matte   raster.Rows
	byDepth [256]uint8
	stored  raster.Rows // only for a fog that stays still
}

func (f *fogSprite) reset(source *spriteKey) {
	f.source, f.matte = source.Source.Source, source.texels.Matte
	for depth := range uint32(len(f.byDepth)) {
		f.byDepth[depth] = pixel.FogLevel(&source.Fog.Table, depth*depth)
	}
}

func (f *fogSprite) store(threads int) {
	size := f.source.Cell.Size()
	stride := size.X + 2*levelsMargin
	levels := make([]uint8, stride*size.Y)
	parallel.RowsOn(threads, size, func(y int) { f.row(levels[y*stride:], y) })
	f.stored = raster.RowsOf(levels, stride)
}

// row writes the levels of row y to padded, after its margin.
func (f *fogSprite) row(padded []uint8, y int) {
	levels := padded[levelsMargin:][:f.source.Cell.Dx()]
	if depth := f.source.Fog.Depth; depth != nil {
		for x, texel := range depth.Row(y) {
			levels[x] = f.byDepth[texel.A]
		}
	} else {
		f.radialRow(padded, y)
	}
	if f.matte.Exist() {
		for x, matte := range raster.Row[color.NRGBA](f.matte, y, len(levels)) {
			levels[x] = pixel.Mul(levels[x], matte.A)
		}
	}
}

// radialRow tests no pixel. Levels only rise away from the origin, so it finds
// where each one begins and fills outwards in both directions.
func (f *fogSprite) radialRow(padded []uint8, y int) {
	field, width := f.source.Fog, f.source.Cell.Dx()
	origin, dy := int(field.Origin.X), pixel.FogOffset(y, int32(field.Origin.Y), field.Shift)
	onRow := func(x int) int { return min(max(x, 0), width) }
	left := onRow(origin>>8 + 1)
	right := left
	for level := int(pixel.FogLevel(&field.Table, dy*dy)); left > 0 || right < width; level++ {
		from, to := 0, width // of the pixels that fall short of the next level
		if level < 255 {
			if dx := int(math.Ceil(math.Sqrt(float64(field.Table[level+1] - dy*dy)))); dx <= pixel.FogReach {
				apart := dx<<field.Shift - 1<<field.Shift>>1 // the inverse of pixel.FogOffset
				from, to = onRow((origin-apart)>>8+1), onRow((origin+apart+255)>>8)
			}
		}
		// A word may overshoot: the next level, or the margin, takes the excess.
		word := uint64(level) * 0x0101010101010101
		for x := right; ; {
			binary.LittleEndian.PutUint64(padded[levelsMargin+x:], word)
			if x += 8; x >= to {
				break
			}
		}
		for x := left - 8; ; x -= 8 {
			binary.LittleEndian.PutUint64(padded[levelsMargin+x:], word)
			if x <= from {
				break
			}
		}
		left, right = min(left, from), max(right, to)
	}
}

// fog lays a part of a fog, given in its own texels, over under.
func (p *painter) fog(s *sprite, part image.Rectangle, dst, under raster.Rows) {
	b := &p.block
	b.Width, b.Color = part.Dx(), s.fog.source.Color
	fused := p.opaque && s.blend == scene.Over && b.Opacity == 255 && b.Tint == scene.Tint{}
	if fused && s.fog.stored.Exist() {
		b.Height, b.Dst, b.Under, b.Plane = part.Dy(), dst, under, s.fog.stored.From(levelsMargin+part.Min.X, part.Min.Y)
		p.kernels.Fog(b)
		return
	}
	row := sprite{blend: s.blend, texels: p.texels}
	for y := range part.Dy() {
		b.Height, b.Under, b.Plane = 1, under.From(0, y), p.fogLevels(s.fog, part.Min.Y+y).From(part.Min.X, 0)
		if fused {
			b.Dst = dst.From(0, y)
			p.kernels.Fog(b)
			continue
		}
		b.Dst = p.texels
		p.kernels.FogTexels(b)
		b.Dst = dst.From(0, y)
		p.run(&row, softRun, 0, 0)
	}
}

// fogLevels returns one row of a fog's levels.
func (p *painter) fogLevels(f *fogSprite, y int) raster.Rows {
	if f.stored.Exist() {
		return f.stored.From(levelsMargin, y)
	}
	f.row(p.levels, y)
	return raster.RowsOf(p.levels[levelsMargin:], 0)
}
