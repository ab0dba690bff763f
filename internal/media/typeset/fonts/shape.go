package fonts

import (
	"image"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// A Run is letters of one script and direction.
type Run struct {
	Line        []rune // the letters on either side decide how Arabic joins
	Start, End  int
	Script      language.Script
	Language    language.Language
	RightToLeft bool
}

// A Shaped is a glyph as shaping has chosen and placed it.
type Shaped struct {
	*Glyph
	Letter  int // the first in the line that it stands for
	Advance int
	Offset  image.Point
}

// Shape appends the glyphs of a run, from left to right.
func (f *Font) Shape(out []Shaped, run Run) (_ []Shaped, err error) {
	defer onPanic(func() { err = f.errDamaged() })
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.shaper == nil {
		f.shaper, f.buffer = harfbuzz.NewFont(f.face), harfbuzz.NewBuffer()
	}
	b := f.buffer
	b.Clear()
	b.Flags = harfbuzz.RemoveDefaultIgnorables
	b.Props = harfbuzz.SegmentProperties{Direction: harfbuzz.LeftToRight, Script: run.Script, Language: run.Language}
	if run.RightToLeft {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	line, features := f.withoutAccents(run)
	b.AddRunes(line, run.Start, run.End-run.Start)
	b.Shape(f.shaper, features)
	for i, info := range b.Info {
		g, at := f.glyph(info.Glyph), b.Pos[i]
		if letter := run.Line[info.Cluster]; letter != line[info.Cluster] && (i == 0 || b.Info[i-1].Cluster != info.Cluster) {
			g = f.withAccents(letter)
			at.XAdvance += int32(g.advance - f.glyph(info.Glyph).advance)
		}
		out = append(out, Shaped{g, info.Cluster, int(at.XAdvance), image.Pt(int(at.XOffset), -int(at.YOffset))})
	}
	return out, nil
}

// withoutAccents puts the bare letter, which kerns alike, for each whose glyph
// has to be built. It must then stay out of ligatures.
func (f *Font) withoutAccents(run Run) (line []rune, features []harfbuzz.Feature) {
	line = run.Line
	for i := run.Start; i < run.End; i++ {
		if f.nominal(line[i]) != nil || f.withAccents(line[i]) == nil {
			continue
		}
		if features == nil {
			line = slices.Clone(line)
			features = []harfbuzz.Feature{{Tag: opentype.MustNewTag("liga"), End: harfbuzz.FeatureGlobalEnd}}
		}
		line[i] = decompose(line[i])[0]
	}
	return line, features
}

// Spell appends one glyph for each letter, if shaping would give just that. It
// is many times quicker, which tells in a table of labels.
func (f *Font) Spell(out []Shaped, line []rune) (_ []Shaped, ok bool) {
	if f != Default() { // it has no kerning and no ligatures
		return out, false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for i, r := range line {
		g := f.nominal(r)
		if g == nil || r > unicode.MaxASCII && !unicode.IsLetter(r) {
			return out[:len(out)-i], false
		}
		out = append(out, Shaped{Glyph: g, Letter: i, Advance: g.advance})
	}
	return out, true
}
