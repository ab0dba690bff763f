package typeset

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/glview/internal/media/typeset/fonts"
)

func TestTheBuiltInFontsHaveLatinGreekCyrillicAndSymbols(t *testing.T) {
	letters := []rune("₹₽₺₴₿✓✗★☆→⇒≤∞№™①♪☎")
	for _, block := range [][2]rune{{0x20, 0x2af}, {0x370, 0x525}, {0x1d00, 0x1dbf}, {0x1e00, 0x1efb}, {0x1f00, 0x1fff}} {
		for r := block[0]; r <= block[1]; r++ {
			if unicode.IsLetter(r) {
				letters = append(letters, r)
			}
		}
	}
	for _, r := range letters {
		if used, err := StandIns(string(r), fonts.Default()); err != nil || used != nil {
			t.Errorf("%c needs an installed font: %v", r, err)
		}
	}
}

func TestAccentsAreAddedInTheSameFace(t *testing.T) {
	seen := map[string]rune{}
	for _, r := range "aạảấầẩẫậắằẳẵặeẹẻẽếềểễệəiỉịoọỏốồổỗộơớờởỡợuụủưứừửữựyỳỵỷỹỄỢỰ" {
		b := layOut(t, string(r), Style{Size: 32})
		picture := string(coverageOf(b))
		if glyphs := glyphsOf(b); len(glyphs) != 1 || glyphs[0].Font != fonts.Default() || seen[picture] != 0 {
			t.Errorf("%c is in another font, or looks like %q", r, seen[picture])
		}
		seen[picture] = r
	}
	if !slices.Equal(coverageOf(layOut(t, "e\u0302\u0323 и\u0306", Style{})), coverageOf(layOut(t, "ệ й", Style{}))) {
		t.Error("letters that are typed in parts look different")
	}
}

func TestAWordStaysInOneFont(t *testing.T) {
	var got []*fonts.Font
	for _, g := range glyphsOf(layOut(t, "ақ, да", Style{})) {
		got = append(got, g.Font)
	}
	if own, other := fonts.Default(), fonts.Backup(); !slices.Equal(got, []*fonts.Font{other, other, own, own, own}) {
		t.Error("the Kazakh word is not all in the backup font, or the rest is")
	}
}

func TestBoldTextTakesBoldStandIns(t *testing.T) {
	bold, err := fonts.Open("DejaVu Serif Bold")
	if err != nil {
		t.Fatal(err)
	}
	if f := glyphsOf(layOut(t, "שלום", Style{Font: bold}))[0].Font; f != fonts.BoldBackup() {
		t.Errorf("Hebrew is in %s", f.Family)
	}
}

func TestInstalledFontsStandIn(t *testing.T) {
	used, err := StandIns("Hi 你好\n再见 🔥", fonts.Default())
	if err != nil || len(used) != 2 || used[0].HasColor || !used[1].HasColor {
		t.Errorf("got %d fonts and %v; `make test` installs one for Chinese and one for emoji", len(used), err)
	}
	if layOut(t, "⚡\ufe0e ☺ ©", Style{}).HasColor {
		t.Error("symbols that are meant as text are in colour")
	}
}

func TestALetterThatNoFontHasIsNamed(t *testing.T) {
	if _, err := LayOut("a\U00050000b", Style{Font: fonts.Default(), Size: 20}); err == nil || !strings.Contains(err.Error(), "U+50000") {
		t.Errorf("got %v", err)
	}
}

func TestInvisibleCharactersDrawNothing(t *testing.T) {
	if !slices.Equal(coverageOf(layOut(t, "\ufeffa\u200bb\u00adc\x07\u200e", Style{})), coverageOf(layOut(t, "abc", Style{}))) {
		t.Error("they changed the picture")
	}
}
