package typeset

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"example.com/glview/internal/media/typeset/fonts"
)

// A spriteKey is a glyph as it is to be drawn, about the pixel of its origin.
type spriteKey struct {
	glyph       *fonts.Glyph
	toSubpixels Transform // from the font's units
	outline     float64   // in pixels
}

// bounds returns the pixels that the glyph reaches, without its outline.
func (k *spriteKey) bounds() image.Rectangle {
	var low, high image.Point
	for i, corner := range cornersOf(k.glyph.Bounds) {
		p := k.place(corner)
		if i == 0 {
			low, high = p, p
		}
		low, high = image.Pt(min(low.X, p.X), min(low.Y, p.Y)), image.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return image.Rect(floor(low.X), floor(low.Y), ceil(high.X), ceil(high.Y))
}

// place rounds before it shifts, so that a glyph has one shape wherever it is.
func (k *spriteKey) place(p image.Point) image.Point {
	t := k.toSubpixels
	shift := image.Pt(int(t.X), int(t.Y))
	t.X, t.Y = 0, 0
	x, y := t.Apply(float64(p.X), float64(p.Y))
	return image.Pt(int(math.Round(x)), int(math.Round(y))).Add(shift)
}

// reach returns how many pixels an outline adds on each side.
func reach(outline float64) int { return int(math.Ceil(outline)) }

// draw returns the glyph as far as it is within an area.
func (k *spriteKey) draw(area image.Rectangle) *planes {
	bounds := k.bounds()
	inner, outer := bounds.Intersect(area), bounds.Inset(-reach(k.outline)).Intersect(area)
	p := &planes{}
	if k.glyph.Bitmap != nil {
		p.colors = resample(k.glyph, k.toSubpixels.times(1.0/subpixels), inner)
		return p
	}
	// Vertices are measured from a corner of what is drawn, where floats are finest.
	corner := outer.Min.Add(image.Pt(reach(k.outline), reach(k.outline)))
	place := func(p image.Point) vertex {
		p = k.place(p).Sub(corner.Mul(subpixels))
		return vertex{float32(float32(p.X) / subpixels), float32(float32(p.Y) / subpixels)}
	}
	isWhole := inner == bounds && max(bounds.Dx(), bounds.Dy()) <= maxTile
	for _, path := range k.glyph.Paths {
		edges := flatten(path, place)
		coverage := fill(edges, inner.Sub(corner), isWhole)
		if k.outline > 0 && path.Color == nil {
			thick := image.NewAlpha(outer.Sub(corner))
			join(thick, coverage, image.Point{}, raise)
			stroke(thick, thick.Rect, edges, k.outline)
			p.add(&planes{outline: thick}, corner, outer)
		}
		if path.Color == nil {
			p.add(&planes{letters: coverage}, corner, inner)
			continue
		}
		if p.colors == nil {
			p.colors = image.NewRGBA(inner)
		}
		draw.DrawMask(p.colors, inner, image.NewUniform(*path.Color), image.Point{}, coverage, coverage.Rect.Min, draw.Over)
	}
	return p
}

// maxSpriteBytes bounds the glyphs that are kept, for all the text in a process.
const maxSpriteBytes = 16 << 20

var sprites = struct {
	sync.Mutex
	drawn map[spriteKey]*planes
	bytes int
}{drawn: map[spriteKey]*planes{}}

// sprite returns at least the part of a glyph that is within an area, or nil if
// none is. One of a usual size is drawn whole, once.
func (k *spriteKey) sprite(area image.Rectangle) *planes {
	whole := k.bounds().Inset(-reach(k.outline))
	if !whole.Overlaps(area) {
		return nil
	}
	if max(whole.Dx(), whole.Dy()) > maxTile {
		return k.draw(area)
	}
	sprites.Lock()
	p := sprites.drawn[*k]
	sprites.Unlock()
	if p != nil {
		return p
	}
	p = k.draw(whole)
	sprites.Lock()
	defer sprites.Unlock()
	if sprites.bytes > maxSpriteBytes {
		clear(sprites.drawn)
		sprites.bytes = 0
	}
	sprites.drawn[*k] = p
	sprites.bytes += p.bytes()
	return p
}
