package typeset

import (
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"example.com/glview/internal/media/typeset/fonts"
)

func layOut(t *testing.T, s string, style Style) *Block {
	t.Helper()
	if style.Font == nil {
		style.Font = fonts.Default()
	}
	if style.Size == 0 {
		style.Size = 24
	}
	b, err := LayOut(s, style)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func coverageOf(b *Block) []uint8 {
	return b.cover(Upright, image.Rectangle{Max: b.Size}, 0).letters.Pix
}

// glyphsOf returns the glyphs that have ink, line by line and from left to right.
func glyphsOf(b *Block) (all []*fonts.Glyph) {
	for _, l := range b.lines {
		for _, g := range l.glyphs {
			all = append(all, g.Glyph)
		}
	}
	return all
}

// spelt returns the glyph that each letter has by itself.
func spelt(t *testing.T, s string) (all []*fonts.Glyph) {
	t.Helper()
	for _, r := range s {
		all = append(all, glyphsOf(layOut(t, string(r), Style{}))...)
	}
	return all
}

func TestTheDefaultFontIsDrawnAsXImageDrawsIt(t *testing.T) {
	const words = "Jolly “Ågren”, 12½ € — Золотая осень, Ελλάδα ♥ ║"
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range []float64{13, 32, 37.3, 150} {
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
		if err != nil {
			t.Fatal(err)
		}
		ink, advance := font.BoundString(face, words)
		ascent, descent := face.Metrics().Ascent.Ceil(), face.Metrics().Descent.Ceil()
		want := image.NewAlpha(image.Rect(min(ink.Min.X.Floor(), 0), -ascent, max(ink.Max.X, advance).Ceil(), descent))
		(&font.Drawer{Dst: want, Src: image.Opaque, Face: face, Dot: fixed.P(0, 0)}).DrawString(words)
		if b := layOut(t, words, Style{Size: size}); !slices.Equal(coverageOf(b), want.Pix) {
			t.Errorf("at size %v, the %v pixels differ from the %v wanted", size, b.Size, want.Rect.Size())
		}
	}
}

func TestLinesAreAsTallWhateverTheirLetters(t *testing.T) {
	one := layOut(t, "Gate 4", Style{}).Size
	if two := layOut(t, "Gate 4\r\nx\n", Style{}).Size; two != image.Pt(one.X, 2*one.Y) {
		t.Errorf("one line is %v, two are %v", one, two)
	}
}

func TestNoInkIsCutOff(t *testing.T) {
	for _, s := range []string{"ỄỸỴ", "سَلَامٌ", "कृष्णं", "j\u0301\u0302\u0303\u0323", "👍"} {
		b := layOut(t, s, Style{Size: 60})
		around := b.cover(Upright, image.Rectangle{Max: b.Size}.Inset(-30), 0).letters
		for i, alpha := range around.Pix {
			if p := around.Rect.Min.Add(image.Pt(i%around.Stride, i/around.Stride)); alpha != 0 && !p.In(image.Rectangle{Max: b.Size}) {
				t.Fatalf("%s has ink at %v, outside %v", s, p, b.Size)
			}
		}
	}
}

func TestOrderOfMixedDirections(t *testing.T) {
	for typed, seen := range map[string]string{
		"אבג":                 "גבא",
		"אב abc גד":           "דג abc בא",
		"abc אב 12.5 def":     "abc 12.5 בא def",
		"abc אב 12 גד, def":   "abc דג 12 בא, def",
		"אב (גד) 1948!":       "!1948 (דג) בא",
		"a \u2067אב!\u2069 b": "a !בא b",
	} {
		if !slices.Equal(glyphsOf(layOut(t, typed, Style{})), spelt(t, seen)) {
			t.Errorf("%+q is not seen as %+q", typed, seen)
		}
	}
}

func TestShaping(t *testing.T) {
	if forms := glyphsOf(layOut(t, "ببب ب", Style{})); len(slices.Compact(forms)) != 4 {
		t.Error("an Arabic letter has not its three joined forms")
	}
	if got := glyphsOf(layOut(t, "कि", Style{})); len(got) != 2 || got[1] != spelt(t, "क")[0] {
		t.Error("the Devanagari i is not before its consonant")
	}
	for _, emoji := range []string{"👨‍👩‍👧", "🇻🇳", "👍🏽", "1️⃣", "❤️"} {
		if b := layOut(t, emoji, Style{}); len(glyphsOf(b)) != 1 || !b.HasColor {
			t.Errorf("%s is not one glyph in colour", emoji)
		}
	}
	width := func(s string) int { return layOut(t, s, Style{Font: fonts.Backup(), Size: 100}).Size.X }
	if width("AV") > width("A")+width("V")-5 {
		t.Error("A and V are not kerned")
	}
}

func TestWrapping(t *testing.T) {
	for _, c := range []struct{ words, widest, want string }{
		{"one two three four", "three four", "one two\nthree four"},
		{"well-known   name", "well-know", "well-\nknown\nname"},
		{"a mmmmmmmm b", "mmm", "a\nmmm\nmmm\nmm b"},
		{"one\u00a0two six", "one two", "one two\nsix"},
		{"你好你好。你好", "你好你好", "你好你\n好。你好"},
		{"אב גד הו", "אב גד", "אב גד\nהו"},
	} {
		got := layOut(t, c.words, Style{Width: layOut(t, c.widest, Style{}).Size.X})
		if !got.Wrapped || !slices.Equal(coverageOf(got), coverageOf(layOut(t, c.want, Style{}))) {
			t.Errorf("%q has %d lines, and is not %q", c.words, len(got.lines), c.want)
		}
	}
	if b := layOut(t, "abc", Style{Width: 1}); len(b.lines) != 3 {
		t.Errorf("with no room, three letters take %d lines", len(b.lines))
	}
}

func TestCentredLinesAreBalanced(t *testing.T) {
	got := layOut(t, "one two six ten end", Style{Align: Center, Width: layOut(t, "one two six ten e", Style{}).Size.X})
	if !slices.Equal(coverageOf(got), coverageOf(layOut(t, "one two\nsix ten end", Style{Align: Center}))) {
		t.Errorf("the lines take %v", got.Size)
	}
}

func TestAlign(t *testing.T) {
	for words, starts := range map[string]map[Align]int{"abc": {Start: 0, Left: 0, Center: 1, Right: 2}, "אבג": {Start: 2, Left: 0}} {
		spare := 200 - 2*5 - layOut(t, words, Style{}).Size.X
		for align, halves := range starts {
			b := layOut(t, words, Style{Width: 200, Fill: true, Align: align, Padding: image.Pt(5, 5)})
			if got := b.lines[0].origin.X; b.Size.X != 200 || got != 5+spare*halves/2 {
				t.Errorf("%s, aligned %d, starts at %d of %d", words, align, got, b.Size.X)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for s, size := range map[string]float64{"tiny": 0, "huge": 401, strings.Repeat("W", 5000): 24, strings.Repeat("a\n", 50_000): 24} {
		if _, err := LayOut(s, Style{Font: fonts.Default(), Size: size}); err == nil {
			t.Errorf("%.9q at size %v was laid out", s, size)
		}
	}
}

func TestGoroutinesShareFonts(t *testing.T) {
	var results [8][]uint8
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() {
			b, err := LayOut("Trường سلام 世界 🔥", Style{Font: fonts.Default(), Size: 19, Width: 90})
			if err != nil {
				t.Error(err)
				return
			}
			results[i] = coverageOf(b)
		})
	}
	all.Wait()
	if len(slices.CompactFunc(results[:], slices.Equal)) != 1 {
		t.Error("the goroutines drew different pictures")
	}
}
