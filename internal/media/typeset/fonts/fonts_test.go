package fonts

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
)

func write(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t *testing.T, name string) *Font {
	t.Helper()
	f, err := Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAFileIsParsedOnceUntilItChanges(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "Brand.TTF"), gomedium.TTF)
	if first := open(t, path); open(t, path) != first {
		t.Error("it was parsed again")
	}
	if f := open(t, write(t, path, gomono.TTF)); f.Family != "Go Mono" {
		t.Errorf("after the change it is %s", f.Family)
	}
}

func TestFamilies(t *testing.T) {
	for name, file := range map[string]string{
		"DejaVu Serif": "DejaVuSerif.ttf", "dejavu-serif bold": "DejaVuSerif-Bold.ttf", "DejaVuSerif-Bold": "DejaVuSerif-Bold.ttf",
		"DejaVu Sans Mono": "DejaVuSansMono.ttf", "monospace bold": "DejaVuSansMono-Bold.ttf", "DejaVu Sans": ".",
	} {
		if got := filepath.Base(open(t, name).Path); got != file {
			t.Errorf("%s is %s, not %s", name, got, file)
		}
	}
}

func TestErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, want := range map[string]string{
		"gone.otf": "gone.otf: there is no such file", "./": "a folder", write(t, "words.ttf", []byte("words")): "words.ttf: this is not a font",
		write(t, "cut.ttf", gomedium.TTF[:20_000]): "damaged",
		"DejaVu Serf": `did you mean "DejaVu Serif"`, "Nothing Like It": "install it", "Lohit Devanagari Italic": "not in the style",
	} {
		if _, err := Open(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestDamagedFontsNeverPanic(t *testing.T) {
	dice, shaped := rand.New(rand.NewPCG(1, 2)), 0
	line := []rune("AV fi ệ שלום")
	for range 40 {
		data := slices.Clone(liberationsansregular.TTF)
		for range 10 {
			data[400+dice.IntN(len(data)-400)] = byte(dice.Uint32())
		}
		if f, err := parse(bytes.NewReader(data), 0); err == nil && f.Has(line) {
			if _, err := f.Shape(nil, Run{Line: line, End: len(line), Script: language.Latin}); err == nil {
				shaped++
			}
		}
	}
	if shaped == 0 {
		t.Error("every font was too damaged to reach the shaper")
	}
}

// withTables returns the default font with more tables, given as 16-bit words.
func withTables(t *testing.T, more map[string][]uint16) []byte {
	t.Helper()
	loader, err := opentype.NewLoader(bytes.NewReader(gomedium.TTF))
	if err != nil {
		t.Fatal(err)
	}
	var all []opentype.Table
	for _, tag := range loader.Tables() {
		content, _ := loader.RawTable(tag)
		all = append(all, opentype.Table{Tag: tag, Content: content})
	}
	for tag, words := range more {
		content, _ := binary.Append(nil, binary.BigEndian, words)
		all = append(all, opentype.Table{Tag: opentype.MustNewTag(tag), Content: content})
	}
	slices.SortFunc(all, func(a, b opentype.Table) int { return cmp.Compare(a.Tag, b.Tag) })
	return opentype.WriteTTF(all)
}

func TestGlyphsOfColouredLayers(t *testing.T) {
	id := func(r rune) uint16 {
		glyph, _ := Default().parsed.NominalGlyph(r)
		return uint16(glyph)
	}
	f, err := parse(bytes.NewReader(withTables(t, map[string][]uint16{
		// One glyph of two layers: a header, its record, and each layer's glyph and colour.
		"COLR": {0, 1, 0, 14, 0, 20, 2, id('A'), 0, 2, id('O'), 0, id('x'), 0xffff},
		"CPAL": {0, 1, 1, 1, 0, 14, 0, 0x1020, 0x30ff},
	})), 0)
	if err != nil {
		t.Fatal(err)
	}
	g := f.nominal('A')
	if len(g.Paths) != 2 || *g.Paths[0].Color != (color.NRGBA{R: 0x30, G: 0x20, B: 0x10, A: 0xff}) || g.Paths[1].Color != nil {
		t.Errorf("got %d paths, or the wrong colours", len(g.Paths))
	}
}
