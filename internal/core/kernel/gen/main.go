// Command gen writes the AVX2 and AVX-512 kernels. Each kernel is described
// once, against the small vector language of vector.go, and emitted for both.
package main

//go:generate go run -tags purego .

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"reflect"
	"regexp"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/printer"

	"example.com/glview/internal/core/pixel"
	_ "example.com/glview/internal/core/prepare" // defines the passes
	"example.com/glview/internal/core/texture"
)

// A recipe sets up what a kernel's loop needs and returns the loop's body.
type recipe func(*asm) (body func())

// kernels are named as in kernel.Set.
var kernels = []struct {
	name   string
	shape  shape
	recipe recipe
}{
	{"FogTexels", oneRow, fogTexels},
	{"Straighten", oneRow, straighten},
	{"Tinted", oneRow, tinted},
	{"Nearest", oneRow, nearest},
	{"Cover", oneRow, cover},
	{"Linear", oneRow, linear},
	{"Over", oneRow, combine(over)},
	{"Mix256", oneRow, combine(mix256)},
	{"Copy", manyRows, copyRows},
	{"Stencil", manyRows, stencil},
	{"StencilInPlace", manyRows, stencilInPlace},
	{"Scatter", oneRow, scatter},
	{"AndOr", manyRows, logic((*asm).or)},
	{"AndXor", manyRows, logic((*asm).xor)},
	{"Dissolve", manyRows, dissolve},
	{"Alpha", manyRows, alpha},
	{"FadedAlpha", manyRows, fadedAlpha},
	{"Fog", manyRows, fog},
	{"AddLight", manyRows, addLight},
	{"EraseOpaque", manyRows, eraseOpaque},
	{"ToLuma", oneRow, toLuma},
	{"ToChroma", oneRow, toChroma},
	{"Classify", oneRow, classify},
	{"Fence", noPixels, fence},
}

// passRecipes holds the passes that have assembly, by name.
var passRecipes = map[string]recipe{}

// forPass gives a pass its recipe, whose loop has a lane for each word of the result.
//
//nolint:unparam // a call needs a result to stand outside a function
func forPass(name string, r recipe) recipe {
	passRecipes[name] = r
	return r
}

func main() {
	if err := writeBlendConstants(); err != nil {
		log.Fatal(err)
	}
	for _, set := range []isa{avx2, avx512} {
		if err := write(set); err != nil {
			log.Fatalf("%s: %v", set.name, err)
		}
	}
}

func write(set isa) error {
	ctx := build.NewContext()
	ctx.ConstraintExpr("!purego")
	constants := map[string]mem{}
	var declarations, fields strings.Builder
	emit := func(field, name string, p *texture.Pass, s shape, r recipe) {
		name, argument := strings.ToLower(name[:1])+name[1:]+set.name, "Block"
		if p != nil {
			argument = "texture.Args"
		}
		(&asm{Context: ctx, isa: set, constants: constants, pass: p}).kernel(name, s, r)
		fmt.Fprintf(&declarations, "\n//go:noescape\nfunc %s(b *%s)\n", name, argument)
		fmt.Fprintf(&fields, "s.%s = %s\n", field, name)
	}
	for _, k := range kernels {
		emit(k.name, k.name, nil, k.shape, k.recipe)
	}
	for i, mode := range pixel.BlendModes {
		if blend := blends[mode.Name]; blend != nil {
			emit(fmt.Sprintf("Blends[%d]", i), mode.Identifier()+"Blend", nil, manyRows, blended(blend))
		}
	}
	emitted := map[string]bool{}
	for _, p := range texture.Passes() {
		if r := passRecipes[p.Name]; r != nil && !emitted[p.Name] {
			emitted[p.Name] = true
			emit(fmt.Sprintf("Passes[%q]", p.Name), p.Name+"Pass", p, oneRow, r)
		}
	}
	file, err := ctx.Result()
	if err != nil {
		return err
	}
	if err := compile(file, set); err != nil {
		return err
	}
	text, err := printer.NewGoAsm(printer.Config{Name: "gen"}).Print(file)
	if err != nil {
		return err
	}
	// avo would quietly use the upper registers, which AVX2 does not have.
	if upper := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`).Find(text); upper != nil && !set.masks {
		return fmt.Errorf("out of registers: %s", upper)
	}
	header, _, _ := bytes.Cut(text, []byte("#include"))
	source, err := format.Source(fmt.Appendf(nil, "%spackage kernel\n\nimport %q\n\nfunc set%s() Set {\ns := portable()\ns.Name = %q\n%sreturn s\n}\n%s",
		header, reflect.TypeFor[texture.Args]().PkgPath(), set.name, set.title, &fields, &declarations))
	if err != nil {
		return err
	}
	stem := "../" + strings.ToLower(set.name) + "_amd64"
	if err := os.WriteFile(stem+".s", text, 0o644); err != nil {
		return err
	}
	return os.WriteFile(stem+".go", source, 0o644)
}
