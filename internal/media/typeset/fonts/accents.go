package fonts

import (
	"image"
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Many fonts lack the letters of Vietnamese, Pinyin or Yoruba, but have their
// parts. Building them keeps a name in one face.

const (
	hookAbove = '\u0309'
	horn      = '\u031b'
)

// The accents that can be added, each with the character that has its shape.
var (
	accentsAbove = map[rune]rune{
		'\u0300': '`', '\u0301': '´', '\u0302': 'ˆ', '\u0303': '˜', '\u0304': '¯', '\u0306': '˘',
		'\u0307': '˙', '\u0308': '¨', hookAbove: hookAbove, '\u030a': '˚', '\u030c': 'ˇ',
	}
	accentsBelow = map[rune]rune{'\u0323': '˙', '\u0324': '¨', '\u032d': 'ˆ', '\u032e': '˘', '\u0330': '˜', '\u0331': '¯'}
)

// schwa is an e upside down, and in most words of Azerbaijani.
const schwa = 'ə'

// decompose returns a letter's parts, the bare letter first.
func decompose(r rune) []rune {
	if r == schwa {
		return []rune{'e', schwa}
	}
	return []rune(norm.NFD.String(string(r)))
}

// withAccents returns a glyph that is built from a letter and accents, or nil.
func (f *Font) withAccents(r rune) *Glyph {
	if r <= unicode.MaxASCII || !unicode.Is(unicode.Latin, r) || f == f.Backup() {
		return nil
	}
	g, tried := f.accented[r]
	if !tried {
		g = f.build(decompose(r))
		f.accented[r] = g
	}
	return g
}

func (f *Font) build(parts []rune) *Glyph {
	bare := f.nominal(parts[0])
	if bare == nil || bare.HasColor() || len(parts) == 1 {
		return nil
	}
	if parts[1] == schwa {
		turned := bare.Paths[0].moved(bare.Bounds.Min.Add(bare.Bounds.Max).Sub)
		return &Glyph{Font: f, Paths: []Path{turned}, Bounds: bare.Bounds, advance: bare.advance}
	}
	base, accents := f.nearest(parts[0], parts[1:])
	if base == nil {
		return nil
	}
	g := &Glyph{Font: f, Paths: slices.Clone(base.Paths), Bounds: base.Bounds, advance: base.advance}
	for _, accent := range accents {
		path, ok := f.place(accent, bare.Bounds, g.Bounds, unicode.ToLower(parts[0]) == 'o')
		if !ok {
			return nil
		}
		g.Paths = append(g.Paths, path)
		if accent == horn { // which is beside the letter, and under no other accent
			g.advance = max(g.advance, boundsOf(path).Max.X-f.Em/64)
		} else {
			g.Bounds = boundsOf(g.Paths...)
		}
	}
	g.Bounds = boundsOf(g.Paths...)
	return g
}

// nearest returns the font's own glyph for a letter with its first accent
// above, or else without, and the accents that are still to be added.
func (f *Font) nearest(letter rune, accents []rune) (*Glyph, []rune) {
	i := slices.IndexFunc(accents, func(r rune) bool { return accentsAbove[r] != 0 })
	if i < 0 {
		return f.nominal(letter), accents
	}
	if whole := []rune(norm.NFC.String(string([]rune{letter, accents[i]}))); len(whole) == 1 && f.nominal(whole[0]) != nil {
		return f.nominal(whole[0]), slices.Delete(accents, i, i+1)
	}
	if dotless := map[rune]rune{'i': 'ı', 'j': 'ȷ'}[letter]; dotless != 0 {
		letter = dotless
	}
	return f.nominal(letter), accents
}

// place returns an accent where it goes on a letter, clear of the ink so far.
func (f *Font) place(accent rune, letter, ink image.Rectangle, isRound bool) (_ Path, ok bool) {
	shape := max(accentsAbove[accent], accentsBelow[accent])
	if accent == horn {
		shape = horn
	}
	path, ok := f.accent(shape)
	if !ok {
		return Path{}, false
	}
	from, gap := boundsOf(path), f.Em/16
	if isStacked := accentsAbove[accent] != 0 && ink.Min.Y < letter.Min.Y-gap*2; isStacked {
		path = path.moved(func(p image.Point) image.Point { return image.Pt(p.X, p.Y*4/5) })
		from, gap = boundsOf(path), gap/2
	}
	to := image.Pt((letter.Min.X+letter.Max.X-from.Dx())/2, ink.Min.Y-gap-from.Dy())
	switch {
	case accent == horn && isRound:
		to = image.Pt(letter.Max.X-letter.Dx()/5, letter.Min.Y+letter.Dy()/5-from.Dy())
	case accent == horn:
		to = image.Pt(letter.Max.X-from.Dx()/4, letter.Min.Y-from.Dy()/2)
	case accentsBelow[accent] != 0:
		if letter.Max.Y > 2*gap { // beside the tail of a y
			to.X = letter.Max.X - from.Dx()
		}
		to.Y = gap + gap/2
	}
	return path.moved(to.Sub(from.Min).Add), true
}

// accent returns the outline of a character, from the backup font if need be.
func (f *Font) accent(shape rune) (_ Path, ok bool) {
	g := f.nominal(shape)
	if g == nil || g.Bounds.Empty() {
		backup := f.Backup()
		backup.mu.Lock()
		defer backup.mu.Unlock()
		g = backup.nominal(shape)
	}
	if shape == 0 || g == nil || g.HasColor() {
		return Path{}, false
	}
	return g.Paths[0].moved(func(p image.Point) image.Point { return p.Mul(f.Em).Div(g.Font.Em) }), true
}
