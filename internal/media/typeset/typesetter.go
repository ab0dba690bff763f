package typeset

import (
	"image"

	"github.com/go-text/typesetting/language"

	"example.com/glview/internal/media/typeset/fonts"
)

// A line is glyphs along a baseline.
type line struct {
	glyphs      []placedGlyph
	origin      image.Point     // in the block, in pixels
	bounds      image.Rectangle // of its ink and its spaces, about origin
	rightToLeft bool
}

type placedGlyph struct {
	*fonts.Glyph
	at image.Point // from the line's origin, in subpixels
}

// A typesetter adds lines to a block.
type typesetter struct {
	Style
	*Block
	language language.Language
	bottom   int // of the last line
}

func (t *typesetter) addParagraph(letters []rune) error {
	glyphs, isPlain := t.Font.Spell(make([]fonts.Shaped, 0, len(letters)), letters)
	if len(letters) == 0 || isPlain && t.fits(glyphs) {
		t.addLine(glyphs, false)
		return nil
	}
	p, err := newParagraph(letters, t.Font, t.language)
	if err != nil {
		return err
	}
	if !isPlain {
		if glyphs, err = p.shape(glyphs, span{0, len(letters)}); err != nil {
			return err
		}
	}
	if t.fits(glyphs) {
		t.addLine(glyphs, p.rightToLeft)
		return nil
	}
	advances := make([]int, len(letters))
	for _, g := range glyphs {
		advances[g.Letter] += t.scale(g.Advance, g.Font)
	}
	lines, _ := p.wrap(advances, t.room())
	if t.Align == Center && !t.Fill {
		lines = p.balance(advances, t.room())
	}
	t.Wrapped = t.Wrapped || len(lines) > 1
	for _, line := range lines { // letters join and kern differently at the end of a line
		if glyphs, err = p.shape(glyphs[:0], line); err != nil {
			return err
		}
		t.addLine(glyphs, p.rightToLeft)
	}
	return nil
}

// room returns how long a line may be, in subpixels.
func (t *typesetter) room() int { return (t.Width - 2*t.Padding.X) * subpixels }

func (t *typesetter) fits(glyphs []fonts.Shaped) bool {
	if t.Width == 0 {
		return true
	}
	length := 0
	for _, g := range glyphs {
		length += t.scale(g.Advance, g.Font)
	}
	return length <= t.room()
}

// addLine makes a line as tall as the font says, so that labels line up, or
// taller where letters would otherwise be cut off or collide.
func (t *typesetter) addLine(glyphs []fonts.Shaped, rightToLeft bool) {
	l := line{glyphs: make([]placedGlyph, 0, len(glyphs)), rightToLeft: rightToLeft}
	pen, top, bottom := 0, -t.scale(t.Font.Ascent, t.Font), t.scale(t.Font.Descent, t.Font)
	left, right := 0, 0
	for _, g := range glyphs {
		at := image.Pt(pen+t.scale(g.Offset.X, g.Font), t.scale(g.Offset.Y, g.Font))
		pen += t.scale(g.Advance, g.Font)
		if g.Bounds.Empty() {
			continue
		}
		l.glyphs = append(l.glyphs, placedGlyph{g.Glyph, at})
		t.HasColor = t.HasColor || g.HasColor()
		left, right = min(left, at.X+t.scale(g.Bounds.Min.X, g.Font)), max(right, at.X+t.scale(g.Bounds.Max.X, g.Font))
		if !g.Overhangs {
			top, bottom = min(top, at.Y+t.scale(g.Bounds.Min.Y, g.Font)), max(bottom, at.Y+t.scale(g.Bounds.Max.Y, g.Font))
		}
	}
	l.bounds = image.Rectangle{Min: image.Pt(floor(left), floor(top)), Max: image.Pt(ceil(max(right, pen)), ceil(bottom))}
	if len(t.lines) > 0 {
		t.bottom += floor(t.scale(t.Font.LineGap, t.Font))
	}
	l.origin.Y = t.Padding.Y + t.bottom - l.bounds.Min.Y
	t.bottom += l.bounds.Dy()
	t.lines = append(t.lines, l)
}

// align settles the size of the block, and moves each line across it.
func (t *typesetter) align() {
	left, right := 0, 1
	for _, l := range t.lines {
		left, right = min(left, l.bounds.Min.X), max(right, l.bounds.Max.X)
	}
	if t.Fill {
		right = max(right, left+t.Width-2*t.Padding.X)
	}
	t.Block.Size = image.Pt(right-left, t.bottom).Add(t.Padding.Mul(2))
	for i := range t.lines {
		l := &t.lines[i]
		l.origin.X = t.Padding.X - left
		switch spare := right - l.bounds.Max.X; {
		case t.Align == Center:
			l.origin.X += spare / 2
		case t.Align == Right || t.Align == Start && l.rightToLeft:
			l.origin.X += spare
		}
	}
}
