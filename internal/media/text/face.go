package text

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// MaxSize keeps each glyph within the rasterizer's integer mode. Its other
// mode adds floats in an order that depends on the processor.
const MaxSize = 400

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// A Face is the font at one size. It is for one goroutine at a time.
type Face struct {
	glyphs             *glyphCache
	ascent, lineHeight int
}

// NewFace returns a face whose em is size pixels high.
func NewFace(size float64) (*Face, error) {
	if !(size >= 1 && size <= MaxSize) {
		return nil, fmt.Errorf("a font size must be from 1 to %d, not %g; scale the layer for larger text", MaxSize, size)
	}
	parsed, err := typeface()
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return nil, err
	}
	metrics := face.Metrics()
	return &Face{
		glyphs: &glyphCache{Face: face, extents: map[rune]extent{}, masks: map[shiftedRune]*image.Alpha{}},
		ascent: metrics.Ascent.Ceil(), lineHeight: metrics.Ascent.Ceil() + metrics.Descent.Ceil(),
	}, nil
}

// maxMaskBytes bounds the glyphs that a face keeps.
const maxMaskBytes = 4 << 20

// A glyphCache measures and rasterizes each glyph once.
type glyphCache struct {
	font.Face
	extents   map[rune]extent
	masks     map[shiftedRune]*image.Alpha // about the pixel of their dot
	maskBytes int
}

type extent struct {
	bounds  fixed.Rectangle26_6
	advance fixed.Int26_6
	inFont  bool
}

// A shiftedRune is a glyph at a fraction of a pixel.
type shiftedRune struct {
	r     rune
	shift fixed.Int26_6
}

func (c *glyphCache) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	e, found := c.extents[r]
	if !found {
		e.bounds, e.advance, e.inFont = c.Face.GlyphBounds(r)
		c.extents[r] = e
	}
	return e.bounds, e.advance, e.inFont
}

// draw lays a glyph over dst, with its dot on a whole row, and returns its advance.
func (c *glyphCache) draw(dst *image.Alpha, dot fixed.Point26_6, r rune) fixed.Int26_6 {
	bounds, advance, _ := c.GlyphBounds(r)
	ink := bounds.Add(dot)
	if !image.Rect(ink.Min.X.Floor(), ink.Min.Y.Floor(), ink.Max.X.Ceil(), ink.Max.Y.Ceil()).Overlaps(dst.Rect) {
		return advance
	}
	origin := image.Pt(dot.X.Floor(), dot.Y.Floor())
	mask := c.mask(shiftedRune{r, dot.X - fixed.I(origin.X)})
	area := mask.Rect.Add(origin).Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(area.Min.X, y):][:area.Dx()]
		for x, alpha := range mask.Pix[mask.PixOffset(area.Min.X-origin.X, y-origin.Y):][:len(row)] {
			row[x] = over(alpha, row[x])
		}
	}
	return advance
}

// over joins two coverages, in 16 bits.
func over(top, bottom uint8) uint8 {
	const full = 0xffff
	t, b := uint32(top)*0x101, uint32(bottom)*0x101
	return uint8((b*(full-t) + full*t) / full >> 8)
}

func (c *glyphCache) mask(g shiftedRune) *image.Alpha {
	if mask := c.masks[g]; mask != nil {
		return mask
	}
	mask := &image.Alpha{}
	area, drawn, _, _, _ := c.Glyph(fixed.Point26_6{X: g.shift}, g.r)
	if alpha, ok := drawn.(*image.Alpha); ok { // the rasterizer will use it again
		mask = &image.Alpha{Pix: slices.Clone(alpha.Pix), Stride: alpha.Stride, Rect: area}
	}
	if c.maskBytes+len(mask.Pix) <= maxMaskBytes {
		c.masks[g] = mask
		c.maskBytes += len(mask.Pix)
	}
	return mask
}
