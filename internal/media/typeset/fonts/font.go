// Package fonts finds and parses fonts, shapes runs of letters in them, and
// gives the shapes of their glyphs. Lengths are in a font's own units, with y
// downwards. Everything here is safe for several goroutines.
package fonts

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"unicode"

	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/go-fonts/dejavu/dejavusansbold"
	"github.com/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/gofont/gomedium"
)

// A Font is one face of a font file, at no size.
type Font struct {
	Family   string
	Path     string // empty if it is built in
	HasColor bool
	IsBold   bool

	Em                       int
	Ascent, Descent, LineGap int

	parsed *font.Font

	mu       sync.Mutex // guards the rest
	face     *font.Face
	shaper   *harfbuzz.Font
	buffer   *harfbuzz.Buffer
	glyphs   map[font.GID]*Glyph
	accented map[rune]*Glyph
}

// The built-in fonts, which are parsed when they are first needed.
var (
	Default    = builtIn(gomedium.TTF)
	Backup     = builtIn(dejavusans.TTF) // has far more letters and symbols
	BoldBackup = builtIn(dejavusansbold.TTF)
	Spare      = builtIn(liberationsansregular.TTF) // has the phonetic letters that those lack
)

func builtIn(data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		f, err := parse(bytes.NewReader(data), 0)
		if err != nil {
			panic(err)
		}
		return f
	})
}

var errNotFont = errors.New("this is not a font, or it is damaged; use a TTF, OTF, TTC or WOFF file")

// parse reads one of the faces in a file.
func parse(file font.Resource, index int) (_ *Font, err error) {
	defer onPanic(func() { err = errNotFont })
	loaders, err := opentype.NewLoaders(file)
	if err != nil || index >= len(loaders) {
		return nil, errNotFont
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, errNotFont
	}
	described := parsed.Describe()
	f := &Font{
		Family: described.Family, IsBold: described.Aspect.Weight >= font.WeightSemibold, HasColor: hasColor(loaders[index]),
		Em: int(parsed.Upem()), parsed: parsed, face: font.NewFace(parsed),
		glyphs: map[font.GID]*Glyph{}, accented: map[rune]*Glyph{},
	}
	if _, hasOutlines := f.face.GlyphDataOutline(0); !hasOutlines && !f.HasColor { // the library skips a table that it cannot read
		return nil, errNotFont
	}
	extents, _ := f.face.FontHExtents()
	f.Ascent, f.Descent, f.LineGap = int(extents.Ascender), -int(extents.Descender), max(int(extents.LineGap), 0)
	if f.Ascent <= 0 || f.Descent < 0 {
		f.Ascent, f.Descent = f.Em*4/5, f.Em/5
	}
	return f, nil
}

// Backup returns the built-in font that best fills the gaps in f.
func (f *Font) Backup() *Font {
	if f.IsBold {
		return BoldBackup()
	}
	return Backup()
}

// onPanic is deferred round the library's calls, which trust a font's tables.
func onPanic(fail func()) {
	if recover() != nil {
		fail()
	}
}

func (f *Font) errDamaged() error {
	return fmt.Errorf("the font %s is damaged; use another", f.Path)
}

// Has reports whether the font can draw all of some letters.
func (f *Font) Has(letters []rune) (has bool) {
	defer onPanic(func() { has = false })
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, r := range letters {
		if !IsBlank(r) && f.nominal(r) == nil && f.withAccents(r) == nil {
			return false
		}
	}
	return true
}

// IsBlank reports whether a character needs no glyph: it is a space, or it
// only steers the shaping.
func IsBlank(r rune) bool {
	return r == ' ' || r > unicode.MaxASCII && (unicode.Is(unicode.Zs, r) || harfbuzz.IsDefaultIgnorable(r))
}

func hasColor(loader *opentype.Loader) bool {
	has := func(table string) bool { return loader.HasTable(opentype.MustNewTag(table)) }
	return has("CBDT") || has("sbix") || has("COLR")
}
