// Package typeset lays out words in any script, and draws them. The same font
// files give the same bytes on every processor.
package typeset

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/scene"
)

// Limits, in pixels.
const (
	MaxSize    = 400
	MaxOutline = 100
)

// Align is where a line goes that is shorter than its block.
type Align uint8

// The alignments.
const (
	Start Align = iota // left, or right for a paragraph that is read from the right
	Left
	Center
	Right
)

// A Style is how words are laid out. Lengths are in pixels.
type Style struct {
	Font    *fonts.Font
	Size    float64     // of an em
	Align   Align       // centred lines are made about equal, unless they Fill
	Width   int         // at which lines wrap, padding included; 0 is never
	Fill    bool        // the block is as wide as Width, and not as its longest line
	Padding image.Point // on each side
}

// A Block is words that have been laid out. It never changes.
type Block struct {
	Size     image.Point
	Wrapped  bool // some line was too long
	HasColor bool // some glyph has colours of its own

	em    int // in subpixels
	lines []line
}

// subpixels is how finely glyphs are placed.
const subpixels = 64

// LayOut arranges s, which may have several lines.
func LayOut(s string, style Style) (*Block, error) {
	if !(style.Size >= 1 && style.Size <= MaxSize) {
		return nil, fmt.Errorf("a font size must be from 1 to %d, not %g; scale the layer for larger text", MaxSize, style.Size)
	}
	s = clean(s)
	t := typesetter{Style: style, Block: &Block{em: int(exact.Round(exact.Mul(style.Size, subpixels)))}, language: hanLanguage(s)}
	for words := range strings.SplitSeq(s, "\n") {
		if len(words) > scene.MaxSide {
			return nil, fmt.Errorf("a line of text is over the limit of %d bytes: break it", scene.MaxSide)
		}
		if err := t.addParagraph([]rune(words)); err != nil {
			return nil, err
		}
		if t.bottom > scene.MaxSide {
			return nil, fmt.Errorf("the text is over the limit of %d pixels in height; use less, or a smaller font size", scene.MaxSide)
		}
	}
	t.align()
	if err := scene.CheckSize(t.Block.Size); err != nil {
		return nil, fmt.Errorf("the text's %w", err)
	}
	return t.Block, nil
}

// clean joins accents to their letters, since more fonts have й whole than in
// parts, and leaves no control characters but \n.
func clean(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\v' || r == '\f' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r != '\t' && unicode.IsControl(r):
			return -1
		}
		return r
	}, norm.NFC.String(s))
	return strings.ReplaceAll(strings.TrimRight(s, "\n"), "\t", "    ")
}

// scale turns a font's units into subpixels. Halves round away from zero.
func (b *Block) scale(units int, f *fonts.Font) int {
	return (units*b.em + cmp.Compare(units, 0)*(f.Em/2)) / f.Em
}

func floor(subpixel int) int { return subpixel >> 6 }
func ceil(subpixel int) int  { return floor(subpixel + subpixels - 1) }
